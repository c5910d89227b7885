import {
  fold,
  LINKING_WORDS,
  RANK_NAMES,
  SUIT_SYMBOLS,
  SUIT_WORDS,
} from "../../cards/cardNames.js";
import type { Rank } from "../../cards/cartaBaralho.js";

/**
 * A word of a deal file. A card written in several words, such as "king of spades", counts as one
 * word.
 */
export interface Word {
  readonly text: string;
  readonly line: number;
  /** Present if the word is a card. */
  readonly rank?: Rank | undefined;
  /** The suit's letter, symbol or name, in lower case. */
  readonly suit?: string | undefined;
}

export interface Line {
  /** The text before `:`, `=` or `->`, and the words after it. */
  readonly label: { readonly name: Word; readonly words: readonly Word[] } | undefined;
  /** The words of each cell. Only empty cells at the end are left out. */
  readonly cells: readonly (readonly Word[])[];
  readonly words: readonly Word[];
  readonly isAfterGap: boolean;
  readonly isIndented: boolean;
}

/**
 * A `#` starts a comment, but not in `Player #2`, as a column's heading, or in an error such as
 * `#N/A`.
 */
const COMMENT = /(?:^#|(?<=\W)#(?!\d))(?!N\/|[A-Z/0]+[!?]| ?[;,|\t]).*/s;
const BULLET_OR_NUMBER = /^\s*(?:[-–•\uF0B7]|\d+[.)])\s+/;
const PAIR = /\( *['"]?(\w+)['"]? *, *['"]?(?:([cdhspoe])|([^\s'"(),]+))['"]? *\)/gi;
const MARKS = /deque|["“”*`()[{}\u200B\uFEFF]|(?<!\p{L})['‘’]|['‘’](?!\p{L})/gu;
const SYMBOLS = new RegExp(`([${[...SUIT_SYMBOLS.keys()].join("")}])\uFE0F?\\.?`, "g");

/** The lines that hold any words. A `]` ends a line, which is how JSON is read. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  let isAfterGap = true;
  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    const parts = clean(written)
      .split("]")
      .map((part) => readLine(part, index + 1, isAfterGap));
    const filled = parts.filter(({ words }) => words.length > 0);
    for (const line of filled) lines.push(line);
    if (filled.length > 0 || !COMMENT.test(written)) isAfterGap = filled.length === 0;
  }
  return lines;
}

function clean(written: string): string {
  if (/^(?:"?sep=.*|[\s|:=_-]*)$/.test(written)) return "";
  // Each accented letter of a Windows-1252 file arrives as U+FFFD, and so does its no-break space.
  const line = written
    .replace(/\bTr\uFFFDs\b/gi, "Três")
    .replace(/(?<!\p{L})\uFFFDs\b/giu, "Ás")
    .replace(/(?<!\p{L})\uFFFD|\uFFFD(?!\p{Ll})/gu, " ")
    .replace(COMMENT, "")
    .replace(/^ *\|/, "")
    .replace(BULLET_OR_NUMBER, "")
    .replace(PAIR, (pair, rank, letter, name = "") =>
      letter || isSuitName(name) ? rank + (letter ?? ` ${name}`) : pair,
    );
  // One dash may be a range, as in 2-10.
  const dashes = /[-–](?!>)/g;
  return (line.match(dashes)?.length ?? 0) > 1 ? line.replace(dashes, " ") : line;
}

function readLine(part: string, line: number, isAfterGap: boolean): Line {
  const text = part.replace(MARKS, " ");
  const cellsIn = (cells: string) => cells.split(/[;,|\t]/).map((cell) => readWords(cell, line));
  const cells = cellsIn(text);
  while (cells.at(-1)?.length === 0) cells.pop();
  const [, before, after = ""] = /^(.*?)(?::|=|->)(.*)/s.exec(text) ?? [];
  const name = before?.replace(/^[\s,]+/, "").trim();
  const isLabel = name !== undefined && !readWord(name, line).suit;
  const label = isLabel ? { name: { text: name, line }, words: cellsIn(after).flat() } : undefined;
  return { label, cells, words: cells.flat(), isAfterGap, isIndented: part.startsWith("  ") };
}

function readWords(cell: string, line: number): Word[] {
  const texts = cell.replace(SYMBOLS, " $1 ").match(/\S+/g) ?? [];
  const words: Word[] = [];
  for (let at = 0; at < texts.length; at++) {
    const [text = "", next = "", third = ""] = texts.slice(at, at + 3);
    const length = LINKING_WORDS.includes(fold(next)) ? 3 : 2;
    const suit = fold(length === 3 ? third : next).replace(/\.$/, "");
    const rank = RANK_NAMES.get(fold(text));
    // "King of Spaeds" is one word too, so that the error quotes the typo and not "of".
    if (rank && (length === 3 || isSuitName(suit))) {
      const written = texts.slice(at, at + length).join(SUIT_SYMBOLS.has(suit) ? "" : " ");
      words.push({ text: written, line, ...(isSuitName(suit) && { rank, suit }) });
      at += length - 1;
    } else words.push(readWord(text, line));
  }
  return words;
}

function readWord(text: string, line: number): Word {
  // Card codes have priority, and have no accents: `AS` is the ace of spades, `Ás` is any ace, and
  // `Jô` is a name.
  const [, rankName = "", suit] = /^(\d+|[a-z]|[aá]s)([cdhspoe])\.?$/i.exec(text) ?? [];
  const rank = !/^(de|vs)$/.test(text) && RANK_NAMES.get(fold(rankName));
  return rank
    ? { text, line, rank, suit: suit?.toLowerCase() }
    : { text, line, rank: RANK_NAMES.get(fold(text)) };
}

function isSuitName(text: string): boolean {
  return SUIT_WORDS.has(fold(text)) || SUIT_SYMBOLS.has(text);
}
