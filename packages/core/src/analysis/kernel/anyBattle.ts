import type { Rules } from "../../game/rules.js";
import type { Queue } from "./queue.js";
import type { Shuffler } from "./shuffler.js";

/**
 * Plays one battle under any rules, including its ties. It follows `Game` step for step, and draws
 * from the generator in the same order.
 * @returns False if a tie could not be settled, which ends the game with no winner.
 */
export function anyBattle(a: Queue, b: Queue, rules: Rules, random: Shuffler): boolean {
  const startA = a.head;
  const startB = b.head;
  const shuffler = rules.winnings === "shuffled-prisoners" ? random : null;
  const needed = rules.shortTie === "last-card" ? 1 : rules.faceDown + 1;

  let lead = lay(a, 1, shuffler) - lay(b, 1, shuffler);
  while (lead === 0) {
    if (a.size < needed || b.size < needed) {
      if (rules.shortTie === "draw" || a.size === b.size) return false;
      // A forfeit takes the loser's last card and ends the game, so the order no longer matters.
      const loser = a.size < b.size ? a : b;
      loser.head = loser.tail;
      (loser === a ? b : a).tail += a.head - startA + b.head - startB;
      return true;
    }
    lay(a, Math.min(rules.faceDown, a.size - 1), shuffler);
    lay(b, Math.min(rules.faceDown, b.size - 1), shuffler);
    lead = lay(a, 1, shuffler) - lay(b, 1, shuffler);
  }

  const winner = lead > 0 ? a : b;
  const start = winner.tail;
  const { pickup } = rules;
  const isAFirst = pickup === "a-first" || lead > 0 === (pickup !== "loser-first");
  if (pickup === "as-laid") gatherAsLaid(winner, a, startA, b, startB);
  else {
    const gather = pickup === "a-first" || pickup === "winner-pile" ? gatherByPile : gatherInTurn;
    if (isAFirst) gather(winner, a, startA, b, startB);
    else gather(winner, b, startB, a, startA);
  }
  if (pickup === "highest-first") sortDown(winner.cards, start, winner.tail);
  if (pickup === "shuffled") random.shuffle(winner.cards, start, winner.tail);
  return true;
}

/** Lays some cards, and returns the strength of the last. */
function lay(queue: Queue, count: number, shuffler: Shuffler | null): number {
  let card = 0;
  for (let laid = 0; laid < count; laid++) {
    if (shuffler !== null) queue.refill(shuffler);
    card = queue.cards[queue.head++] as number;
  }
  return card;
}

/**
 * Moves the cards that two sides have laid, from `start` up to each one's head, behind the
 * winner's.
 */
type Gather = (
  winner: Queue,
  first: Queue,
  start: number,
  second: Queue,
  secondStart: number,
) => void;

const gatherByPile: Gather = (winner, first, start, second, secondStart) => {
  for (let at = start; at < first.head; at++) winner.take(first, at);
  for (let at = secondStart; at < second.head; at++) winner.take(second, at);
};

const gatherAsLaid: Gather = (winner, first, start, second, secondStart) => {
  for (let one = start, other = secondStart; one < first.head || other < second.head; ) {
    if (one < first.head) winner.take(first, one++);
    if (other < second.head) winner.take(second, other++);
  }
};

const gatherInTurn: Gather = (winner, first, start, second, secondStart) => {
  for (let one = first.head, other = second.head; one > start || other > secondStart; ) {
    if (one > start) winner.take(first, --one);
    if (other > secondStart) winner.take(second, --other);
  }
};

/** An insertion sort: there are usually two cards, and it allocates nothing. */
function sortDown(cards: Uint8Array, start: number, end: number): void {
  for (let next = start + 1; next < end; next++) {
    const card = cards[next] as number;
    let at = next;
    for (; at > start && (cards[at - 1] as number) < card; at--)
      cards[at] = cards[at - 1] as number;
    cards[at] = card;
  }
}
