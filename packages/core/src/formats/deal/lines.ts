import { isNumberedName } from "./labels.js";
import { withoutListNumbers } from "./listNumbers.js";
import { withSuitsJoined } from "./partedSuits.js";
import { clean, withColons } from "./punctuation.js";
import type { Written } from "./spelling.js";
import { type Word, wordsOf } from "./words.js";

/** A line of a deal file that says something, cleaned of comments, quotes and invisible marks. */
export interface Line {
  readonly number: number;
  /** The cleaned text, in which every mark that separates cells has become a comma. */
  readonly text: string;
  /** All that is before the colon, if there is one. */
  readonly label: Written | undefined;
  /** The words after the colon, or all of them. */
  readonly words: readonly Word[];
}

/** A line of dashes under a table's header, or of brackets around a list, is as good as empty. */
const RULE = /^[-–—=_~+:,()\s]*$/;

export function linesOf(text: string): Line[] {
  // A file that went twice through a change to Windows's line ends has two returns in each.
  const lines = text.split(/\r\r?\n|[\n\r\v\f\u0085\u2028\u2029]/);
  return withColons(withoutListNumbers(lines.map(clean)))
    .map((line, index) => lineOf(withSuitsJoined(line), index + 1))
    .filter(({ label, words }) => label || words.length > 0)
    .filter(({ text }) => !RULE.test(text) && !/^\s*sep=/i.test(text));
}

export function wordsIn(lines: readonly Line[]): Word[] {
  return lines.flatMap(({ words }) => words);
}

/** Those of its label too. */
export function allWordsOf({ text, number, label, words }: Line): readonly Word[] {
  return label ? wordsOf(text.replace(":", " "), number) : words;
}

/** A label counts as one word, and so does a name such as `Jogador 1`. */
export function firstWordOf({ label, words, text, number }: Line): Written {
  const [first, second] = words;
  const isName = first && second && isNumberedName(first, second);
  return label ?? (isName ? joined([first, second], number) : first) ?? { text, line: number };
}

/** Some words as one, to be a label. */
export function joined(words: readonly Word[], line: number): Written {
  return { text: words.map(({ text }) => text).join(" "), line };
}

function lineOf(text: string, number: number): Line {
  const colon = text.indexOf(":");
  const label = text.slice(0, Math.max(colon, 0)).replaceAll(",", " ").trim();
  return {
    number,
    text,
    label: colon < 0 ? undefined : { text: label, line: number },
    words: wordsOf(text.slice(colon + 1), number),
  };
}
