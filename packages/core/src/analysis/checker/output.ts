import { type CardFound, detectSpelling, type Spelling } from "./spelling.js";
import type { QuotedLine } from "./verdict.js";

/** A longer line is read in pieces, so that a slow pattern cannot hang on it. */
const LINE = /[^\r\n]{1,2000}/g;

/** Terminal escape codes, and the NUL characters that C programs sometimes print. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes begin with one
const TERMINAL_CODE = /\0+|\x1B(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1B]*(?:\x07|\x1B\\)?|[()]?[0-~])/g;

const LONGEST_QUOTE = 100;

/** A line that is not blank, without its colour codes. A label on the line above is part of it. */
export interface OutputLine {
  /** Where it starts in the output. The line number is computed only for a quoted line. */
  readonly at: number;
  /** Where it starts, not counting a label on the line above. */
  readonly afterLabel: number;
  readonly text: string;
  readonly cards: readonly CardFound[];
  /** Whether it matches the user's pattern. True if there is no pattern. */
  readonly isSelected: boolean;
}

/** What a program printed. It can be millions of lines, so they are never all held at once. */
export class Output {
  readonly text: string;
  readonly pattern: RegExp | undefined;
  readonly spelling: Spelling;
  readonly #hasLabelsAbove: boolean;

  constructor(
    text: string,
    pattern?: RegExp,
    spelling: Spelling = detectSpelling(splitLines(text)),
  ) {
    this.text = text;
    this.pattern = pattern;
    this.spelling = spelling;
    this.#hasLabelsAbove = hasLabelsAbove(text, spelling);
  }

  *lines(from = 0): Generator<OutputLine, undefined> {
    // A line with no cards waits here until the next one shows whether it is a label.
    let above: OutputLine | undefined;
    for (const { at, text } of splitLines(this.text, from)) {
      const line = this.#lineAt(at, text);
      if (above && isBareCard(text, line.cards))
        yield this.#lineAt(above.at, `${above.text} ${text.trim()}`, at);
      else {
        if (above) yield above;
        if (line.cards.length > 0 || !this.#hasLabelsAbove) yield line;
      }
      above = line.cards.length === 0 && this.#hasLabelsAbove ? line : undefined;
    }
  }

  quote(at: number): QuotedLine {
    const { text = "", afterLabel = at } = this.lines(at).next().value ?? {};
    const ends = /\r\r?\n|[\r\n]/g;
    let line = 1;
    while (ends.test(this.text) && ends.lastIndex <= afterLabel) line++;
    const shown = text.replaceAll("\t", " ").replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "");
    const characters = [...shown.trim()];
    const cut = characters.length > LONGEST_QUOTE ? "..." : "";
    return { line, text: characters.slice(0, LONGEST_QUOTE).join("") + cut };
  }

  #lineAt(at: number, text: string, afterLabel = at): OutputLine {
    const isSelected = this.pattern?.test(text) ?? true;
    return { at, afterLabel, text, cards: this.spelling.cardsIn(text), isSelected };
  }
}

/** The start of a line, up to its first colon or card. */
export function linePrefix({ text, cards }: OutputLine): string {
  return text.slice(0, cards[0]?.from).replace(/:.*/s, ":");
}

function* splitLines(output: string, from = 0): Generator<{ at: number; text: string }> {
  const finder = new RegExp(LINE);
  finder.lastIndex = from;
  for (let found = finder.exec(output); found; found = finder.exec(output)) {
    const [line] = found;
    // Most lines are plain ASCII, and need no cleaning.
    const text = /[^ -~]/.test(line) ? line.replace(TERMINAL_CODE, "").normalize() : line;
    if (text.trim() !== "") yield { at: found.index, text };
  }
}

/** Whether the first play is a card alone on its line, a line of words, and another card alone. */
function hasLabelsAbove(output: string, spelling: Spelling): boolean {
  for (const { at, text } of splitLines(output)) {
    const cards = spelling.cardsIn(text);
    if (cards.length === 0 || cards.length > 2) continue;
    const [, label, next] = splitLines(output, at);
    if (!label || !next || spelling.cardsIn(label.text).length > 0) return false;
    return isBareCard(text, cards) && isBareCard(next.text, spelling.cardsIn(next.text));
  }
  return false;
}

function isBareCard(text: string, cards: readonly CardFound[]): boolean {
  return cards.length === 1 && !/[\p{L}\d]/u.test(text.slice(0, cards[0]?.from));
}
