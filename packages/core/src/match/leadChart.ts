import type { Recording } from "./recording.js";

/** One point of the chart of the lead. */
export interface LeadPoint {
  /** The step that it stands for, ready for `seek`. */
  readonly step: number;
  /** That step's battle. */
  readonly battle: number;
  /** A's total minus B's. */
  readonly lead: number;
  /** Whether there was a tie since the point before. */
  readonly tie: boolean;
}

/** Evenly spaced steps, from the deal to the latest. The cost does not grow with the game. */
export function sampleLead(recording: Recording, most: number): LeadPoint[] {
  const gaps = Math.min(most - 1, recording.latest);
  let tiesBefore = 0;
  return Array.from({ length: gaps + 1 }, (_, index) => {
    const { step, battle, totals, ties } = recording.at(
      Math.round((index * recording.latest) / Math.max(gaps, 1)),
    );
    const tie = ties > tiesBefore;
    tiesBefore = ties;
    return { step, battle, lead: totals.A - totals.B, tie };
  });
}
