import { Autoplay, type AutoplayOptions, type Speed } from "../match/autoplay.js";
import { madeInOrder } from "../match/cursor.js";
import { Listeners } from "../match/listeners.js";
import type { Match } from "../match/match.js";
import type { MatchSnapshot } from "../match/snapshot.js";
import type { Action } from "../text/action.js";
import type { Odds, View } from "../view/table.js";
import { ACTIONS, byAction, type KeyContext, meaningsOf, type Panel } from "./actions.js";
import { OddsFeed } from "./oddsFeed.js";
import { WhoWon, type WhoWonState } from "./whoWon.js";

/** How {@link Controls} start. */
export interface ControlsOptions extends AutoplayOptions {
  /** Has a worker call `odds` of `@guerra/core/analysis`. Without it, `odds` is never open. */
  readonly askOdds?: ((view: View) => Promise<Odds | null>) | undefined;
  /** Whether to ask "Who won?" after each flip. Autoplay, skips and forfeits never ask. */
  readonly whoWon?: boolean | undefined;
  /**
   * Whether the front end draws the stacks after any one operation, as `stacksAt` gives them. Then,
   * while they show, `nextMove` and `previousMove` are open and autoplay goes a move at a time.
   */
  readonly byMoves?: boolean | undefined;
}

/** A match's snapshot, with what the player has switched on. */
export interface ControlsSnapshot extends MatchSnapshot {
  /** Whether the game is playing itself. */
  readonly autoplaying: boolean;
  /** The speed of autoplay. */
  readonly speed: Speed;
  /** Which of the optional panels are showing. */
  readonly showing: { readonly inside: boolean; readonly odds: boolean; readonly help: boolean };
  /** The latest odds, while they are showing. Null in a tie, and until the first arrive. */
  readonly odds: Odds | null;
  /** Whether the latest odds could not be worked out. The next step tries again. */
  readonly oddsFailed: boolean;
  /** The question "Who won?", and its tally. */
  readonly whoWon: WhoWonState;
  /** Which actions would do something now. */
  readonly open: { readonly [Name in Action]: boolean };
}

/**
 * The keys and buttons of a full front end, on top of a {@link Match} and an {@link Autoplay}.
 * Where a match throws, these ignore: a player may press anything at any time.
 */
export class Controls {
  /** The match being played. */
  readonly match: Match;
  readonly #autoplay: Autoplay;
  readonly #whoWon: WhoWon;
  readonly #oddsFeed: OddsFeed | undefined;
  readonly #listeners = new Listeners();
  readonly #byMoves: boolean;
  #asksWhoWon: boolean;
  #showing: ControlsSnapshot["showing"] = { inside: false, odds: false, help: false };
  #snapshot: ControlsSnapshot;

  /** Takes charge of a match. Autoplay starts paused. */
  constructor(
    match: Match,
    { askOdds, whoWon = false, byMoves = false, ...options }: ControlsOptions = {},
  ) {
    this.match = match;
    this.#autoplay = new Autoplay(match, options);
    // The stacks hide no card, so there is nothing to ask while they show.
    this.#whoWon = new WhoWon(match, () => this.#asksWhoWon && !this.#isByMoves);
    this.#asksWhoWon = whoWon;
    this.#byMoves = byMoves;
    this.#oddsFeed = askOdds && new OddsFeed(askOdds, () => this.#publish());
    this.#snapshot = this.#takeSnapshot();
    match.subscribe(() => this.#publish());
    this.#autoplay.subscribe(() => this.#publish());
  }

  /** Calls `listener` after each change, until the returned function is called. */
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  /** Everything to draw. It stays the same object until something changes. */
  readonly getSnapshot = (): ControlsSnapshot => this.#snapshot;

  /** The open action that a key stands for now, or null. Keys are named as in {@link KEYS}. */
  actionFor(key: string, context: KeyContext = {}): Action | null {
    const { open, showing, asking, view } = this.#snapshot;
    if (showing.help && !context.repeat && ["Escape", "Enter", " "].includes(key)) return "help";
    if (showing.inside && !showing.help && !asking && key === "Escape") return "inside";
    const action = meaningsOf(key, context).find((meaning) => open[meaning]) ?? null;
    // Enter means "play again" only where it no longer means "play".
    return action === "playAgain" && key === "Enter" && !view.result ? null : action;
  }

  /** Carries an action out, if it is open. */
  perform(action: Action): void {
    if (!this.#snapshot.open[action]) return;
    ACTIONS[action]?.run?.({
      ...this.#snapshot,
      match: this.match,
      autoplay: this.#autoplay,
      toggle: (panel) => this.#toggle(panel),
      // A tap in the midst of autoplay only hurries it on.
      turn: (sides) => (this.#autoplay.isRunning ? this.match.advance() : this.#whoWon.turn(sides)),
      guess: (guess) => {
        this.#whoWon.guess(guess);
        this.#publish();
      },
    });
  }

  /** Switches "Who won?" on or off. */
  askWhoWon(isOn: boolean): void {
    const wasAsking = this.#snapshot.whoWon.isAsking;
    this.#asksWhoWon = isOn;
    if (wasAsking && !isOn) this.match.advance();
    else this.#publish();
  }

  /** Pauses autoplay. Call it on leaving the table, so that no timer is left behind. */
  pause(): void {
    this.#autoplay.pause();
  }

  get #isByMoves(): boolean {
    return this.#byMoves && this.#showing.inside;
  }

  #toggle(panel: Panel): void {
    const wasByMoves = this.#isByMoves;
    this.#showing = { ...this.#showing, [panel]: !this.#showing[panel] };
    this.#autoplay.unit = this.#isByMoves ? "move" : "step";
    // The table has no words for half a step, and the stacks none for cards turned out of order.
    const { partial, step } = this.#snapshot;
    const canBeShown =
      !partial || (this.#isByMoves && madeInOrder(partial) === partial.made.length);
    if (wasByMoves !== this.#isByMoves && !canBeShown) this.match.seek(step);
    else this.#publish();
  }

  #publish(): void {
    const { view } = this.match.getSnapshot();
    this.#oddsFeed?.follow(this.#showing.odds && view.held === 0 && !view.result ? view : null);
    this.#snapshot = this.#takeSnapshot();
    this.#listeners.notify();
  }

  #takeSnapshot(): ControlsSnapshot {
    const snapshot = this.match.getSnapshot();
    const { can, players, partial } = snapshot;
    const whoWon = this.#whoWon.state;
    const { speed, isRunning } = this.#autoplay;
    const isFree = !this.#showing.help && !can.answer;
    const state = {
      can,
      players,
      partial,
      isGuessing: whoWon.isAsking,
      isByMoves: this.#isByMoves,
      speed,
      isFree,
      hasOdds: this.#oddsFeed !== undefined,
    };
    return {
      ...snapshot,
      autoplaying: isRunning,
      speed,
      showing: this.#showing,
      odds: this.#oddsFeed?.odds ?? null,
      whoWon,
      oddsFailed: this.#oddsFeed?.hasFailed ?? false,
      open: byAction(({ isOpen }) => isOpen(state)),
    };
  }
}
