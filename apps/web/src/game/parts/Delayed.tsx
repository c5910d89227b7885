import type { ControlsSnapshot } from "@guerra/core";
import { type ReactNode, useEffect, useState } from "react";
import { isRacing } from "../../platform/app";

/**
 * At the fastest autoplay, a slow phone cannot redraw the whole table within one frame. So each
 * part but the cards in play has its own delay in milliseconds, and some take turns.
 */
const TURNS = {
  piles: { delay: 34, isDue: () => true },
  side: { delay: 68, isDue: (step: number) => step % 2 === 0 },
  timeline: { delay: 68, isDue: (step: number) => step % 2 === 1 },
};

interface DelayedProps {
  part: keyof typeof TURNS;
  snapshot: ControlsSnapshot;
  children: ReactNode;
}

/** Draws a part in its turn at the fastest autoplay. At any other time it is exact. */
export function Delayed({ part, snapshot, children }: DelayedProps): ReactNode {
  // React skips an element that it has already drawn, so holding the old one costs nothing.
  const [held, setHeld] = useState<ReactNode>(null);
  const { delay, isDue } = TURNS[part];
  const isLate = isRacing(snapshot);
  const willDraw = isLate && (snapshot.view.ties > 0 || isDue(snapshot.step));
  if (!isLate && held) setHeld(null);

  useEffect(() => {
    if (!willDraw) return undefined;
    const timer = setTimeout(() => setHeld(children), delay);
    return () => clearTimeout(timer);
  }, [children, delay, willDraw]);

  return (isLate && held) || children;
}
