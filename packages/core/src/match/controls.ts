import type { Action } from "../game/actions.js";
import type { Odds } from "../game/odds.js";
import type { Speed } from "../game/speed.js";
import type { View } from "../view/table.js";
import { Autoplay, type AutoplayOptions } from "./autoplay.js";
import { type KeyContext, meaningsOf } from "./keymap.js";
import { Listeners } from "./listeners.js";
import type { Match } from "./match.js";
import { OddsFeed } from "./oddsFeed.js";
import type { MatchSnapshot } from "./snapshot.js";

/** How {@link Controls} start. */
export interface ControlsOptions extends AutoplayOptions {
  /** Has a worker call `odds` of `@guerra/core/analysis`. Without it, `odds` is never open. */
  readonly askOdds?: ((view: View) => Promise<Odds | null>) | undefined;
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
  readonly #oddsFeed: OddsFeed | undefined;
  readonly #listeners = new Listeners();
  #showing: ControlsSnapshot["showing"] = { inside: false, odds: false, help: false };
  #snapshot: ControlsSnapshot;

  /** Takes charge of a match. Autoplay starts paused. */
  constructor(match: Match, { askOdds, ...options }: ControlsOptions = {}) {
    this.match = match;
    this.#autoplay = new Autoplay(match, options);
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
    const { match } = this;
    const { step, latestStep, speed, autoplaying } = this.#snapshot;
    const effects: { readonly [Name in Action]?: () => void } = {
      play: () => match.advance(),
      back: () => match.seek(step - 1),
      forward: () => match.seek(step + 1),
      first: () => match.seek(0),
      latest: () => match.seek(latestStep),
      autoplay: () => (autoplaying ? this.pause() : this.#autoplay.start()),
      slower: () => this.#setSpeed(speed - 1),
      faster: () => this.#setSpeed(speed + 1),
      nextTie: () => match.skipTo("tie"),
      end: () => match.skipTo("end"),
      stop: () => match.askToStop(),
      yes: () => match.answer(true),
      no: () => match.answer(false),
      inside: () => this.#toggle("inside"),
      odds: () => this.#toggle("odds"),
      help: () => this.#toggle("help"),
      playAgain: () => match.playAgain(),
      replayDeal: () => match.replayDeal(),
    };
    effects[action]?.();
  }

  /** Pauses autoplay. Call it on leaving the table, so that no timer is left behind. */
  pause(): void {
    this.#autoplay.pause();
  }

  #setSpeed(speed: number): void {
    this.#autoplay.speed = speed as Speed;
  }

  #toggle(panel: keyof ControlsSnapshot["showing"]): void {
    if (panel === "help") this.pause();
    this.#showing = { ...this.#showing, [panel]: !this.#showing[panel] };
    this.#publish();
  }

  #publish(): void {
    const { view } = this.match.getSnapshot();
    this.#oddsFeed?.follow(this.#showing.odds && view.held === 0 && !view.result ? view : null);
    this.#snapshot = this.#takeSnapshot();
    this.#listeners.notify();
  }

  #takeSnapshot(): ControlsSnapshot {
    const snapshot = this.match.getSnapshot();
    const { can } = snapshot;
    const { speed, isRunning } = this.#autoplay;
    const free = !this.#showing.help && !can.answer;
    return {
      ...snapshot,
      autoplaying: isRunning,
      speed,
      showing: this.#showing,
      odds: this.#oddsFeed?.odds ?? null,
      open: {
        play: free && can.advance,
        back: free && can.back,
        forward: free && can.forward,
        first: free && can.back,
        latest: free && can.forward,
        autoplay: free && can.advance,
        slower: free && speed > 1,
        faster: free && speed < 4,
        nextTie: free && can.skipToTie,
        end: free && can.skipToEnd,
        stop: free && can.stop,
        yes: can.answer,
        no: can.answer,
        inside: free,
        odds: free && this.#oddsFeed !== undefined,
        help: !can.answer,
        playAgain: free && can.playAgain,
        replayDeal: free && can.replayDeal,
        change: free,
        language: true,
        quit: true,
      },
    };
  }
}
