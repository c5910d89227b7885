import { type SavedGame, summarizeMatch } from "../../formats/savedGame.js";
import { Autoplay, type AutoplayOptions } from "../../match/autoplay.js";
import { madeInOrder } from "../../match/cursor.js";
import type { Match } from "../../match/match.js";
import type { MatchOptions } from "../../match/matchOptions.js";
import type { MatchSnapshot } from "../../match/snapshot.js";
import { reuse } from "../reuse.js";
import type { JobQueue } from "../simulation/jobQueue.js";
import type { Records } from "../storage/records.js";
import { enabledActions } from "./actions.js";
import { OddsFeed } from "./oddsFeed.js";
import { Scorekeeper } from "./scorekeeper.js";
import type { TableSnapshot } from "./tableSnapshot.js";
import { WhoWon } from "./whoWon.js";

/** Where a session's first game came from. A new game has none of these. */
export type Origin = Partial<
  Pick<SavedGame, "isFromLink" | "isPractice" | "hasMoved" | "whoWon">
> & {
  /** What "Play again" deals, if not another game with the same rules. */
  readonly rematch?: MatchOptions | undefined;
};

interface SessionOptions extends AutoplayOptions {
  readonly records: Records;
  readonly jobs: JobQueue | undefined;
  readonly asksWhoWon: boolean;
  readonly onChange: () => void;
}

/**
 * The match that is on screen, with its score, autoplay, panels and quiz. Actions work on these.
 */
export class Session {
  readonly match: Match;
  readonly autoplay: Autoplay;
  whoWon: WhoWon;
  readonly #origin: Origin & Pick<MatchSnapshot, "setup" | "latestStep">;
  readonly #scorekeeper: Scorekeeper | undefined;
  readonly #odds: OddsFeed | undefined;
  readonly #onChange: () => void;
  readonly #unsubscribe: () => void;
  #asksWhoWon: boolean;
  #isAskingToEnd = false;
  #showing: TableSnapshot["showing"] = { inside: false, odds: false, help: false };
  #snapshot: TableSnapshot;

  constructor(match: Match, origin: Origin, options: SessionOptions) {
    const { setup, latestStep } = match.getSnapshot();
    this.match = match;
    this.autoplay = new Autoplay(match, options);
    this.whoWon = new WhoWon(origin.whoWon);
    this.#origin = { ...origin, setup, latestStep };
    if (!origin.isPractice)
      this.#scorekeeper = new Scorekeeper(match, options.records, this.toSavedGame(0));
    this.#odds = options.jobs && new OddsFeed(options.jobs, () => this.changed());
    this.#asksWhoWon = options.asksWhoWon;
    this.#onChange = options.onChange;
    this.#snapshot = this.#takeSnapshot();
    this.#unsubscribe = match.subscribe(() => this.changed());
    this.autoplay.subscribe(() => this.changed());
  }

  /** It stays the same object until something changes. */
  get snapshot(): TableSnapshot {
    return this.#snapshot;
  }

  get rematch(): MatchOptions | undefined {
    return this.#origin.rematch;
  }

  /** There is no quiz in the workbench, which shows every card, or on a step already played. */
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

  setAskingToEnd(isAsking: boolean): void {
    this.#isAskingToEnd = isAsking;
    this.autoplay.pause();
    this.changed();
  }

  toggle(panel: keyof TableSnapshot["showing"]): void {
    this.#showing = { ...this.#showing, [panel]: !this.#showing[panel] };
    const { inside } = this.#showing;
    this.autoplay.unit = inside ? "move" : "step";
    // The table cannot show half a step, and the workbench cannot show cards turned out of
    // order.
    const { partial, step } = this.match.getSnapshot();
    const canBeShown = !partial || (inside && madeInOrder(partial) === partial.made.length);
    if (panel === "inside" && !canBeShown) this.match.seek(step);
    else this.changed();
  }

  changed(): void {
    const { view, setup } = this.match.getSnapshot();
    if (setup !== this.#snapshot.setup) this.whoWon = new WhoWon();
    this.#scorekeeper?.countIfEnded();
    this.#odds?.follow(this.#showing.odds && view.held === 0 && !view.result ? view : null);
    const after = this.#takeSnapshot();
    this.#snapshot = { ...after, score: reuse(this.#snapshot.score, after.score) };
    this.#onChange();
  }

  toSavedGame(at: number): SavedGame {
    const { setup, latestStep } = this.match.getSnapshot();
    const { hasMoved, isPractice, ...first } = this.#origin;
    const standing = summarizeMatch(this.match);
    return {
      saved: this.#scorekeeper?.toSaved() ?? this.match.toSaved(),
      whoWon: this.whoWon.tally,
      standing: { ...standing, score: this.#scorekeeper?.snapshot().score ?? standing.score },
      at,
      hasMoved: hasMoved === true || setup !== first.setup || latestStep !== first.latestStep,
      isFromLink: this.#isFromLink(),
      isPractice,
    };
  }

  close(): void {
    this.#unsubscribe();
    this.autoplay.dispose();
  }

  #isFromLink(): boolean {
    return (
      this.#origin.isFromLink === true && this.match.getSnapshot().setup === this.#origin.setup
    );
  }

  #takeSnapshot(): TableSnapshot {
    const match = this.match.getSnapshot();
    const state = {
      ...match,
      ...(this.#scorekeeper?.snapshot() ?? { record: null }),
      isFromLink: this.#isFromLink(),
      isAskingToEnd: this.#isAskingToEnd,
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
