import type { Baralho } from "../cards/baralho.js";
import type { GameEnded, Step } from "../game/events.js";
import { Game, type GameOptions } from "../game/game.js";
import type { Setup } from "../game/setup.js";
import { type BySide, bySide, SIDES } from "../game/sides.js";
import type { View } from "../view/table.js";
import { reduceView, viewOf } from "../view/view.js";

/** A step with the figures that a list of earlier battles shows beside it. */
export interface RecordedStep {
  /** The step's number. 0 is the deal. */
  readonly step: number;
  /** What happened. */
  readonly events: Step;
  /** The battle that it belongs to, or 0 for the deal. */
  readonly battle: number;
  /** Each side's total after it. */
  readonly totals: BySide<number>;
  /** How many ties the game has had, this step's included. */
  readonly ties: number;
}

/** One point of the chart of the lead. */
export interface LeadPoint {
  /** The step that it stands for, ready for `seek`. */
  readonly step: number;
  /** That step's battle. */
  readonly battle: number;
  /** A's total minus B's. */
  readonly lead: number;
  /** Whether there was a tie since the point before. */
  readonly tie: boolean;
  /** The step of the first such tie, if there was one. */
  readonly tieStep?: number;
}

/** The timeline caches one view per this many steps, and computes the rest from the nearest. */
const STRETCH = 32;

/** One game, every step that its players have seen, and the table before each. */
export class Timeline {
  readonly setup: Setup;
  readonly #deal: () => Game;
  readonly #steps: RecordedStep[] = [];
  readonly #checkpoints: View[] = [viewOf([])];
  /** All the views of the stretch last visited, so that stepping back or forward is cheap. */
  #stretch = { start: 0, views: this.#checkpoints.slice() };
  /** The step at which each side had the most cards. */
  readonly #peaks = { A: 0, B: 0 };
  #game: Game;
  /** A step played ahead but not yet recorded, to show part of it or to see if it is the last. */
  #peeked: Step | undefined;

  constructor(options: GameOptions, baralho: Baralho) {
    this.#game = new Game(options, baralho);
    this.setup = this.#game.setup;
    this.#deal = () => new Game({ ...this.setup, names: options.names }, baralho);
    this.#record(this.#game.steps.flat());
  }

  get steps(): readonly RecordedStep[] {
    return this.#steps;
  }

  get latest(): number {
    return this.#steps.length - 1;
  }

  get result(): GameEnded | null {
    return this.#peeked ? null : this.#game.result;
  }

  get isOver(): boolean {
    return this.result !== null;
  }

  at(step: number): RecordedStep {
    const recorded = this.#steps[step];
    if (!recorded) throw new RangeError(`Step ${step} has not been recorded.`);
    return recorded;
  }

  /** A step's events. It may be the next one, which then stays unrecorded. */
  peek(step: number): Step {
    if (step <= this.latest) return this.at(step).events;
    this.#peeked ??= this.#game.step();
    return this.#peeked;
  }

  step(): void {
    this.#record(this.peek(this.latest + 1));
    this.#peeked = undefined;
  }

  stop(): void {
    if (this.#peeked) {
      // A game cannot undo a step, so replay it without the peeked one.
      this.#game = this.#deal();
      for (let step = 0; step < this.latest; step++) this.#game.step();
      this.#peeked = undefined;
    }
    this.#record(this.#game.stop());
  }

  /** The table just before a step, which may be the next one. */
  viewBefore(step: number): View {
    const nearest = Math.min(Math.floor(step / STRETCH), this.#checkpoints.length - 1);
    if (nearest * STRETCH !== this.#stretch.start) this.#startStretch(nearest);
    for (;;) {
      const { start, views } = this.#stretch;
      const known = views[step - start];
      if (known) return known;
      const view = this.at(start + views.length - 1).events.reduce(
        reduceView,
        views.at(-1) as View,
      );
      if (views.length < STRETCH) views.push(view);
      else this.#startStretch(this.#checkpoints.push(view) - 1);
    }
  }

  /**
   * Evenly spaced steps from the deal to the latest, but with each side's largest lead among them.
   * The cost does not grow with the game.
   */
  sampleLead(most: number): LeadPoint[] {
    const gaps = Math.min(most - 1, this.latest);
    const steps = Array.from({ length: gaps + 1 }, (_, index) =>
      Math.round((index * this.latest) / Math.max(gaps, 1)),
    );
    const peaks = Object.values(this.#peaks);
    for (const peak of peaks.filter((step) => !steps.includes(step))) {
      const spare = steps.slice(1, -1).filter((step) => !peaks.includes(step));
      const [nearest] = spare.sort((one, other) => Math.abs(one - peak) - Math.abs(other - peak));
      if (nearest !== undefined) steps[steps.indexOf(nearest)] = peak;
    }
    let before = this.at(0);
    return steps
      .sort((one, other) => one - other)
      .map((sampled) => {
        const recorded = this.at(sampled);
        const { step, battle, totals } = recorded;
        const tie = recorded.ties > before.ties;
        const point = {
          step,
          battle,
          lead: totals.A - totals.B,
          tie,
          ...(tie && { tieStep: this.#firstTieAfter(before) }),
        };
        before = recorded;
        return point;
      });
  }

  /**
   * The caller knows that there is a later tie. About one step in fifteen ties, so it is never far.
   */
  #firstTieAfter({ step, ties }: RecordedStep): number {
    let next = step + 1;
    while (this.at(next).ties === ties) next++;
    return next;
  }

  #startStretch(checkpoint: number): void {
    const views = this.#checkpoints.slice(checkpoint, checkpoint + 1);
    this.#stretch = { start: checkpoint * STRETCH, views };
  }

  #record(events: Step): void {
    let { battle, totals, ties } = this.#steps.at(-1) ?? {
      battle: 0,
      totals: { A: 0, B: 0 },
      ties: 0,
    };
    for (const event of events) {
      if (event.type === "game-started") totals = bySide((side) => event.hands[side].length);
      else if (event.type === "battle-started") battle = event.battle;
      else if (event.type === "battle-tied") ties++;
      else if (event.type === "battle-won") totals = event.totals;
    }
    this.#steps.push({
      step: this.#steps.length,
      events: Object.freeze(events),
      battle,
      totals,
      ties,
    });
    for (const side of SIDES)
      if (totals[side] > this.at(this.#peaks[side]).totals[side]) this.#peaks[side] = this.latest;
  }
}
