import { charactersOf } from "../../game/characters.js";
import { type BySide, bySide } from "../../game/sides.js";

/**
 * Shortens both names to at most `room`, and keeps them different: "Maria…Silva" and "Maria…Souza".
 * @param measure - The width of a text. The default counts its characters.
 */
export function shortenNames(
  names: BySide<string>,
  room: number,
  measure: (text: string) => number = (text) => charactersOf(text).length,
): BySide<string> {
  function fit(name: string, width: number): string {
    if (measure(name) <= width) return name;
    const characters = charactersOf(name);
    while (characters.length > 1 && measure(characters.join("")) >= width) characters.pop();
    return `${characters.join("").trimEnd()}…`;
  }

  const short = bySide((side) => fit(names[side], room));
  if (short.A !== short.B) return short;

  const { A, B } = bySide((side) => charactersOf(names[side]));
  let alike = 0;
  while (alike < A.length && A[alike] === B[alike]) alike++;
  const start = fit(names.A, Math.floor(room / 2));
  // Continue from the last letter that the names share, or from the next word if that is a space.
  const from = Math.max(A.lastIndexOf(" ", alike - 1) + 1, alike - 1);
  const end = (characters: string[]) => fit(characters.slice(from).join(""), room - measure(start));
  return { A: start + end(A), B: start + end(B) };
}
