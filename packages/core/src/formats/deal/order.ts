// A stack is often printed from the bottom, and would then be dealt upside down.
import { fold } from "../../cards/cardNames.js";
import type { Line } from "./lines.js";
import { refusal } from "./refusal.js";

/** `base -> topo`, `from the bottom to the top`. Not `Ana na base, topo primeiro`. */
const FROM_THE_BOTTOM =
  /\b(?:base|fundo|(?<=de )baixo|bottom)(?:(?: (?:ao?|o|para|pra|até|pro|to|the)){1,2} |,(?:meio,|middle,)?| ?(?:-+>?|=>|[→…]|\.{2,3}) ?)(?:topo?|cima)\b/iu;

const MENTIONS = {
  top: /\b(?:topo?|de cima)\b/,
  bottom: /\b(?:base|fundo|de baixo|bottom)\b/,
  start: /\b(?:first|primeir[ao]|left(?:most)?|esquerda|inicio)\b/,
  end: /\b(?:last|ultim[ao]|right(?:most)?|direita|fim|final|end)\b/,
  // `Do topo ao fim` puts the top first.
  direction: /\b(?:ao|ate|para|pro|to)\b|[>→]/,
};

/** Refuses a label, a title or a header that says that the hands end with their top cards. */
export function checkTopIsFirst({ text, number }: Line): void {
  const said = FROM_THE_BOTTOM.exec(text)?.[0] ?? text.split(/[,.()]/).find(putsTopLast);
  if (said) throw refusal({ problem: "top-last", at: { text: said.trim(), line: number } });
}

/** `Topo à direita` and `Bottom card first` do. A clause that mentions any more may not. */
function putsTopLast(clause: string): boolean {
  const folded = fold(clause);
  const mentioned = Object.entries(MENTIONS).flatMap(([name, words]) =>
    words.test(folded) ? name : [],
  );
  return ["top,end", "bottom,start"].includes(mentioned.join());
}
