import type { KeptEntry } from "../formats/keptGame.js";
import { type Rules, shortenRules } from "../game/rules.js";
import type { BySide } from "../game/sides.js";
import { playerNames } from "../match/players.js";
import type { Action } from "../text/action.js";
import type { Labels } from "../text/labels.js";
import { type Language, nextLanguage, parseLanguage, TEXTS } from "../text/languages.js";
import { KEYS } from "./actions.js";

const ARROWS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

const made = new Map<Language, Labels>();

/** The names of buttons, piles and fields in one language. */
export function labelsFor(language: Language = "en"): Labels {
  const tag = parseLanguage(language);
  const labels = made.get(tag) ?? makeLabels(tag);
  made.set(tag, labels);
  return labels;
}

/** What tells a kept game from the others: who plays, "27–25", and "Battle 3 of 50". */
export function describeKeptGame(
  { saved, standing }: KeptEntry,
  language: Language,
): { readonly names: BySide<string>; readonly totals: string; readonly title: string } {
  const { table } = TEXTS[language].game;
  const { battle, totals } = standing;
  return {
    names: playerNames(saved.players, language),
    totals: `${totals.A}–${totals.B}`,
    title: battle === 0 ? table.deal : table.battle(battle, saved.replay.setup.rules.maxBattles),
  };
}

function makeLabels(language: Language): Labels {
  const { space, localKeys, variant, ruleMenus: _, ...labels } = TEXTS[language].screens;
  return {
    ...labels,
    otherLanguage: TEXTS[nextLanguage(language)].name,
    key(action: Action) {
      const key = localKeys[action] ?? KEYS[action];
      return key === " " ? space : (ARROWS[key] ?? key);
    },
    rulesName(rules: Rules) {
      const { preset, ...changes } = shortenRules({ ...rules, maxBattles: null });
      const name = labels.presets[preset];
      return Object.keys(changes).length > 0 ? `${name} (${variant})` : name;
    },
  };
}
