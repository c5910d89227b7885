// The marks in a line: which are ignored, which end a label, and which separate cards.
import { fold, SUIT_SYMBOLS, SUIT_WORDS } from "../../cards/cardNames.js";
import { isNounOfName, isNumberedName } from "./labels.js";
import { cardInside } from "./names.js";
import { couldBeSlip } from "./spelling.js";
import { wordsOf } from "./words.js";

/** A spreadsheet's error, such as `#N/A` or `#REF!`, stands where a card should, and is no comment. */
const COMMENT = /#(?!N\/[AD]\b|(?:REF|DIV\/0|VALUE|VALOR|N[UÚ]M)!|N[AO]ME\?).*/;

/** Nor is the sign for a number, in `Player #1:` or over a table's first column. */
const NUMBER_SIGN = /(?<=^[^:#\d]{0,40}\p{L} ?)#(?=\d+ ?[:,;\t])|^ ?#(?= ?[,;|])/u;

/** Square brackets, but for those around a line's number or a count: `[1] 7 10 K`. */
const BRACKETS = /(\[\d\d?\](?= ?[^\s[\],]))|[[\]]/g;

/** How a program prints a card that it keeps as a pair: `(7, Copas)`. */
const PAIR = /\(([^\s(),]{1,8}), ?([^\s(),]{1,8})\)/g;

const SIGN = /=>?|->|→/;

const CARD = "(?:1[0-4]|[1-9AJQKVDRT])[CDHSPOE♣♦♥♠]?";

/** Three cards or more. Between two bare ranks, as in `2 - 10`, a dash may mean a range. */
const DASHED_CARDS = new RegExp(`(?<![^\\s:,])${CARD}(?: ?[-–] ?${CARD}){2,}(?![^\\s,.])`, "g");
const DASH_BETWEEN_SUITS = /(?<=\w[CDHSPOE♣♦♥♠]) (?:[-–]|->)(?= \w{1,2}[CDHSPOE♣♦♥♠](?!\w))/g;

/** The line without comments, quotes and invisible marks, and with a comma between cells. */
export function clean(raw: string): string {
  const text = withPairsInRoundBrackets(raw.replaceAll("{", "[").replaceAll("}", "]"))
    .replace(BRACKETS, (_, number?: string) => number ?? " ")
    .replaceAll("\u200B", " ")
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Quotation_Mark}`´]/gu, "")
    // Markdown's stars touch a word or begin a line. Any other is rather an 8 typed with Shift.
    .replace(/^ *\*+|(?<=[^\s,;])\*+|\*+(?=[^\s,;])/g, "")
    // Normalizing would make `2º` into `2o`, the two of ouros.
    .replace(/[ºª]/g, "°")
    .normalize("NFKC")
    .replace(/^ *\|/, "")
    // A bullet keeps its width, since it may stand for a column's missing card.
    .replace(/^( *)(?:[-–](?= )|[•·◦▪\uF0B7](?=\s)|o(?=\t))/, "$1 ")
    .replace(/#(?<=(\p{L}{1,9}) ?#)(?=\d)/u, (sign, noun: string) =>
      isNounOfName(noun) ? "" : sign,
    )
    .replace(NUMBER_SIGN, "")
    .replace(COMMENT, "")
    .replace(/\bdeque(?=\()/, "")
    .replace(/\((?<=(?:^|[=:]) *\() *$/, "");
  const cells = withPairsJoined(text)
    .replace(/[\t;|]/g, ",")
    .replace(/(?<=[^\s,:])(?: de| of)? +(?=[♣♦♥♠♧♢♡❤♤?\uFFFD](?!\w))/g, "")
    .replace(/(?<=\w[♣♦♥♠♧♢♡❤♤])(?=\w)/g, " ")
    .replace(DASHED_CARDS, (cards) => cards.replace(/[-–]/g, " "))
    .replace(DASH_BETWEEN_SUITS, ",");
  return withListOpened(cells);
}

/** JSON and C write pairs as lists in a list: `[[7, "C"], [10, "D"]]`. */
function withPairsInRoundBrackets(text: string): string {
  return /\],? ?\[/.test(text) ? text.replace(/\[([^[\],]{1,12},[^[\],]{1,12})\]/g, "($1)") : text;
}

function withPairsJoined(text: string): string {
  const isSuit = (word: string) => SUIT_WORDS.has(fold(word)) || SUIT_SYMBOLS.has(word);
  // On its own, `(7, D)` may be a hand with a dama.
  const letter = /\), ?\(/.test(text) ? /^[CDHSPOE]$/i : /^[CHSPOE]$/i;
  return text.replace(PAIR, (pair, one: string, other: string) => {
    if (isSuit(other)) return `${one} ${other}`;
    if (isSuit(one)) return `${other} ${one}`;
    return letter.test(other) ? one + other : pair;
  });
}

/** Drops the round brackets around a hand. Two numbers in them, with nothing before, may be a rank and a suit. */
function withListOpened(text: string): string {
  const [, before = "", list] = /^([^:]*: *|[^()]*)\(([^()]*)\)[\s,.]*$/.exec(text) ?? [];
  const words = wordsOf(list ?? "", 0);
  const isHand = words.length > (before.trim() ? 1 : 2) && words.every(({ card }) => card);
  return isHand ? `${before} ${list}` : text;
}

/** Where both hands have one, as in `A = 7 K` and `Ana -> 7 K`, a sign does what a colon does. */
export function withColons(lines: readonly string[]): readonly string[] {
  const signed = new Set(lines.filter(hasSignAfterName));
  if (signed.size < 2) return lines;
  return lines.map((text) => (signed.has(text) ? text.replace(SIGN, ":") : text));
}

function hasSignAfterName(text: string): boolean {
  const [before = "", after, more] = text.split(SIGN, 3);
  if (after === undefined || more !== undefined || /[:,]/.test(before)) return false;
  const [name, [next]] = [wordsOf(before, 0), wordsOf(after, 0)];
  if (name.length === 0 || text.includes(":")) return false;
  if (next && !next.card && !couldBeSlip(next)) return false;
  // An arrow may also stand between cards.
  if (text.includes("=")) return /^\s*\p{L}/u.test(before);
  return name.every((word, at) => {
    const noun = name[at - 1];
    if (!word.card) return !cardInside(word);
    return noun ? isNumberedName(noun, word) : word.text === "A";
  });
}
