import type { Baralho } from "../cards/baralho.js";
import type { Step } from "../game/events.js";
import type { GameOptions } from "../game/game.js";
import { type Move, movesOf } from "../view/moves.js";
import { type Summary, summarize } from "../view/summary.js";
import { reduceView } from "../view/view.js";
import { Recording } from "./recording.js";
import type { MatchSnapshot } from "./snapshot.js";
import { ViewCache } from "./viewCache.js";

const HISTORY_LENGTH = 40;

type Scene = Omit<MatchSnapshot, "players" | "score" | "replayed" | "asking" | "can">;

/** A cursor over one recorded game. Moving past the latest step plays a new one. */
export class Playback {
  readonly recording: Recording;
  readonly #views: ViewCache;
  #cursor = 0;
  #haltedBeforeEnd: number | undefined;
  #summary: Summary | undefined;

  constructor(options: GameOptions, baralho: Baralho) {
    this.recording = new Recording(options, baralho);
    this.#views = new ViewCache(this.recording);
  }

  get isAtEnd(): boolean {
    return this.recording.isOver && this.#cursor === this.recording.latest;
  }

  seek(step: number): void {
    this.#cursor = step;
  }

  advance(): void {
    if (this.#cursor === this.recording.latest) this.recording.step();
    this.#cursor++;
  }

  skipToEnd(): void {
    while (!this.isAtEnd) this.advance();
  }

  /** With no tie left it halts one step from the end, so that the ending is still to be played. */
  skipToTie(): void {
    for (;;) {
      const next = this.recording.peek(this.#cursor + 1);
      const isTie = has(next, "battle-tied");
      if (!isTie && has(next, "game-ended")) break;
      this.advance();
      if (isTie) return;
    }
    this.#haltedBeforeEnd = this.#cursor;
  }

  /** What there is to see at the cursor. */
  scene(): Scene {
    const step = this.#cursor;
    const { setup, steps, latest } = this.recording;
    const { events } = this.recording.at(step);
    const moves: Move[] = [];
    let view = this.#views.before(step);
    for (const event of events) {
      moves.push(...movesOf(view, event));
      view = reduceView(view, event);
    }
    return {
      setup,
      step,
      latestStep: latest,
      isPast: step < latest,
      view,
      events,
      moves,
      history: steps.slice(Math.max(0, step + 1 - HISTORY_LENGTH), step + 1),
      summary: this.isAtEnd ? this.#summarize() : null,
      noTiesLeft: step === this.#haltedBeforeEnd,
    };
  }

  #summarize(): Summary {
    this.#summary ??= summarize(this.recording.steps.map(({ events }) => events));
    return this.#summary;
  }
}

function has(step: Step, type: Step[number]["type"]): boolean {
  return step.some((event) => event.type === type);
}
