import type { SavedGame } from "../../formats/savedGame.js";
import type { BySide } from "../../game/sides.js";
import { textOptionsFor } from "../../match/players.js";
import { labelsFor } from "../../text/labelsFor.js";
import { type Language, TEXTS } from "../../text/languages.js";
import type { StartScreen } from "../snapshot.js";
import { FRONTEND_TEXTS } from "../texts/index.js";
import { QUICK_GAME } from "./form.js";

/** What tells one saved game from the others. */
export interface SavedGameTexts {
  /** Who plays. */
  readonly names: BySide<string>;
  /** "27–25". */
  readonly totals: string;
  /** "Battle 3 of 50". */
  readonly title: string;
  /** "Guerra", or "Guerra, quick". */
  readonly rules: string;
  /** "Dec 29, 21:40", in the system's time zone. */
  readonly lastPlayed: string;
}

/** The words for one row of the list of saved games. */
export function describeKeptGame(
  { saved, standing, at, seat }: SavedGame,
  language: Language = "en",
): SavedGameTexts {
  const labels = labelsFor(language);
  const { table } = TEXTS[language].game;
  const { rules, deck } = saved.replay.setup;
  const { battle, totals } = standing;
  const size =
    deck === QUICK_GAME.deck ? labels.form.quick.toLowerCase() : deck && labels.table.cards(deck);
  const stage = battle === 0 ? table.deal : table.battle(battle, rules.maxBattles);
  const time = { day: "numeric", hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const;
  return {
    names: textOptionsFor(saved.players, language, seat?.side).names,
    totals: `${totals.A}–${totals.B}`,
    title: seat && !seat.notes ? FRONTEND_TEXTS[language].invitation.untitled : stage,
    rules: labels.rulesName(rules) + (size ? `, ${size}` : ""),
    lastPlayed: new Date(at).toLocaleString(language, {
      ...time,
      month: FRONTEND_TEXTS[language].month,
    }),
  };
}

/**
 * The start screen's record: who plays, "Score 2–1", and the best streak and longest war if they
 * are at least 2.
 */
export function describeRecord(
  { players, score, bestStreak, longestWar }: NonNullable<StartScreen["record"]>,
  language: Language,
): { readonly names: BySide<string>; readonly score: string; readonly bests: readonly string[] } {
  const texts = FRONTEND_TEXTS[language].record;
  const { names } = textOptionsFor(players, language);
  return {
    names,
    score: labelsFor(language).table.score(score),
    bests: [
      ...(bestStreak && bestStreak.wins > 1
        ? [texts.bestStreak(names[bestStreak.side], bestStreak.wins)]
        : []),
      ...(longestWar && longestWar.ties > 1 ? [texts.longestWar(longestWar.ties)] : []),
    ],
  };
}

/** What each of the start screen's two buttons will deal: "52 cards · 50 battles". */
export function describeDeals(
  { form, rules, deck = 52, errors }: StartScreen,
  language: Language,
): { readonly deal: string; readonly quick: string } {
  const { form: labels, table, report } = labelsFor(language);
  const toLastCard = labels.toLastCard.toLowerCase();
  const cards = form.hands ? table.deal({ seed: 0, hands: form.hands }) : table.cards(deck);
  const limit = rules.maxBattles === null ? toLastCard : report.battles(rules.maxBattles);
  return {
    deal: `${cards} · ${errors.length ? FRONTEND_TEXTS[language].unknownLength : limit}`,
    quick: `${table.cards(QUICK_GAME.deck)} · ${toLastCard}`,
  };
}
