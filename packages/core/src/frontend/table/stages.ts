import { bySide, SIDES, type Side } from "../../game/sides.js";
import { playOut, selectTurns } from "../../view/partialStep.js";
import type { TableSnapshot } from "../snapshot.js";

/**
 * The tables to show between a snapshot and the next step's, so that the outcome comes last: one for
 * each face-down card of a war, and then one with both cards up. It is empty for any other change.
 */
export function stagesBetween(before: TableSnapshot, after: TableSnapshot): TableSnapshot[] {
  const isNextStep = after.setup === before.setup && after.step === before.latestStep + 1;
  const waiting = SIDES.filter((side) => !before.partial?.turned[side]);
  if (!isNextStep || before.isPast || waiting.length === 0) return [];

  const events = selectTurns(after.events, SIDES);
  const laid = bySide((side) =>
    events.filter((event) => event.type === "card-played" && event.side === side),
  );
  const count = Math.max(0, ...waiting.map((side) => laid[side].length));
  return Array.from({ length: count }, (_, stage) => {
    const turned = bySide((side) => stage === count - 1 || !waiting.includes(side));
    // A side that is short of cards keeps its last one back until both turn theirs.
    const firstHidden = (side: Side) => {
      const event = laid[side][Math.min(stage + 1, laid[side].length - 1)];
      return event && !turned[side] ? events.indexOf(event) : events.length;
    };
    const shown = events.filter((event, at) => !("side" in event) || at < firstHidden(event.side));
    const { moves: made, view } = playOut(before.view, shown);
    const partial = { step: after.step, moves: after.moves, made, turned, view };
    return { ...before, partial, whoWon: { ...before.whoWon, isSolved: false } };
  });
}
