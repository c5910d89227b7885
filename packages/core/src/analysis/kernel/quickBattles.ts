import type { Queue } from "./queue.js";

/** Plays up to `most` battles, and returns how many it played. */
export type QuickBattles = (queueA: Queue, queueB: Queue, faceDown: number, most: number) => number;

/**
 * The loop where a simulation spends its time: ordinary battles under `winner-first`, which all
 * three presets use. It returns before any battle that needs `anyBattle`, such as a tie in which a
 * side runs short, and after one that leaves a side with no cards.
 *
 * Each of these choices made it measurably faster:
 * - Who wins is a coin toss, so branching on it would be mispredicted half the time. The cards are
 *   written behind both queues, each side's own first, and only the winner's tail moves.
 * - Both sides play at the same pace, so one `head` serves both.
 * - The plain battle is written out twice, as V8 checks for interrupts on each turn of a loop.
 * - `| 0` keeps the sums in 32 bits, which removes the checks for overflow.
 * - The arrays are arguments of a function that is called once. V8 then compiles their addresses in
 *   as constants; read from a field or a module variable, the loop takes twice as long.
 */
export function createQuickBattles(cardsA: Uint8Array, cardsB: Uint8Array): QuickBattles {
  return (queueA, queueB, faceDown, most) => {
    const a = cardsA;
    const b = cardsB;
    let head = queueA.head | 0;
    let tailA = queueA.tail | 0;
    let tailB = queueB.tail | 0;
    // The battles left are `stop - head`. A tie uses extra cards, so it moves `stop` too.
    let stop = (head + most) | 0;

    while (head !== tailA && head !== tailB && head !== stop) {
      const x = a[head] as number;
      const y = b[head] as number;
      if (x !== y) {
        a[tailA] = x;
        a[(tailA + 1) | 0] = y;
        b[tailB] = y;
        b[(tailB + 1) | 0] = x;
        const wonByA = ((y - x) >> 31) & 2;
        tailA = (tailA + wonByA) | 0;
        tailB = (tailB + 2 - wonByA) | 0;
        head = (head + 1) | 0;

        if (head === tailA || head === tailB || head === stop) break;
        const nextX = a[head] as number;
        const nextY = b[head] as number;
        if (nextX === nextY) continue;
        a[tailA] = nextX;
        a[(tailA + 1) | 0] = nextY;
        b[tailB] = nextY;
        b[(tailB + 1) | 0] = nextX;
        const nextWonByA = ((nextY - nextX) >> 31) & 2;
        tailA = (tailA + nextWonByA) | 0;
        tailB = (tailB + 2 - nextWonByA) | 0;
        head = (head + 1) | 0;
        continue;
      }

      const shorter = (tailB + ((tailA - tailB) & ((tailA - tailB) >> 31))) | 0;
      const last = endOfTie(a, b, head, faceDown, shorter);
      if (last >= shorter) break;
      const taken = gatherTie(a, b, head, last, tailA, tailB);
      const ifAWon = ((b[last] as number) - (a[last] as number)) >> 31;
      tailA = (tailA + (taken & ifAWon)) | 0;
      tailB = (tailB + (taken & ~ifAWon)) | 0;
      stop = (stop + last - head) | 0;
      head = (last + 1) | 0;
    }

    queueA.advance(head, tailA);
    queueB.advance(head, tailB);
    return most - (stop - head);
  };
}

/** Returns the index of the cards that break the tie at `head`, or at least `limit` if none do. */
export function endOfTie(
  a: Uint8Array,
  b: Uint8Array,
  head: number,
  faceDown: number,
  limit: number,
): number {
  let last = head;
  do last = (last + faceDown + 1) | 0;
  while (last < limit && a[last] === b[last]);
  return last;
}

/**
 * Writes a tie's cards behind both queues, as each side would gather them, and returns how many
 * they are.
 */
export function gatherTie(
  a: Uint8Array,
  b: Uint8Array,
  head: number,
  last: number,
  tailA: number,
  tailB: number,
): number {
  let taken = 0;
  for (let laid = last; laid >= head; laid = (laid - 1) | 0) {
    const ownOfA = a[laid] as number;
    const ownOfB = b[laid] as number;
    a[(tailA + taken) | 0] = ownOfA;
    a[(tailA + taken + 1) | 0] = ownOfB;
    b[(tailB + taken) | 0] = ownOfB;
    b[(tailB + taken + 1) | 0] = ownOfA;
    taken = (taken + 2) | 0;
  }
  return taken;
}
