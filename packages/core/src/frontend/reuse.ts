/** The earlier object if nothing in it has changed, so that a UI library can skip drawing it. */
export function reuse<T extends object>(before: T | undefined, after: T): T {
  const [old, now] = [Object.values(before ?? {}), Object.values(after)];
  const isSame = old.length === now.length && old.every((value, index) => value === now[index]);
  return before && isSame ? before : after;
}
