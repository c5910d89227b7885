import {
  type Action,
  type BySide,
  describeCard,
  type Hands,
  type Labels,
  type Language,
  labelsFor,
  type Player,
  playerNames,
  SIDES,
} from "@guerra/core";
import { en } from "./en.js";
import { ptBR } from "./pt-BR.js";
import type { TerminalTexts } from "./terminalTexts.js";

const TERMINAL_TEXTS: Record<Language, TerminalTexts> = { en, "pt-BR": ptBR };

/** Core's texts and the terminal's own, in one language. It also serves as core's `TextOptions`. */
export interface Texts extends Labels, TerminalTexts {
  readonly language: Language;
  readonly names: BySide<string>;
}

export function textsFor(language: Language, players?: BySide<Player>): Texts {
  const names = players ? playerNames(players, language) : { A: "A", B: "B" };
  return { ...labelsFor(language), ...TERMINAL_TEXTS[language], language, names };
}

export function handLines(hands: Hands): string[] {
  return SIDES.map((side) => `${side}: ${hands[side].map((card) => describeCard(card)).join(" ")}`);
}

/** A key, and what it does in a word or two. */
export type Hint = readonly [key: string, does: string];

export function hintFor(action: Action, texts: Texts): Hint {
  const side = SIDES.find((each) => action === `turn${each}` || action === `guess${each}`);
  if (side) return [texts.key(action), texts.names[side]];
  if (action === "language") return [texts.key(action), texts.otherLanguage];
  return [texts.key(action), texts.shortActions[action] ?? texts.actions[action].toLowerCase()];
}
