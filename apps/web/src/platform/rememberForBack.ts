import { KEY_PREFIX } from "./storage";

/**
 * Stores what `read` gives when the visitor leaves this page, since a browser may load it afresh on Back.
 * @returns What was stored, if Back or Forward has just done so.
 */
export function rememberForBack<Place>(
  name: string,
  read: () => Place,
  signal: AbortSignal,
): Place | null {
  const key = `${KEY_PREFIX}place-in-${name}`;
  try {
    const stored = sessionStorage.getItem(key);
    addEventListener("pagehide", () => sessionStorage.setItem(key, JSON.stringify(read())), {
      signal,
    });
    return stored && navigationType() === "back_forward" ? JSON.parse(stored) : null;
  } catch {
    // Storage is blocked.
    return null;
  }
}

/** How this page was reached. */
export function navigationType(): NavigationTimingType | undefined {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.type;
}
