/** Each side's chance of winning, and the chance that neither does. They add up to 1. */
export type Odds = { readonly A: number; readonly B: number; readonly noWinner: number };
