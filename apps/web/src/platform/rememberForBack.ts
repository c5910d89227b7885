import { KEY_PREFIX } from "./storage";

/**
 * Stores the result of `read` when the visitor leaves, because Back may load the page from scratch.
 * @returns The stored value if the page was reached with Back or Forward, and otherwise null.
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

export function navigationType(): NavigationTimingType | undefined {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.type;
}
