import type { Streak } from "../../formats/records.js";
import type { SavedGame } from "../../formats/savedGame.js";
import { type BySide, opponentOf } from "../../game/sides.js";
import { textOptionsFor } from "../../match/players.js";
import { labelsFor } from "../../text/labelsFor.js";
import { type Language, parseLanguage, textsFor } from "../../text/languages.js";
import { resolveTextOptions } from "../../text/textOptions.js";
import type { StartScreen } from "../snapshot.js";
import { frontendTextsFor } from "../texts/index.js";
import { type DealKind, QUICK_GAME } from "./form.js";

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
  const { table } = textsFor(language).game;
  const { rules, deck, ranks } = saved.replay.setup;
  const { battle, totals } = standing;
  const size =
    deck === QUICK_GAME.deck && !ranks
      ? labels.form.quick.toLowerCase()
      : deck && labels.table.cards(deck, ranks);
  const stage = battle === 0 ? table.deal : table.battle(battle, rules.maxBattles);
  const time = { day: "numeric", hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const;
  return {
    names: textOptionsFor(saved.players, language, seat?.side).names,
    totals: `${totals.A}–${totals.B}`,
    title: seat && !seat.notes ? frontendTextsFor(language).invitation.untitled : stage,
    rules: [labels.rulesName(rules), size, seat && frontendTextsFor(language).remote.name]
      .filter(Boolean)
      .join(", "),
    lastPlayed: new Date(at).toLocaleString(parseLanguage(language), {
      ...time,
      month: frontendTextsFor(language).month,
    }),
  };
}

/** The start screen's record in words. */
export interface RecordTexts {
  /** Who plays. */
  readonly names: BySide<string>;
  /** "Score 2–1". */
  readonly score: string;
  /** "2 wins in a row", with a name unless it is the only person's. Null for fewer than two. */
  readonly streak: string | null;
  /** The best streak and the longest war, if they are at least 2. */
  readonly bests: readonly string[];
}

/** The words for the start screen's record. */
export function describeRecord(
  { players, score, streak, bestStreak, longestWar }: NonNullable<StartScreen["record"]>,
  language: Language,
): RecordTexts {
  const texts = frontendTextsFor(language).record;
  const options = textOptionsFor(players, language);
  const { names } = options;
  function describeStreak({ side, wins }: Streak): string {
    const isOwn = players[opponentOf(side)].kind === "computer";
    return isOwn
      ? texts.ownStreak(wins)
      : texts.streak(resolveTextOptions(options).who[side], wins);
  }
  return {
    names,
    score: labelsFor(language).table.score(score),
    streak: streak && streak.wins > 1 ? describeStreak(streak) : null,
    bests: [
      ...(bestStreak && bestStreak.wins > 1
        ? [texts.bestStreak(names[bestStreak.side], bestStreak.wins)]
        : []),
      ...(longestWar && longestWar.ties > 1 ? [texts.longestWar(longestWar.ties)] : []),
    ],
  };
}

/** What each of the start screen's three buttons will deal: "52 cards · 50 battles". */
export function describeDeals(
  { form, rules, deck = 52, ranks, errors }: StartScreen,
  language: Language,
): { readonly [Kind in DealKind]: string } {
  const { form: labels, table, report } = labelsFor(language);
  const toLastCard = labels.toLastCard.toLowerCase();
  const cards = form.hands ? table.deal({ seed: 0, hands: form.hands }) : table.cards(deck, ranks);
  const limit = rules.maxBattles === null ? toLastCard : report.battles(rules.maxBattles);
  return {
    deal: `${cards} · ${errors.length ? frontendTextsFor(language).unknownLength : limit}`,
    quick: `${table.cards(QUICK_GAME.deck)} · ${toLastCard}`,
    children: frontendTextsFor(language).childrenDeal,
  };
}
