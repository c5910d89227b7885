import { fold } from "../../cards/cardNames.js";
import type { Side } from "../../game/sides.js";
import type { Written } from "./words.js";

/** What a file calls its two hands, in the order written. */
export type Labels = readonly [Written, Written];

/** The words that go before a side's letter or number. */
const NOUNS =
  "player|jogadora?|side|lado|hand|mao|deck|baralho|monte|pile|pilha|team|time|equipe|group|grupo|dupla";
const NOUN = new RegExp(`^(${NOUNS})$`);

/** `B`, `B (Bia)`, `Jogador B (Bia)`, `player_b`. */
const CLEAR_SIDE = new RegExp(`^([ab])(?:$| ?[-–(])|\\b(?:${NOUNS})[ -]?([ab])\\b`);

/** `Ana B`, `Bia (B)`. Alone, such a letter is more likely an initial than a side. */
const LAST_LETTER = /(?:^|[ (])([ab])[.)]?$/;

export function isSideNoun(word: Written): boolean {
  return NOUN.test(keyOf(word));
}

export function isSameLabel(one: Written, other: Written): boolean {
  return keyOf(one) === keyOf(other);
}

export function namesBothSides(labels: Labels): boolean {
  return labels.map(sideOf).sort().join("") === "AB";
}

/** Whether both labels are for one hand. */
export function nameOneSide([first, second]: Labels): boolean {
  const side = clearSideOf(first);
  return isSameLabel(first, second) || (side !== undefined && side === clearSideOf(second));
}

/** Whether the labels put B's hand before A's. */
export function isSwapped(labels: Labels): boolean {
  const [first, second] = labels;
  if (namesBothSides(labels)) return sideOf(first) === "B";
  const isTwoThenOne = keyOf(first).replace(/(?<!\d)2(?!\d)/, "1") === keyOf(second);
  return isTwoThenOne || clearSideOf(first) === "B" || clearSideOf(second) === "A";
}

export function clearSideOf(label: Written): Side | undefined {
  const [, alone, afterNoun] = CLEAR_SIDE.exec(keyOf(label)) ?? [];
  return (alone ?? afterNoun)?.toUpperCase() as Side | undefined;
}

function sideOf(label: Written): Side | undefined {
  return (
    clearSideOf(label) ?? (LAST_LETTER.exec(keyOf(label))?.[1]?.toUpperCase() as Side | undefined)
  );
}

function keyOf({ text }: Written): string {
  return fold(text)
    .replace(/[\s_]+/g, " ")
    .trim();
}
