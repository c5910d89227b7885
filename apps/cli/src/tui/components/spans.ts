import wrapAnsi from "wrap-ansi";
import stringWidth from "../../platform/quickWidth.js";
import type { StyleName } from "./styles.js";

/** A run of text in one style. */
export type Span = readonly [text: string, style?: StyleName];

/** One row of the screen. */
export type Line = readonly Span[];

export function widthOf(line: Line): number {
  return line.reduce((width, [text]) => width + stringWidth(text), 0);
}

export function gap(width: number): Span {
  return [" ".repeat(Math.max(0, width))];
}

export function align(
  line: Line,
  width: number,
  where: "left" | "centre" | "right" = "left",
): Line {
  const spare = width - widthOf(line);
  const before = { left: 0, centre: Math.floor(spare / 2), right: spare }[where];
  return [gap(before), ...line, gap(spare - before)];
}

/** One part at each end of the row. */
export function spread(left: Line, right: Line, width: number): Line {
  return [...left, gap(Math.max(1, width - widthOf(left) - widthOf(right))), ...right];
}

/** Blocks of rows, side by side. Each must already be of one width. */
export function beside(...blocks: (readonly Line[])[]): Line[] {
  const height = Math.max(...blocks.map((block) => block.length));
  return Array.from({ length: height }, (_, row) =>
    blocks.flatMap((block) => block[row] ?? [gap(widthOf(block[0] ?? []))]),
  );
}

export function wrap(text: string, width: number): string[] {
  return stringWidth(text) <= width ? [text] : wrapAnsi(text, width, { hard: true }).split("\n");
}

export function paragraph(
  text: string,
  width: number,
  style?: StyleName,
  where?: "centre",
): Line[] {
  return wrap(text, width).map((row) => align([[row, style]], width, where));
}

/** As much of the text as fits, cut between whole characters. */
export function shorten(text: string, width: number, keep: "start" | "end" = "start"): string {
  if (stringWidth(text) <= width) return text;
  const characters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  if (keep === "end") characters.reverse();
  let used = 1;
  const kept = characters.filter((character) => {
    used += stringWidth(character);
    return used <= width;
  });
  return keep === "start" ? `${kept.join("")}…` : `…${kept.reverse().join("")}`;
}
