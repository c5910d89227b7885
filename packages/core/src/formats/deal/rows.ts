import { isMeantAsCard } from "./cardWords.js";
import { checkTitle, type Layout, namesBothSides } from "./labels.js";
import type { Line } from "./lines.js";
import { refusal, type Word } from "./refusal.js";

/** The usual layout: the hands are the last two lines, and any lines above are titles. */
export function readRows(titles: readonly Line[], upper: Line, lower: Line): Layout {
  for (const title of titles) checkTitle(title);
  const [first, second] = withLabels(upper, lower);
  for (const [line, other] of [
    [first, second],
    [second, first],
  ] as const) {
    if (!line.label && other.label) throw refusal("one-label", firstWordOf(line));
    if (line.words.length === 0) throw refusal("no-cards", firstWordOf(line));
  }
  const labels = first.label && second.label && ([first.label, second.label] as const);
  const words = [...first.words, ...second.words];
  if (
    !labels &&
    first.words.length === 2 &&
    second.words.length === 2 &&
    words.every(isMeantAsCard)
  ) {
    throw refusal("two-by-two", firstWordOf(first));
  }
  return { hands: [first.words, second.words], labels, words };
}

/** Without colons, first words are labels only if they are A and B, or neither is a card. */
export function withLabels(upper: Line, lower: Line): [Line, Line] {
  const [first, second] = [firstWordOf(upper), firstWordOf(lower)];
  const areLabels = namesBothSides(first, second) || ![first, second].some(isMeantAsCard);
  if (upper.label || lower.label || !areLabels) return [upper, lower];
  return [
    { ...upper, label: first, words: upper.words.slice(1) },
    { ...lower, label: second, words: lower.words.slice(1) },
  ];
}

export function firstWordOf({ label, words, text, number }: Line): Word {
  return label ?? words[0] ?? { text, line: number };
}
