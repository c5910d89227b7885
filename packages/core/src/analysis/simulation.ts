import type { Rules } from "../game/rules.js";
import type { Hands } from "../game/setup.js";
import type { BySide } from "../game/sides.js";

/** The deal with the longest or shortest game. If several are equal, the lowest deal number. */
export type RecordDeal = { readonly seed: number; readonly battles: number };

/** The results of a range of deals, as plain JSON. Lengths leave endless games out. */
export interface Simulation {
  /** The rules played. */
  readonly rules: Rules;
  /** The custom deal, if one was given. */
  readonly hands?: Hands;
  /** The size of the short deck, if one was given. */
  readonly deck?: number;
  /** Present if a custom deal has nothing to shuffle, which makes every game the same. */
  readonly allAlike?: true;
  /** The first deal number. */
  readonly firstSeed: number;
  /** How many games: the wins, the draws and the endless games together. */
  readonly games: number;
  /** Games won by each side. */
  readonly wins: BySide<number>;
  /** Games that ended with no winner. */
  readonly draws: number;
  /** Games that repeat for ever, or were stopped after 100,000 battles. */
  readonly endless: number;
  /** Lengths in battles. Percentiles are nearest-rank. All but `total` are null if none ended. */
  readonly battles: {
    readonly total: number;
    readonly mean: number | null;
    readonly median: number | null;
    readonly p90: number | null;
    readonly p99: number | null;
  };
  /** The longest game that ended. */
  readonly longest: RecordDeal | null;
  /** The shortest game that ended. */
  readonly shortest: RecordDeal | null;
  /** `[battles, games]` for each length seen, ascending. */
  readonly histogram: readonly (readonly [battles: number, games: number])[];
}

export function summarizeLengths(histogram: Simulation["histogram"]): Simulation["battles"] {
  const ended = histogram.reduce((sum, [, games]) => sum + games, 0);
  const total = histogram.reduce((sum, [battles, games]) => sum + battles * games, 0);
  const percentile = (percent: number) => {
    let rank = Math.ceil((ended * percent) / 100);
    for (const [battles, games] of histogram) {
      rank -= games;
      if (rank <= 0) return battles;
    }
    return null;
  };
  const mean = ended === 0 ? null : total / ended;
  return { total, mean, median: percentile(50), p90: percentile(90), p99: percentile(99) };
}
