import type { Pickup } from "../../game/rules.js";
import type { Queue } from "./queue.js";

/** Plays up to `most` battles, stopping short of any tie, and returns how many it played. */
export type UntiedBattles = (queueA: Queue, queueB: Queue, pickup: Pickup, most: number) => number;

/**
 * Like `createQuickBattles`, for the other fixed pickup orders. Those orders produce endless games,
 * whose cycles have few ties, so this loop leaves every tie to `anyBattle`.
 */
export function createUntiedBattles(cardsA: Uint8Array, cardsB: Uint8Array): UntiedBattles {
  return (queueA, queueB, pickup, most) => {
    const a = cardsA;
    const b = cardsB;
    // The place of the winner's own card in the pair. With no tie, it is also the highest card.
    const ownInA = pickup === "loser-first" ? 1 : 0;
    const ownInB = pickup === "highest-first" || pickup === "winner-pile" ? 0 : 1;
    const start = queueA.head | 0;
    let head = start;
    let tailA = queueA.tail | 0;
    let tailB = queueB.tail | 0;

    for (
      ;
      head !== tailA && head !== tailB && ((head - start) | 0) !== most;
      head = (head + 1) | 0
    ) {
      const x = a[head] as number;
      const y = b[head] as number;
      if (x === y) break;
      a[(tailA + ownInA) | 0] = x;
      a[(tailA + (ownInA ^ 1)) | 0] = y;
      b[(tailB + ownInB) | 0] = y;
      b[(tailB + (ownInB ^ 1)) | 0] = x;
      const wonByA = ((y - x) >> 31) & 2;
      tailA = (tailA + wonByA) | 0;
      tailB = (tailB + 2 - wonByA) | 0;
    }

    queueA.advance(head, tailA);
    queueB.advance(head, tailB);
    return head - start;
  };
}
