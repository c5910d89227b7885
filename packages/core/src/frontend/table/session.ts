import { Autoplay, type AutoplayOptions } from "../../match/autoplay.js";
import { madeInOrder } from "../../match/cursor.js";
import type { Match } from "../../match/match.js";
import type { JobQueue } from "../simulation/jobQueue.js";
import { enabledActions } from "./actions.js";
import { OddsFeed } from "./oddsFeed.js";
import type { TableSnapshot } from "./tableSnapshot.js";
import { WhoWon } from "./whoWon.js";

interface SessionOptions extends AutoplayOptions {
  readonly jobs: JobQueue | undefined;
  readonly asksWhoWon: boolean;
  readonly onChange: () => void;
}

/** The match that is on screen, with its autoplay, its panels and the quiz. Actions work on these. */
export class Session {
  readonly match: Match;
  readonly autoplay: Autoplay;
  readonly whoWon: WhoWon = new WhoWon();
  readonly #odds: OddsFeed | undefined;
  readonly #onChange: () => void;
  readonly #unsubscribe: () => void;
  #asksWhoWon: boolean;
  #showing: TableSnapshot["showing"] = { inside: false, odds: false, help: false };
  #snapshot: TableSnapshot | undefined;

  constructor(match: Match, { jobs, asksWhoWon, onChange, ...autoplayOptions }: SessionOptions) {
    this.match = match;
    this.autoplay = new Autoplay(match, autoplayOptions);
    this.#odds = jobs && new OddsFeed(jobs, () => this.changed());
    this.#asksWhoWon = asksWhoWon;
    this.#onChange = onChange;
    this.#unsubscribe = match.subscribe(() => this.changed());
    this.autoplay.subscribe(() => this.changed());
  }

  /** It stays the same object until something changes. */
  get snapshot(): TableSnapshot {
    this.#snapshot ??= this.#takeSnapshot();
    return this.#snapshot;
  }

  /** The stacks hide no card and the past has been seen, so neither has a question to ask. */
  get wouldAskWhoWon(): boolean {
    return this.#asksWhoWon && !this.#showing.inside && !this.match.getSnapshot().isPast;
  }

  /** Switching the quiz off plays a step that was waiting for an answer. */
  setAsksWhoWon(isOn: boolean): void {
    const { whoWon, can } = this.snapshot;
    this.#asksWhoWon = isOn;
    if (whoWon.isAsking && can.advance && !isOn) this.match.advance();
    else this.changed();
  }

  toggle(panel: keyof TableSnapshot["showing"]): void {
    this.#showing = { ...this.#showing, [panel]: !this.#showing[panel] };
    const { inside } = this.#showing;
    this.autoplay.unit = inside ? "move" : "step";
    // The table cannot show half a step, and the stacks cannot show cards turned out of order.
    const { partial, step } = this.match.getSnapshot();
    const canBeShown = !partial || (inside && madeInOrder(partial) === partial.made.length);
    if (panel === "inside" && !canBeShown) this.match.seek(step);
    else this.changed();
  }

  changed(): void {
    const { view } = this.match.getSnapshot();
    this.#odds?.follow(this.#showing.odds && view.held === 0 && !view.result ? view : null);
    this.#snapshot = undefined;
    this.#onChange();
  }

  close(): void {
    this.#unsubscribe();
    this.autoplay.dispose();
    // A match that could not be saved is reopened as it is, and must not come back with a question.
    if (this.match.getSnapshot().asking) this.match.answer(false);
  }

  #takeSnapshot(): TableSnapshot {
    const match = this.match.getSnapshot();
    const state = {
      ...match,
      autoplaying: this.autoplay.isRunning,
      speed: this.autoplay.speed,
      showing: this.#showing,
      odds: this.#odds?.odds ?? null,
      oddsFailed: this.#odds?.hasFailed ?? false,
      whoWon: this.whoWon.stateAt(match, this.wouldAskWhoWon),
    };
    return { ...state, open: enabledActions({ ...state, hasOdds: this.#odds !== undefined }) };
  }
}
