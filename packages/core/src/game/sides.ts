/** One of the two sides of the table. */
export type Side = "A" | "B";

/** One value for each side. */
export type BySide<T> = { readonly A: T; readonly B: T };

/** Both sides, in the order in which they play. */
export const SIDES: readonly Side[] = /* @__PURE__ */ Object.freeze(["A", "B"]);

/** Builds a value for each side, A first. */
export function bySide<T>(make: (side: Side) => T): BySide<T> {
  return Object.freeze({ A: make("A"), B: make("B") });
}

export function opponentOf(side: Side): Side {
  return side === "A" ? "B" : "A";
}

/** The side with the higher number, or null if they are level. */
export function sideAhead({ A, B }: BySide<number>): Side | null {
  if (A === B) return null;
  return A > B ? "A" : "B";
}
