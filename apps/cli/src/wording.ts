import {
  type Action,
  type BySide,
  describeCard,
  type Hands,
  type Labels,
  type Language,
  labelsFor,
  type MatchSnapshot,
  playerNames,
  SIDES,
} from "@guerra/core";
import type { Words } from "./words/words.js";
import { wordsFor } from "./words/wordsFor.js";

/** All the words of one language. It also serves as core's `TextOptions`. */
export interface Wording {
  readonly language: Language;
  readonly names: BySide<string>;
  readonly labels: Labels;
  readonly words: Words;
}

export function wordingFor(players: MatchSnapshot["players"], language: Language): Wording {
  const names = playerNames(players, language);
  return { language, names, labels: labelsFor(language), words: wordsFor(language) };
}

export function handLines(hands: Hands): string[] {
  return SIDES.map((side) => `${side}: ${hands[side].map((card) => describeCard(card)).join(" ")}`);
}

/** A key, and what it does in a word or two. */
export type Hint = readonly [key: string, does: string];

export function hintFor(action: Action, { labels }: Wording): Hint {
  if (action === "language") return [labels.key(action), labels.otherLanguage];
  return [labels.key(action), labels.actions[action].toLowerCase()];
}
