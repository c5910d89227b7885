// The numbers of a numbered list, which are no cards.
import { refusal } from "./refusal.js";

/** `1.`, `1)`, `1 -`, `Carta 1:` or `1ª carta:`, before something on the same line. */
const MARKER = /^ *(?:(?:carta|card) (\d\d?):|(\d\d?)(?:[.)]| [-–]|° carta:))(?=[ ,]+\S)/i;

/** Drops the markers, if every list goes up from 1. A number may be skipped or repeated. */
export function withoutListNumbers(lines: readonly string[]): readonly string[] {
  const items = lines.flatMap((text, index) => {
    const [marker, afterNoun, alone] = MARKER.exec(text) ?? [];
    return marker ? { number: Number(afterNoun ?? alone), index } : [];
  });
  const numbers = items.map(({ number }) => number);
  const goUp = numbers.every(
    (number, at) => number === 1 || [0, 1, 2].includes(number - (numbers[at - 1] ?? Number.NaN)),
  );
  if (numbers.length < 2 || !goUp) return lines;
  // A lone 1 and 2 are the players, and `1)` can be a name where `1.` would be an ace.
  if (numbers.join() === "1,2")
    return lines.map((text) => text.replace(MARKER, (marker) => marker.replace(".", ")")));

  const bare = lines.map((text) => text.replace(MARKER, ""));
  for (const { number, index } of items) {
    const next = `${number + 1}`;
    // The next number would be dealt if it lacked a line of its own, or its mark.
    if (bare[index]?.includes(` ${next}. `)) refuse(next, index);
    const below = lines[index + 1] ?? "";
    if (Number.parseInt(below, 10) === number + 1 && !MARKER.test(below)) refuse(next, index + 1);
  }
  return bare;
}

function refuse(text: string, index: number): never {
  throw refusal({ problem: "label-or-card", at: { text, line: index + 1 } });
}
