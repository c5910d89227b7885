import type { CardCode } from "../cards/cartaBaralho.js";
import type { BattleWon, GameEvent, PrisonersRecycled } from "../game/events.js";
import type { PileName } from "../game/jogador.js";
import type { Hands } from "../game/setup.js";
import { bySide, SIDES, type Side } from "../game/sides.js";
import type { View } from "./table.js";

/** One of the six piles. */
export type Place = { readonly side: Side; readonly pile: PileName };

/** One card's move: popped from one stack, and pushed on another or put under it. */
export interface Move {
  /** The card that moves. */
  readonly card: CardCode;
  /** The stack that it leaves. */
  readonly from: Place | "deck";
  /** The stack that it joins. */
  readonly to: Place;
  /** The end that it joins: `bottom` only when the rules put won cards under the hand. */
  readonly end: "top" | "bottom";
  /** How it lies when it arrives. */
  readonly faceUp: boolean;
  /** Present when the cards were all popped first, then shuffled or sorted before this push. */
  readonly reordered?: true;
}

/**
 * The stack operations behind an event, in the order in which the cards arrive.
 * @param view - The table just before the event.
 */
export function movesOf(view: View, event: GameEvent): Move[] {
  switch (event.type) {
    case "game-started":
      return dealing(event.hands);
    case "prisoners-recycled":
      return turningOver(view, event);
    case "card-played": {
      const { side, card, faceUp } = event;
      const [from, to] = [place(side, "hand"), place(side, "combat")];
      return [{ card, from, to, end: "top", faceUp }];
    }
    case "battle-won":
      return gathering(view, event);
    default:
      return [];
  }
}

function dealing(hands: Hands): Move[] {
  const moves: Move[] = [];
  for (let round = 1; round <= Math.max(hands.A.length, hands.B.length); round++) {
    for (const side of SIDES) {
      const card = hands[side].at(-round);
      const to = place(side, "hand");
      if (card) moves.push({ card, from: "deck", to, end: "top", faceUp: false });
    }
  }
  return moves;
}

function turningOver(view: View, { side, hand }: PrisonersRecycled): Move[] {
  const [from, to] = [place(side, "prisoners"), place(side, "hand")];
  const reordering = view.rules.winnings === "shuffled-prisoners" && { reordered: true as const };
  return hand
    .toReversed()
    .map((card) => ({ card, from, to, end: "top", faceUp: false, ...reordering }));
}

function gathering(view: View, { winner, cards }: BattleWon): Move[] {
  const goesUnder = view.rules.winnings === "bottom";
  const to = place(winner, goesUnder ? "hand" : "prisoners");
  const end = goesUnder ? "bottom" : "top";
  const combat = bySide((side) => view.piles[side].combat.map(({ card }) => card));
  const isInPopOrder = SIDES.every((side) =>
    cards
      .filter((card) => combat[side].includes(card))
      .every((card, at) => card === combat[side][at]),
  );
  return cards.map((card) => {
    const from = place(combat.A.includes(card) ? "A" : "B", "combat");
    return { card, from, to, end, faceUp: !goesUnder, ...(!isInPopOrder && { reordered: true }) };
  });
}

function place(side: Side, pile: PileName): Place {
  return { side, pile };
}
