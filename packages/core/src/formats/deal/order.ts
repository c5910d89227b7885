// A stack is often printed from the bottom, and would then be dealt upside down.
import { fold } from "../../cards/cardNames.js";
import type { Line } from "./lines.js";
import { refusal } from "./refusal.js";

/** `base -> topo`, `from the bottom to the top`. Not `Ana na base, topo primeiro`. */
const FROM_THE_BOTTOM =
  /\b(?:base|fundo|(?<=de )baixo|bottom)(?:(?: (?:ao?|o|para|pra|até|pro|to|the)){1,2} |,(?:[^\s,][^,]{0,11},){0,50}| ?(?:-+>?|=>|[→…]|\.{2,3}) ?)(?:topo?|cima)\b/iu;

const MENTIONS = {
  top: /\b(?:topo?|de cima)\b/,
  bottom: /\b(?:base|fundo|de baixo|bottom)\b/,
  start: /\b(?:first|primeir[ao]|left(?:most)?|esquerda|inicio)\b/,
  end: /\b(?:last|ultim[ao]|right(?:most)?|direita|fim|final|end)\b/,
  // `Do topo ao fim` puts the top first.
  direction: /\b(?:ao|ate|para|pro|to)\b|[>→]/,
};

/** `<- topo` or `(top)`, at the end of a line. */
const MARK_OF_THE_TOP = /(?:<-{1,3}|<=|←|\() ?topo?\)? ?$/i;

/** Refuses a file that says anywhere that the hands end with their top cards. */
export function checkTopIsFirst(lines: readonly Line[]): void {
  for (const [at, line] of lines.entries()) {
    const { text, number } = line;
    const said =
      FROM_THE_BOTTOM.exec(text)?.[0] ??
      text.split(/[,.()]/).find(putsTopLast) ??
      (endsInLaterCard(line, lines[at - 1]) && MARK_OF_THE_TOP.exec(text)?.[0]);
    if (said) throw refusal({ problem: "top-last", at: { text: said.trim(), line: number } });
  }
}

/** Whether the line's last card cannot be the first of a row or of a column. */
function endsInLaterCard({ label, words, number }: Line, above: Line | undefined): boolean {
  const cards = words.filter(({ card }) => card).length;
  if (label) return cards > 1;
  const isUnderCard = above?.number === number - 1 && above.words[0]?.card && words[0]?.card;
  return cards > 2 || Boolean(isUnderCard);
}

/** `Topo à direita` and `Bottom card first` do. A clause that mentions any more may not. */
function putsTopLast(clause: string): boolean {
  const folded = fold(clause);
  const mentioned = Object.entries(MENTIONS).flatMap(([name, words]) =>
    words.test(folded) ? name : [],
  );
  return ["top,end", "bottom,start"].includes(mentioned.join());
}
