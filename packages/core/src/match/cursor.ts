import { checkChoice, checkInteger, checkKeys, wrongType } from "../checks.js";
import type { Step } from "../game/events.js";
import { bySide, SIDES, type Side } from "../game/sides.js";
import { playOut, selectTurns } from "../view/partialStep.js";
import { type Summary, summarize } from "../view/summary.js";
import type { MatchSnapshot, PartialStep } from "./snapshot.js";
import type { Timeline } from "./timeline.js";

const HISTORY_LENGTH = 40;

type CursorSnapshot = Omit<
  MatchSnapshot,
  "players" | "score" | "replayed" | "asking" | "agreed" | "can"
>;

/** Where a match's cursor is. With neither `made` nor `turned`, it is at the end of `step`. */
export interface CursorPlace {
  /**
   * A step, from 0. With `made` or `turned`, it is the one under way, and may not have been played
   * yet.
   */
  readonly step: number;
  /** How many of its moves have been made. */
  readonly made?: number;
  /** The sides that have turned their cards. */
  readonly turned?: readonly Side[];
}

/**
 * A position on a timeline: after a whole step, or partway through the next. The timeline records
 * only whole steps, so a partial step is never saved or scored.
 */
export class Cursor {
  readonly timeline: Timeline;
  #step: number;
  #partial: PartialStep | null = null;
  /** The moves made or the sides turned, while the cursor is inside a step. */
  #within: Omit<CursorPlace, "step"> = {};
  #haltedBeforeEnd: number | undefined;
  #summary: Summary | undefined;

  /** Starts at the latest step. */
  constructor(timeline: Timeline) {
    this.timeline = timeline;
    this.#step = timeline.latest;
  }

  get isAtEnd(): boolean {
    return this.timeline.isOver && this.#step === this.timeline.latest;
  }

  get place(): CursorPlace {
    return this.#partial ? { step: this.#partial.step, ...this.#within } : { step: this.#step };
  }

  /** Goes to a place that a caller gives, without playing any step. */
  goTo(place: CursorPlace): void {
    const source = (key: string) => ({ code: "invalid-option", field: `cursor${key}` }) as const;
    const { step, made, turned } = checkKeys(place, ["step", "made", "turned"], source(""));
    const { latest, isOver } = this.timeline;
    const isInside = made !== undefined || turned !== undefined;
    const range = { min: turned ? 1 : 0, max: latest + Number(isInside && !isOver) };
    const at = checkInteger(step, range, source(".step"));
    if (turned !== undefined) {
      if (!Array.isArray(turned)) throw wrongType(turned, "Side[]", source(".turned"));
      this.seek(at - 1);
      this.turn(turned.map((side) => checkChoice(side, SIDES, source(".turned"))));
    } else if (isInside)
      this.seekMove(at, checkInteger(made, { min: 0, max: this.movesIn(at) - 1 }, source(".made")));
    else this.seek(at);
  }

  /** Goes to the end of a step. If that is the next one, it is played. */
  seek(step: number): void {
    if (step > this.timeline.latest) this.timeline.step();
    this.#step = step;
    this.#partial = null;
  }

  advance(): void {
    this.seek(this.#nextStep());
  }

  skipToEnd(): void {
    while (!this.isAtEnd) this.advance();
  }

  /**
   * If no tie is left, stops one step before the end, so that the player still plays the ending.
   */
  skipToTie(): void {
    for (;;) {
      const next = this.timeline.peek(this.#nextStep());
      const isTie = has(next, "battle-tied");
      if (!isTie && has(next, "game-ended")) break;
      this.advance();
      if (isTie) return;
    }
    this.#haltedBeforeEnd = this.#step;
  }

  movesIn(step: number): number {
    return playOut(this.timeline.viewBefore(step), this.timeline.peek(step)).moves.length;
  }

  /** Goes to where `made` of a step's moves have been made. */
  seekMove(step: number, made: number): void {
    if (made >= this.movesIn(step)) this.seek(step);
    else this.#enter(step, { made });
  }

  nextMove(): void {
    this.seekMove(this.#nextStep(), (this.#partial ? madeInOrder(this.#partial) : 0) + 1);
  }

  previousMove(): void {
    const step = this.#partial?.step ?? this.#step;
    const made = this.#partial ? madeInOrder(this.#partial) : this.movesIn(step);
    // The view before a step's first move is the view after the previous step.
    if (made <= 1 && step > 0) this.seek(step - 1);
    else this.seekMove(step, made - 1);
  }

  /** Shows the part of the next step in which these sides turn their cards. */
  turn(sides: readonly Side[]): void {
    const step = this.#step + 1;
    const events = this.timeline.peek(step);
    // Stopping is a step too, but nobody turns a card in it.
    if (has(events, "card-played")) this.#enter(step, { turned: sides });
    else this.seek(step);
  }

  /** The part of the match's snapshot that depends on the cursor. */
  snapshot(): CursorSnapshot {
    const step = this.#step;
    const { setup, steps, latest } = this.timeline;
    const { events } = this.timeline.at(step);
    return {
      setup,
      step,
      latestStep: latest,
      isPast: step < latest,
      events,
      ...playOut(this.timeline.viewBefore(step), events),
      partial: this.#partial,
      history: steps.slice(Math.max(0, step + 1 - HISTORY_LENGTH), step + 1),
      summary: this.isAtEnd ? this.#summarize() : null,
      noTiesLeft: step === this.#haltedBeforeEnd,
    };
  }

  #nextStep(): number {
    return this.#partial?.step ?? this.#step + 1;
  }

  #enter(step: number, within: Omit<CursorPlace, "step">): void {
    const before = this.timeline.viewBefore(step);
    const events = this.timeline.peek(step);
    const { moves } = playOut(before, events);
    const shown = within.turned ? selectTurns(events, within.turned) : events;
    const { moves: made, view } = playOut(before, shown, within.made);
    const turned = bySide((side) =>
      made.some(({ to, faceUp }) => faceUp && to.side === side && to.pile === "combat"),
    );
    this.#step = Math.max(0, step - 1);
    this.#within = within;
    this.#partial = { step, moves, made, turned, view };
  }

  #summarize(): Summary {
    this.#summary ??= summarize(this.timeline.steps.map(({ events }) => events));
    return this.#summary;
  }
}

/**
 * Counts the moves made in the step's own order. It is less than `made.length` if a side turned
 * early.
 */
export function madeInOrder({ moves, made }: PartialStep): number {
  const skipped = made.findIndex(({ card }, index) => card !== moves[index]?.card);
  return skipped < 0 ? made.length : skipped;
}

function has(step: Step, type: Step[number]["type"]): boolean {
  return step.some((event) => event.type === type);
}
