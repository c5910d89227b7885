import type { Rank, Suit } from "@guerra/core";

/** Each suit fills a square of 100, centred on the origin. */
export const SUIT_PATHS: Record<Suit, string> = {
  C: "M-4 12C-16 36-48 30-48 8c0-19 20-27 34-17C-32-24-20-50 0-50S32-24 14-9c14-10 34-2 34 17C48 30 16 36 4 12c1 20 6 30 15 38h-38c9-8 14-18 15-38",
  D: "M0-52Q16-22 40 0 16 22 0 52-16 22-40 0-16-22 0-52",
  H: "M0 48C-12 26-48 4-48-22c0-29 40-36 48-4 8-32 48-25 48 4C48 4 12 26 0 48",
  S: "M0-50C14-28 46-14 46 11c0 23-29 28-42 10 1 14 6 22 14 29h-36c8-7 13-15 14-29-13 18-42 13-42-10C-46-14-14-28 0-50",
};

type Pip = readonly [x: number, y: number];

const middle = (...rows: number[]): Pip[] => rows.map((y) => [0, y]);
const sides = (...rows: number[]): Pip[] =>
  rows.flatMap((y): Pip[] => [
    [-1, y],
    [1, y],
  ]);

/** Where the pips go, from -1 to 1 across and down. Those below the middle hang upside down. */
export const PIPS: { readonly [Name in Rank]?: readonly Pip[] } = {
  A: middle(0),
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: sides(-1, 1),
  5: [...sides(-1, 1), ...middle(0)],
  6: sides(-1, 0, 1),
  7: [...sides(-1, 0, 1), ...middle(-0.5)],
  8: [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  10: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};
