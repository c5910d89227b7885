import {
  type Action,
  type BySide,
  describeCard,
  type Hands,
  type Labels,
  type Language,
  labelsFor,
  type Player,
  SIDES,
  type Side,
  textOptionsFor,
} from "@guerra/core";
import type { ScoreTexts, TableSnapshot } from "@guerra/core/frontend";
import { en } from "./en.js";
import { ptBR } from "./pt-BR.js";
import type { TerminalTexts } from "./terminalTexts.js";

const TERMINAL_TEXTS: Record<Language, TerminalTexts> = { en, "pt-BR": ptBR };

/** Core's texts and the terminal's own, in one language. It also serves as core's `TextOptions`. */
export interface Texts extends Labels, TerminalTexts {
  readonly language: Language;
  readonly names: BySide<string>;
  /** The side that is called "You". */
  readonly you?: Side | undefined;
}

type Seating = Pick<TableSnapshot, "players"> & Partial<Pick<TableSnapshot, "remote">>;

export function textsFor(language: Language, table?: Seating): Texts {
  const options = table
    ? textOptionsFor(table.players, language, table.remote?.side)
    : { names: { A: "A", B: "B" } };
  return { ...labelsFor(language), ...TERMINAL_TEXTS[language], ...options, language };
}

/** The names that players typed. They keep their accents in ASCII mode, unlike "Você". */
export function typedNames(players: BySide<Player>): string[] {
  return Object.values(players).flatMap(
    (player) => (player.kind === "person" && player.name) || [],
  );
}

export function handLines(hands: Hands): string[] {
  return SIDES.map((side) => `${side}: ${hands[side].map((card) => describeCard(card)).join(" ")}`);
}

export function scoreLine({ score, streak }: ScoreTexts): string {
  return streak ? `${score} · ${streak}` : score;
}

/** A key, and what it does in a word or two. */
export type Hint = readonly [key: string, does: string];

export function hintFor(action: Action, texts: Texts): Hint {
  const side = SIDES.find((each) => action === `turn${each}` || action === `guess${each}`);
  if (side) return [texts.key(action), texts.names[side]];
  if (action === "language") return [texts.key(action), texts.otherLanguage];
  return [texts.key(action), texts.shortActions[action] ?? texts.actions[action].toLowerCase()];
}
