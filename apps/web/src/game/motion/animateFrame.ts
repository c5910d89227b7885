import { SIDES, type View } from "@guerra/core";
import { winningsPile } from "@guerra/core/frontend";
import type { CardMover } from "./cardMover";
import { FLIGHT_MS, type Frame } from "./frames";
import type * as sounds from "./sounds";

/**
 * Animates one frame: the last battle's cards go to its winner, and then the new cards are played.
 */
export function animateFrame(
  mover: CardMover,
  { table, swept, flights, pace }: Frame,
  playSound: typeof sounds.playSound,
): void {
  const timing = (start: number, length = FLIGHT_MS) => ({
    delay: start * pace,
    duration: length * pace,
  });
  // Measure every card before starting any animation, because moving cards would give wrong
  // positions.
  const animations: (() => void)[] = [];

  function sweep({ lastBattle, rules }: View): void {
    if (!lastBattle) return;
    const to = { side: lastBattle.winner, pile: winningsPile(rules) };
    const cards = mover.findAll("[data-part=swept] > *");
    const spread = Math.min(25, 120 / cards.length);
    for (const [index, card] of cards.entries()) {
      animations.push(
        mover.send(
          card,
          to,
          timing(index * spread, FLIGHT_MS * 0.9),
          to.pile === "hand" ? { opacity: 0 } : {},
        ),
      );
    }
    if (to.pile === "prisoners") animations.push(mover.hideTopCard(to, timing(0, FLIGHT_MS * 0.9)));
    playSound("sweep", 0);
  }

  if (swept) sweep(swept);
  // These card backs fly to a hand, in the deal or when prisoners are turned over.
  const backs = mover.findAll("[data-part=stream] > *");
  for (const { card, from, to, start } of flights) {
    if (to.pile === "hand") {
      const back = backs.pop();
      if (back) animations.push(mover.carry(back, from, to, timing(start)));
    } else if (from !== "deck") {
      const index = table.laid[to.side].findIndex((laid) => laid.card === card);
      const element = mover.findAll(`[data-pile=${to.side}-combat] [data-part=fan] > *`)[index];
      const isVisibleWhileWaiting = !flights.some(
        (other) => other.to.side === to.side && other.to.pile === "hand",
      );
      if (element)
        animations.push(mover.bring(element, from, timing(start), { isVisibleWhileWaiting }));
    }
    playSound("land", (start + FLIGHT_MS * 0.6) * pace);
  }
  for (const side of SIDES) {
    const first = flights.find(({ to }) => to.side === side && to.pile === "hand");
    if (first) animations.push(mover.hideTopCard(first.to, timing(0, first.start + FLIGHT_MS)));
  }
  for (const animate of animations) animate();
}
