// A stack is often printed from the bottom, and would then be dealt upside down.
import type { Line } from "./lines.js";
import { refusal } from "./refusal.js";

/** `base -> topo`, `from the bottom to the top`. Not `Ana na base, topo primeiro`. */
const FROM_THE_BOTTOM =
  /\b(?:base|fundo|bottom)(?:(?: (?:ao?|o|para|até|pro|to|the)){1,2} |,(?:meio,|middle,)?| ?(?:-+>?|=>|[→…]|\.{2,3}) ?)topo?\b/iu;

/** `topo à direita`, `top card last`. Not `do topo ao fim`. */
const TOP_AT_THE_END =
  /\btopo?(?: (?:card|is|on|at|the|é|fica|a|à|o|na|no|por)){1,3} (?:right|end|last|direita|fim|final|[uú]ltim[oa])\b/iu;

/** Refuses a label, a title or a header that says that the hands end with their top cards. */
export function checkTopIsFirst({ text, number }: Line): void {
  const [said] = FROM_THE_BOTTOM.exec(text) ?? TOP_AT_THE_END.exec(text) ?? [];
  if (said) throw refusal({ problem: "top-last", at: { text: said, line: number } });
}
