import type { Rank, Suit } from "@guerra/core";

/** Each suit fills a square of 100, centred on the origin. Every command is relative. */
export const SUIT_PATHS: Record<Suit, string> = {
  C: "m-4 12c-12 24 -44 18 -44 -4c0 -19 20 -27 34 -17c-18 -15 -6 -41 14 -41s32 26 14 41c14 -10 34 -2 34 17c0 22 -32 28 -44 4c1 20 6 30 15 38h-38c9 -8 14 -18 15 -38",
  D: "m0 -52q16 30 40 52q-24 22 -40 52q-16 -30 -40 -52q24 -22 40 -52",
  H: "m0 48c-12 -22 -48 -44 -48 -70c0 -29 40 -36 48 -4c8 -32 48 -25 48 4c0 26 -36 48 -48 70",
  S: "m0 -50c14 22 46 36 46 61c0 23 -29 28 -42 10c1 14 6 22 14 29h-36c8 -7 13 -15 14 -29c-13 18 -42 13 -42 -10c0 -25 32 -39 46 -61",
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

/**
 * Builds one SVG path with all of a card's suit symbols, corners included, in a 240 by 336 box.
 * With a path per symbol, turning a card would take most of a frame on a slow phone.
 */
export function buildSuitPath(rank: Rank, suit: Suit): string {
  const mark = (x: number, y: number, size: number) => {
    const scale = y > 0 ? -size : size;
    const shape = SUIT_PATHS[suit].replace(/-?\d+/g, (length) => (+length * scale).toFixed(2));
    return `M${x} ${y}${shape}`;
  };
  const pips = (PIPS[rank] ?? []).map(([x, y]) =>
    mark(x * 37, Math.round(y * 96), rank === "A" ? 1.15 : 0.46),
  );
  return [mark(-91, -91, 0.3), mark(91, 91, 0.3), ...pips].join("");
}
