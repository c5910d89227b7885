import type { TableSnapshot } from "@guerra/core/frontend";
import { type ReactNode, useEffect, useState } from "react";
import { isFastestAutoplay } from "../../platform/app";
import { frameClock } from "../../platform/frameClock";

/**
 * At the fastest autoplay, a slow phone cannot redraw the whole table on every step. So the cards
 * in play are drawn at once, and these parts take turns in a later frame, with steps between.
 */
const TURNS = ["piles", "side", null, "piles", "timeline", null] as const;
const IN_TURN_MS = 25;
/** Longer than a step lasts, so only the pause at a tie lets the other parts catch up. */
const OUT_OF_TURN_MS = { piles: 170, side: 220, timeline: 270 };

interface DelayedProps {
  part: keyof typeof OUT_OF_TURN_MS;
  snapshot: TableSnapshot;
  children: ReactNode;
}

/** Draws a part in its turn at the fastest autoplay. At any other time it is exact. */
export function Delayed({ part, snapshot, children }: DelayedProps): ReactNode {
  // React skips an element that it has already drawn, so holding the old one costs nothing.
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
