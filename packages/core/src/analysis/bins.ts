import { checkInteger } from "../checks.js";
import type { Simulation } from "./simulation.js";

/** One bar of a chart of lengths. */
export interface LengthBin {
  /** The shortest game in this bin, in battles. */
  readonly from: number;
  /**
   * The longest game in this bin. Null if this is the last bin and also counts all longer games.
   */
  readonly to: number | null;
  /** The number of games in this bin, for each simulation. */
  readonly games: readonly number[];
}

/**
 * Groups the game lengths of one or more simulations into at most `most` shared bins of a round
 * width. The bins end at the 99th percentile, so that a few very long games do not flatten the
 * chart.
 */
export function binLengths(simulations: readonly Simulation[], most: number): LengthBin[] {
  checkInteger(most, { min: 2, max: 1000 }, { code: "invalid-option", field: "most" });
  const reach = Math.max(0, ...simulations.map(({ battles }) => battles.p99 ?? 0));
  const longest = Math.max(0, ...simulations.map(({ longest }) => longest?.battles ?? 0));
  const width = roundUp(reach / (most - 1));
  const count = Math.min(Math.ceil(reach / width) + 1, Math.ceil(longest / width));
  return Array.from({ length: count }, (_, index) => {
    const from = index * width + 1;
    const to = index === count - 1 && longest >= from + width ? null : from + width - 1;
    const games = simulations.map(({ histogram }) =>
      histogram
        .filter(([battles]) => battles >= from && battles <= (to ?? longest))
        .reduce((sum, [, games]) => sum + games, 0),
    );
    return { from, to, games };
  });
}

/** Rounds up to one of 1, 2, 5, 10, 15, 20, 25, 50, 100, 150... */
function roundUp(width: number): number {
  for (let scale = 1; ; scale *= 10) {
    const steps = [1, 1.5, 2, 2.5, 5].map((step) => step * scale);
    const round = steps.find((step) => Number.isInteger(step) && step >= width);
    if (round) return round;
  }
}
