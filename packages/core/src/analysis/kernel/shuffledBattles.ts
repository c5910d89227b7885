import type { Rules } from "../../game/rules.js";
import type { Queue } from "./queue.js";
import { endOfTie, gatherTie } from "./quickBattles.js";
import type { Shuffler } from "./shuffler.js";

/** Plays up to `most` battles, and returns how many it played. */
export type ShuffledBattles = (queueA: Queue, queueB: Queue, rules: Rules, most: number) => number;

/**
 * Like `createQuickBattles`, for rules that shuffle, under the pickups `winner-first` and
 * `shuffled`. It plays in runs that end with the shorter hand, and returns before a tie that
 * outlasts a run.
 */
export function createShuffledBattles(
  cardsA: Uint8Array,
  cardsB: Uint8Array,
  random: Shuffler,
): ShuffledBattles {
  return (queueA, queueB, { pickup, winnings, faceDown }, most) => {
    const a = cardsA;
    const b = cardsB;
    const isPickupShuffled = pickup === "shuffled";
    const arePrisonersShuffled = winnings === "shuffled-prisoners";
    let head = queueA.head | 0;
    let tailA = queueA.tail | 0;
    let tailB = queueB.tail | 0;
    let handEndA = queueA.handEnd | 0;
    let handEndB = queueB.handEnd | 0;
    let stop = (head + most) | 0;

    runs: while (head !== tailA && head !== tailB && head !== stop) {
      if (arePrisonersShuffled && head === handEndA) {
        random.shuffle(a, head, tailA);
        handEndA = tailA;
      }
      if (arePrisonersShuffled && head === handEndB) {
        random.shuffle(b, head, tailB);
        handEndB = tailB;
      }
      const shorter = arePrisonersShuffled ? Math.min(handEndA, handEndB) : Math.min(tailA, tailB);
      for (const end = Math.min(shorter, stop) | 0; head < end; head = (head + 1) | 0) {
        const x = a[head] as number;
        const y = b[head] as number;
        if (x !== y) {
          const own = isPickupShuffled ? random.placeInPair() : 0;
          a[(tailA + own) | 0] = x;
          a[(tailA + (own ^ 1)) | 0] = y;
          b[(tailB + own) | 0] = y;
          b[(tailB + (own ^ 1)) | 0] = x;
          const wonByA = ((y - x) >> 31) & 2;
          tailA = (tailA + wonByA) | 0;
          tailB = (tailB + 2 - wonByA) | 0;
          continue;
        }

        const last = endOfTie(a, b, head, faceDown, shorter);
        if (last >= shorter) break runs;
        const taken = gatherTie(a, b, head, last, tailA, tailB);
        const ifAWon = ((b[last] as number) - (a[last] as number)) >> 31;
        if (isPickupShuffled) {
          const tail = ifAWon ? tailA : tailB;
          random.shuffle(ifAWon ? a : b, tail, (tail + taken) | 0);
        }
        tailA = (tailA + (taken & ifAWon)) | 0;
        tailB = (tailB + (taken & ~ifAWon)) | 0;
        stop = (stop + last - head) | 0;
        head = last;
      }
    }

    queueA.advance(head, tailA);
    queueB.advance(head, tailB);
    queueA.handEnd = handEndA;
    queueB.handEnd = handEndB;
    return most - (stop - head);
  };
}
