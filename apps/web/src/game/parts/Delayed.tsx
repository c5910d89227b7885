import type { TableSnapshot } from "@guerra/core/frontend";
import { type ReactNode, useEffect, useState } from "react";
import { isFastestAutoplay } from "../../platform/app";
import { frameClock } from "../../platform/frameClock";

/**
 * At the fastest autoplay, a slow phone cannot redraw the whole table on every step. The combat
 * cards are drawn immediately, and these parts take turns in a later frame. The list says which part
 * each step redraws, and null is a step that redraws only the combat cards.
 */
const TURNS = ["piles", "side", null, "piles", "timeline", null] as const;
const IN_TURN_MS = 25;
/** These are longer than a step, so the other parts catch up only when autoplay pauses at a tie. */
const OUT_OF_TURN_MS = { piles: 170, side: 220, timeline: 270 };

interface DelayedProps {
  part: keyof typeof OUT_OF_TURN_MS;
  snapshot: TableSnapshot;
  children: ReactNode;
}

/** At the fastest autoplay, redraws its children only on their turn. Otherwise it adds no delay. */
export function Delayed({ part, snapshot, children }: DelayedProps): ReactNode {
  // React skips an element that it has already rendered, so returning the old one costs nothing.
  const [held, setHeld] = useState<ReactNode>(null);
  const isLate = isFastestAutoplay(snapshot);
  const delay = TURNS[snapshot.step % TURNS.length] === part ? IN_TURN_MS : OUT_OF_TURN_MS[part];
  if (!isLate && held) setHeld(null);

  useEffect(
    () => (isLate ? frameClock(() => setHeld(children), delay) : undefined),
    [children, delay, isLate],
  );

  return (isLate && held) || children;
}
