import type { ControlsSnapshot } from "@guerra/core";
import { type ReactNode, useEffect, useState } from "react";
import { isRacing } from "./table";

interface DelayedProps {
  snapshot: ControlsSnapshot;
  /** How long after a step this part is drawn, in milliseconds. */
  by: number;
  /** Which steps it is drawn for. */
  when?: (step: number) => boolean;
  children: (snapshot: ControlsSnapshot) => ReactNode;
}

/**
 * At the fastest autoplay, a slow phone cannot redraw the whole table within one frame. So each
 * part but the cards follows the step by a frame or two of its own. At any other time it is exact.
 */
export function Delayed({ snapshot, by, when, children }: DelayedProps): ReactNode {
  const [shown, setShown] = useState(snapshot);
  const isLate = isRacing(snapshot);
  const isDue = isLate && (snapshot.view.ties > 0 || (when?.(snapshot.step) ?? true));
  if (!isLate && shown !== snapshot) setShown(snapshot);

  useEffect(() => {
    if (!isDue) return undefined;
    const timer = setTimeout(() => setShown(snapshot), by);
    return () => clearTimeout(timer);
  }, [snapshot, by, isDue]);

  return children(isLate ? shown : snapshot);
}
