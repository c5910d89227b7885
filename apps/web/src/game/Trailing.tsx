import type { ControlsSnapshot } from "@guerra/core";
import { type ReactNode, useEffect, useState } from "react";
import { isRacing } from "./table";

interface TrailingProps {
  snapshot: ControlsSnapshot;
  /** How long after a step this part is drawn, in milliseconds. */
  by: number;
  /** Which steps it is drawn for. */
  when?: (step: number) => boolean;
  children: (snapshot: ControlsSnapshot) => ReactNode;
}

/**
 * At the fastest autoplay, a slow phone cannot redraw the whole table within one frame. So each
 * part but the cards trails the step by a frame or two of its own. At any other time it is exact.
 */
export function Trailing({ snapshot, by, when, children }: TrailingProps): ReactNode {
  const [shown, setShown] = useState(snapshot);
  const trails = isRacing(snapshot);
  const isDue = trails && (snapshot.view.ties > 0 || (when?.(snapshot.step) ?? true));
  if (!trails && shown !== snapshot) setShown(snapshot);

  useEffect(() => {
    if (!isDue) return undefined;
    const timer = setTimeout(() => setShown(snapshot), by);
    return () => clearTimeout(timer);
  }, [snapshot, by, isDue]);

  return children(trails ? shown : snapshot);
}
