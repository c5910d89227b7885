import { type CardCode, CartaBaralho } from "../../cards/cartaBaralho.js";
import type { PileName, Piles } from "../../game/jogador.js";
import { type BySide, bySide, opponentOf, type Side } from "../../game/sides.js";
import type { MatchSnapshot } from "../../match/snapshot.js";
import type { Move } from "../../view/moves.js";
import type { TableCard } from "../../view/table.js";

/** The stacks between two operations. */
export interface Stacks {
  /** The step that the operations belong to. */
  readonly step: number;
  /** All of that step's operations, in order. */
  readonly moves: readonly Move[];
  /** Those that have been made. */
  readonly made: readonly Move[];
  /** The one made last, or null before the first. */
  readonly last: Move | null;
  /** All six piles, top first. */
  readonly piles: BySide<Piles<CardCode>>;
  /**
   * The cards outside the six piles, next first: the rest of the deck, or cards that were popped
   * into a list to be shuffled or sorted, and are not yet pushed.
   */
  readonly waiting: {
    readonly in: "deck" | "shuffled" | "sorted";
    readonly cards: readonly CardCode[];
  } | null;
  /**
   * Each prisoner's number in capture order, from 1. It keeps the number until the whole pile has
   * been turned over.
   */
  readonly takenAs: ReadonlyMap<CardCode, number>;
  /**
   * Once this step's cards have tied and there are too few left for a war: the two cards, and the
   * side that forfeits, or null if the game is a draw.
   */
  readonly shortTie: { readonly cards: BySide<CardCode>; readonly loser: Side | null } | null;
}

/** The stacks at a match's cursor, which may be after any operation of a step. */
export function stacksAt({
  partial,
  ...whole
}: Pick<MatchSnapshot, "step" | "view" | "moves" | "partial">): Stacks {
  const { step, moves, view } = partial ?? whole;
  const made = partial?.made ?? moves;
  const last = made.at(-1) ?? null;
  const waiting = waitingAfter(moves, made.length - 1, view.rules.pickup === "shuffled");
  const lying = (pile: readonly TableCard[]) =>
    pile.map(({ card }) => card).filter((card) => !waiting?.cards.includes(card));
  const piles = bySide((side) => {
    const { hand, prisoners, combat } = view.piles[side];
    return { hand: lying(hand), prisoners: lying(prisoners), combat: lying(combat) };
  });
  const numbered = (topFirst: readonly CardCode[]) =>
    topFirst.map((card, depth) => [card, topFirst.length - depth] as const);
  const turning =
    last && pileName(last.from) === "prisoners" ? turnedOver(moves, last.to.side) : [];
  const takenAs = new Map([turning, piles.A.prisoners, piles.B.prisoners].flatMap(numbered));
  const shortTie = findShortTie(moves, made, view.result !== null);
  return { step, moves, made, last, piles, waiting, takenAs, shortTie };
}

function findShortTie(
  moves: readonly Move[],
  made: readonly Move[],
  isOver: boolean,
): Stacks["shortTie"] {
  const { A, B } = bySide((side) =>
    made.find(({ to, faceUp }) => faceUp && to.side === side && to.pile === "combat"),
  );
  if (!A || !B || CartaBaralho.parse(A.card).rank !== CartaBaralho.parse(B.card).rank) return null;
  const cards = { A: A.card, B: B.card };
  // A tie ends its step, unless the cards go on to the winner of a forfeit.
  const lastPlace = moves.at(-1)?.to;
  if (lastPlace && lastPlace.pile !== "combat") return { cards, loser: opponentOf(lastPlace.side) };
  return isOver ? { cards, loser: null } : null;
}

function waitingAfter(
  moves: readonly Move[],
  current: number,
  isPickupShuffled: boolean,
): Stacks["waiting"] {
  const rest = moves.slice(current + 1);
  if (moves[0]?.from === "deck")
    return rest.length > 0 ? { in: "deck", cards: rest.map(({ card }) => card) } : null;
  const last = moves[current];
  if (!last?.reordered) return null;
  const end = rest.findIndex(
    ({ reordered, from }) => !reordered || pileName(from) !== pileName(last.from),
  );
  const cards = rest.slice(0, end < 0 ? undefined : end).map(({ card }) => card);
  const isShuffled = isPickupShuffled || pileName(last.from) === "prisoners";
  return cards.length > 0 ? { in: isShuffled ? "shuffled" : "sorted", cards } : null;
}

/** The prisoners that a side turns over in this step, top first, unless they are shuffled. */
function turnedOver(moves: readonly Move[], side: Side): CardCode[] {
  return moves
    .filter(
      ({ from, to, reordered }) => pileName(from) === "prisoners" && to.side === side && !reordered,
    )
    .map(({ card }) => card);
}

export function pileName(place: Move["from"]): PileName | "deck" {
  return place === "deck" ? place : place.pile;
}
