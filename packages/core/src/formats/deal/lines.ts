import type { Word } from "./refusal.js";

/** A line of a deal file that says something, cleaned of comments, quotes and invisible marks. */
export interface Line {
  readonly number: number;
  /** The cleaned text, in which every mark that separates cells has become a comma. */
  readonly text: string;
  /** All that is before the colon, if there is one. */
  readonly label: Word | undefined;
  /** The words after the colon, or all of them. */
  readonly words: readonly Word[];
}

const SOLID_SUITS: Record<string, string> = { "♧": "♣", "♢": "♦", "♡": "♥", "❤": "♥", "♤": "♠" };

export function linesOf(text: string): Line[] {
  return text
    .split(/\r*\n|[\r\v\f\u0085\u2028\u2029]/)
    .map((raw, index) => lineOf(clean(raw), index + 1))
    .filter(({ text, label, words }) => (label || words.length > 0) && !/^\s*sep=/i.test(text));
}

export function wordsOf(text: string, line: number): Word[] {
  return text
    .split(/[\s,]+/)
    .map((word) => ({ text: word.replace(/\.$/, ""), line }))
    .filter((word) => word.text !== "");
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

function clean(raw: string): string {
  return raw
    .replace(/\u200B/g, " ")
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Quotation_Mark}`´]/gu, "")
    .normalize("NFKC")
    .replace(/#.*/, "")
    .replace(/[\t;|]/g, ",")
    .replace(/[♧♢♡❤♤]/g, (outline) => SOLID_SUITS[outline] ?? outline)
    .replace(/(?<=[^\s,:]) +(?=[♣♦♥♠?\uFFFD])/g, "")
    .replace(/(?<=\w[♣♦♥♠])(?=\w)/g, " ");
}
