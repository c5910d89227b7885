// The numbers of a numbered list, which are no cards.

/** `1.`, `1)`, `1 -` or `Carta 1:`, before something on the same line. */
const MARKER = /^ *(?:(?:carta|card) (\d\d?):|(\d\d?)(?:[.)]| [-–]))(?=[ ,]+\S)/i;

/** Drops the markers, if their numbers count up from 1 in every list. */
export function withoutListNumbers(lines: readonly string[]): readonly string[] {
  const items = lines.flatMap((text, at) => {
    const [marker, afterNoun, alone] = MARKER.exec(text) ?? [];
    return marker ? { marker, number: Number(afterNoun ?? alone), below: lines[at + 1] ?? "" } : [];
  });
  const countUp = items.every(
    ({ number }, at) => number === 1 || number - 1 === items[at - 1]?.number,
  );
  // The number of a last item that lacks its mark would be dealt.
  const lacksMark = items.some(
    ({ number, below }) => Number.parseInt(below, 10) === number + 1 && !MARKER.test(below),
  );
  // On just two lines, `1)` may name a player, and `1 - K` be a battle.
  const fewest = items.every(({ marker }) => marker.endsWith(".")) ? 2 : 3;
  const isList = items.length >= fewest && items.some(({ number }) => number === 2);
  return isList && countUp && !lacksMark ? lines.map((text) => text.replace(MARKER, "")) : lines;
}
