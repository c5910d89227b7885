import { type Rules, shortenRules } from "../game/rules.js";
import { ACTION_KEYS, type Action } from "./action.js";
import type { Labels } from "./labels.js";
import { type Language, nextLanguage, parseLanguage, TEXTS } from "./languages.js";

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

function makeLabels(language: Language): Labels {
  const { space, localKeys, variant, ...labels } = TEXTS[language].screens;
  return {
    ...labels,
    otherLanguage: TEXTS[nextLanguage(language)].name,
    key(action: Action) {
      const key = localKeys[action] ?? ACTION_KEYS[action][0];
      return key === " " ? space : (ARROWS[key] ?? key);
    },
    rulesName(rules: Rules) {
      const { preset, ...changes } = shortenRules({ ...rules, maxBattles: null });
      const name = labels.presets[preset];
      return Object.keys(changes).length > 0 ? `${name} (${variant})` : name;
    },
  };
}
