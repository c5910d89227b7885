import type { MatchSnapshot, Move, View } from "@guerra/core";
import { playSound } from "./sounds";
import type { Stage } from "./stage";

/** Enough copies to read as a stream of cards. */
const MOST_IN_A_STREAM = 14;

/** Acts out a step's moves in the order they happened. A `pace` of 1 is the slowest. */
export function actOut(stage: Stage, { moves, view, summary }: MatchSnapshot, pace: number): void {
  const ms = (milliseconds: number) => milliseconds * pace;
  const arriving = (pile: string) => moves.filter(({ to }) => to.pile === pile);
  const isFrom = ({ from }: Move, pile: string) => (from === "deck" ? from : from.pile) === pile;
  const cardOf = ({ card }: Move) => laidCard(stage, view, card);
  let time = 0;

  const streamed = moves.filter((move) => isFrom(move, "deck") || isFrom(move, "prisoners"));
  for (const [index, move] of streamed.slice(-MOST_IN_A_STREAM).entries()) {
    const to = stage.spotOf(move.to);
    const from = stage.spotOf(move.from);
    const start = new DOMRect(
      from.x + (from.width - to.width) / 2,
      from.y + (from.height - to.height) / 2,
      to.width,
      to.height,
    );
    const delay = ms(index * (move.from === "deck" ? 55 : 22));
    stage.fly(
      null,
      start,
      to,
      { delay, duration: ms(340) },
      move.from === "deck" ? { rotate: "180deg" } : { transform: "rotateY(180deg)" },
    );
    if (index % 2 === 0) playSound("land", delay);
    time = delay + ms(340);
  }
  for (const side of new Set(streamed.map(({ to }) => to.side))) {
    for (const part of [".card", ".edge"])
      stage.hideFor(stage.find(`[data-pile=${side}-hand] .stack > ${part}`), ms(330));
  }

  const next = { A: time, B: time + ms(70) };
  for (const move of arriving("combat")) {
    const card = cardOf(move);
    const delay = next[move.to.side];
    if (card) stage.arrive(card, stage.spotOf(move.from), { delay, duration: ms(380) });
    playSound("land", delay + ms(280));
    next[move.to.side] += ms(110);
    time = Math.max(time, delay + ms(380));
  }
  stage.hideFor(stage.find(".board .sign"), time);
  if (view.held > 0) playSound("tie", time);

  const taken = moves.filter((move) => isFrom(move, "combat"));
  if (taken[0]) {
    const start = time + ms(260);
    const gap = Math.min(70, 400 / taken.length);
    const to = stage.spotOf(taken[0].to);
    for (const [index, move] of taken.entries()) {
      const card = cardOf(move);
      const timing = { delay: start + ms(index * gap), duration: ms(380) };
      // Cards that go under the hand fade into it.
      if (card)
        stage.fly(
          card,
          card.getBoundingClientRect(),
          to,
          timing,
          move.end === "bottom" ? { opacity: 0.1 } : {},
        );
      time = timing.delay + timing.duration;
    }
    playSound("sweep", start);
    const pile = `[data-pile=${taken[0].to.side}-prisoners] .stack`;
    stage.hideFor(stage.find(`${pile} > .card`), time);
    if (view.piles[taken[0].to.side].prisoners.length === taken.length)
      stage.hideFor(stage.find(`${pile} > .edge`), time);
  }

  if (summary && moves.length > 0) {
    const curtain = { delay: time + 250, duration: 300 };
    stage.animate(stage.find(".end"), [{ opacity: 0 }, { opacity: 1 }], curtain);
    stage.animate(
      stage.find(".board"),
      [{ visibility: "visible" }, { visibility: "visible" }],
      curtain,
    );
  }
}

function laidCard(stage: Stage, { laid }: View, code: string): HTMLElement | null {
  const side = laid.A.some(({ card }) => card === code) ? "A" : "B";
  const position = laid[side].findIndex(({ card }) => card === code) + 1;
  return stage.find(`.board [data-pile=${side}-combat] .card:nth-child(${position})`);
}
