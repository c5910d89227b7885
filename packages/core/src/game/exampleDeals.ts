import { CartaBaralho } from "../cards/cartaBaralho.js";
import type { Hands } from "./setup.js";

/** The name of one of the example deals. More may be added. */
export type ExampleName = "double-tie" | "forfeit" | "endless" | "four-aces";

/** A small deal that demonstrates one situation. Play it with no battle limit. */
export interface ExampleDeal {
  /** Its key in `labelsFor(language).examples`. */
  readonly name: ExampleName;
  /** Both hands, top first. */
  readonly hands: Hands;
}

/** The deals that a start screen offers. Each shows its situation under Guerra and Batalha. */
export function exampleDeals(): ExampleDeal[] {
  const cardsWhere = (isAce: boolean) =>
    CartaBaralho.ALL.filter(({ rank }) => (rank === "A") === isAce).map(({ code }) => code);
  return [
    { name: "double-tie", hands: { A: ["7C", "10D", "KS"], B: ["7S", "10H", "2D"] } },
    { name: "forfeit", hands: { A: ["3C", "9D"], B: ["QS", "9H", "4D"] } },
    { name: "endless", hands: { A: ["6C", "4H"], B: ["3D", "5S", "2C"] } },
    { name: "four-aces", hands: { A: cardsWhere(true), B: cardsWhere(false) } },
  ];
}
