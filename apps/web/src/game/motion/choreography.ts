import { type MatchSnapshot, type Move, SIDES, type View } from "@guerra/core";
import type { playSound } from "./sounds";
import type { Stage } from "./stage";

/** Enough copies to read as a stream of cards. */
const MOST_IN_A_STREAM = 8;
const FLIGHT_MS = 380;

type PlaySound = typeof playSound;

/** Acts out a step's moves in the order they happened. A `pace` of 1 is the slowest. */
export function actOut(
  stage: Stage,
  { moves, view, summary }: MatchSnapshot,
  pace: number,
  play: PlaySound,
): void {
  const leaving = (...piles: string[]) =>
    moves.filter(({ from }) => piles.includes(from === "deck" ? from : from.pile));
  const scene = new Scene(stage, view, pace, play);
  scene.stream(leaving("deck", "prisoners"));
  scene.lay(leaving("hand"));
  scene.sweep(leaving("combat"));
  if (summary && moves.length > 0) scene.dropCurtain();
}

/** One step's animation. Each part starts when the one before has ended. */
class Scene {
  readonly #stage: Stage;
  readonly #view: View;
  readonly #pace: number;
  readonly #play: PlaySound;
  /** Each card in the battle and where it rests, measured before any of them starts to move. */
  readonly #laid = new Map<string, { element: HTMLElement; rests: DOMRect }>();
  #now = 0;

  constructor(stage: Stage, view: View, pace: number, play: PlaySound) {
    this.#stage = stage;
    this.#view = view;
    this.#pace = pace;
    this.#play = play;
    for (const side of SIDES) {
      for (const [index, { card }] of view.laid[side].entries()) {
        const element = stage.find(
          `.board [data-pile=${side}-combat] .card:nth-child(${index + 1})`,
        );
        if (element) this.#laid.set(card, { element, rests: element.getBoundingClientRect() });
      }
    }
  }

  /** The deal, or prisoners being turned over: a run of backs into each hand. */
  stream(moves: readonly Move[]): void {
    const start = this.#now;
    for (const side of SIDES) {
      const run = moves.filter(({ to }) => to.side === side).slice(0, MOST_IN_A_STREAM);
      for (const [index, { from, to }] of run.entries()) {
        const isDeal = from === "deck";
        const timing = this.#flightAt(
          start + (isDeal ? 110 * index + (side === "B" ? 55 : 0) : 30 * index),
        );
        const hand = this.#stage.spotOf(to);
        const turn = isDeal ? { rotate: "180deg" } : { transform: "rotateY(180deg)" };
        this.#stage.fly(null, sizedLike(hand, this.#stage.spotOf(from)), hand, timing, turn);
        if (index % 2 === 0) this.#play("land", timing.delay);
      }
      if (run.length > 0) this.#hideUntil(start + FLIGHT_MS, `[data-pile=${side}-hand] .stack`);
    }
  }

  lay(moves: readonly Move[]): void {
    if (moves.length === 0) return;
    const next = { A: this.#now, B: this.#now + 70 };
    for (const { card, from, to } of moves) {
      const timing = this.#flightAt(next[to.side]);
      const laid = this.#laid.get(card);
      if (laid) this.#stage.arrive(laid.element, this.#stage.spotOf(from), timing);
      this.#play("land", timing.delay + timing.duration * 0.7);
      next[to.side] += 110;
    }
    // The words would give the result away before the cards do.
    const shown = this.#now - FLIGHT_MS / 3;
    for (const spoiler of [".sign", ".caption", ".gain"]) this.#hideUntil(shown, spoiler);
    if (this.#view.held > 0) this.#play("tie", shown * this.#pace);
  }

  sweep(moves: readonly Move[]): void {
    const to = moves[0]?.to;
    if (!to) return;
    const start = this.#now + 260;
    const gap = Math.min(70, 400 / moves.length);
    const pile = this.#stage.spotOf(to);
    for (const [index, { card, end }] of moves.entries()) {
      const laid = this.#laid.get(card);
      // Cards that go under the hand fade into it.
      const arrival = end === "bottom" ? { opacity: 0.1 } : {};
      if (laid)
        this.#stage.fly(
          laid.element,
          laid.rests,
          pile,
          this.#flightAt(start + index * gap),
          arrival,
        );
    }
    this.#play("sweep", start * this.#pace);
    const stack = `[data-pile=${to.side}-prisoners] .stack`;
    this.#hideUntil(this.#now, `${stack} > .card`);
    if (this.#view.piles[to.side].prisoners.length === moves.length)
      this.#hideUntil(this.#now, `${stack} > .edge`);
  }

  /** Holds the end screen back until the last battle has been seen. */
  dropCurtain(): void {
    const timing = { delay: this.#now * this.#pace + 250, duration: 300 };
    this.#stage.animate(this.#stage.find(".end"), [{ opacity: 0 }, { opacity: 1 }], timing);
    this.#stage.animate(
      this.#stage.find(".board"),
      [{ visibility: "visible" }, { visibility: "visible" }],
      timing,
    );
  }

  #flightAt(start: number) {
    this.#now = Math.max(this.#now, start + FLIGHT_MS);
    return { delay: start * this.#pace, duration: FLIGHT_MS * this.#pace };
  }

  #hideUntil(time: number, selector: string): void {
    const timing = { delay: 0, duration: time * this.#pace };
    this.#stage.animate(
      this.#stage.find(`.board ${selector}`),
      [{ opacity: 0 }, { opacity: 0 }],
      timing,
    );
  }
}

function sizedLike({ width, height }: DOMRect, centre: DOMRect): DOMRect {
  return new DOMRect(
    centre.x + (centre.width - width) / 2,
    centre.y + (centre.height - height) / 2,
    width,
    height,
  );
}
