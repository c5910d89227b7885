import type { Action } from "../text/action.js";
import { normalizeKey, PLAY_KEYS } from "./keymap.js";
import type { AppSnapshot, TableSnapshot } from "./snapshot.js";
import { actionsIn } from "./table/actions.js";

/**
 * A key, named as the DOM's `KeyboardEvent.key` names it, or the place of a tap or click, in CSS
 * pixels.
 */
export type Press = string | { readonly x: number; readonly y: number };

/** What a press asks for. `open` is dealing or resuming a game. */
export type Intent = Action | "open";

/** A held key's first repeat comes after up to 660 ms. */
const WAIT_MS = 700;
const DOUBLE_TAP_MS = 250;
/** The pause that tells a player who has seen the result from one who is still playing. */
const RESULT_PAUSE_MS = { key: 2000, tap: 2500 };

/** Two taps closer than this, the width of a button, count as the same press. */
const SAME_PLACE_PX = 44;
const TAPS_REMEMBERED = 8;

/** These answer a question, end a game or leave the screen. */
const FINAL: readonly Intent[] = [
  "open",
  "end",
  "stop",
  "quit",
  ...actionsIn("guess", "question", "result"),
];
const TURNS: readonly Intent[] = actionsIn("turn");
const PLAYS: readonly Intent[] = ["play", ...TURNS];

/**
 * Tells which presses were meant for the previous screen. People double-tap, hold keys and tap in a
 * rhythm, so the press that opens a question or a result is often followed by more.
 */
export class Debounce {
  readonly #now: () => number;
  #watched: { readonly press: Press; at: number } | undefined;
  /** The latest taps that played the game, oldest first. */
  #taps: { readonly press: Press; readonly intent: Intent; at: number }[] = [];
  #lastPress: Press | undefined;
  #praisedAt = Number.NEGATIVE_INFINITY;
  /** When the result came up, or last had a key too soon. With no result, it is long ago. */
  #resultAt = Number.NEGATIVE_INFINITY;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Records a press, and returns whether to ignore what it asks for. */
  blocks(intent: Intent, press: Press, { screen }: AppSnapshot): boolean {
    const isTap = typeof press === "object";
    const isEarly = !isTap && this.#since(this.#resultAt) < RESULT_PAUSE_MS.key;
    const isRepeated = this.isRepeated(press);
    if (intent === "playAgain" && isEarly && PLAY_KEYS.includes(press)) return true;
    if (FINAL.includes(intent)) return isRepeated;
    // The keys 1 and 2 both answer "Who won?" and turn a card.
    if (!isTap) return isRepeated && TURNS.includes(intent) && !!tableOf(screen)?.whoWon.isSolved;
    if (!PLAYS.includes(intent)) return isRepeated && intent === "inside";
    const isDoubleTap =
      TURNS.includes(intent) &&
      this.#taps.some((tap) => tap.intent === intent && this.#since(tap.at) < DOUBLE_TAP_MS);
    return isDoubleTap || this.#since(this.#praisedAt) < WAIT_MS;
  }

  /** Notes what a press did. If it opened a screen or a question, its repeats are watched. */
  performed(intent: Intent, press: Press, before: AppSnapshot, after: AppSnapshot): void {
    const earlier = identifyScreen(before);
    if (identifyScreen(after).some((part, index) => part !== earlier[index])) this.watch(press);
    const isGuess = actionsIn("guess").some((guess) => guess === intent);
    if (isGuess && tableOf(after.screen)?.whoWon.isSolved) this.#praisedAt = this.#now();
    if (typeof press === "object" && (isGuess || PLAYS.includes(intent)))
      this.#taps = [...this.#taps, { press, intent, at: this.#now() }].slice(-TAPS_REMEMBERED);
  }

  /** Notes a change of screen that may not have come from a press here. */
  follow(before: AppSnapshot, after: AppSnapshot): void {
    const [earlier, table] = [tableOf(before.screen), tableOf(after.screen)];
    if (table?.summary !== earlier?.summary) this.showResult(!!table?.summary);
    // A question from another device can come up in the middle of a player's rhythm.
    if (table?.remote && table.asking && !earlier?.asking && this.#lastPress)
      this.watch(this.#lastPress);
  }

  /** Starts the pause before a result accepts the presses that played the game, or cancels it. */
  showResult(isShown: boolean): void {
    this.#resultAt = isShown ? this.#now() : Number.NEGATIVE_INFINITY;
  }

  /** Starts watching the press that has just opened a screen or a question. */
  watch(press: Press): void {
    this.#watched = { press, at: this.#now() };
  }

  release(): void {
    this.#watched = undefined;
    this.showResult(false);
  }

  /** Records a press, and returns whether it was meant for the previous screen. */
  isRepeated(press: Press): boolean {
    this.#lastPress = press;
    const isKey = typeof press === "string";
    if (isKey && this.#since(this.#resultAt) < RESULT_PAUSE_MS.key) this.showResult(true);
    if (this.#isSteadyTap(press)) return true;

    const watched = this.#watched;
    if (!watched || !isSame(watched.press, press) || this.#since(watched.at) >= WAIT_MS)
      return false;
    // A terminal cannot tell a held key from a pressed one, so each repeat restarts the wait.
    if (isKey) watched.at = this.#now();
    return true;
  }

  /** Whether a tap on a result lands where the game was played, and keeps up that rhythm. */
  #isSteadyTap(press: Press): boolean {
    const last = this.#taps.at(-1);
    if (!last || !Number.isFinite(this.#resultAt)) return false;
    const isInPlace = this.#taps.some((tap) => isSame(tap.press, press));
    if (!isInPlace || this.#since(last.at) >= RESULT_PAUSE_MS.tap) return false;
    last.at = this.#now();
    return true;
  }

  /** If the clock has been put back, an earlier time counts as long ago. */
  #since(time: number): number {
    return Math.abs(this.#now() - time);
  }
}

export function tableOf(screen: AppSnapshot["screen"]): TableSnapshot | undefined {
  return screen.name === "table" ? screen.table : undefined;
}

function identifyScreen({ screen }: AppSnapshot): unknown[] {
  if (screen.name !== "table") return [screen.name];
  const { setup, asking, isAskingToEnd, summary, whoWon, showing } = screen.table;
  return [setup, asking, isAskingToEnd, summary, whoWon.isAsking, showing.inside];
}

function isSame(one: Press, other: Press): boolean {
  if (typeof one === "string")
    return typeof other === "string" && normalizeKey(one) === normalizeKey(other);
  return typeof other !== "string" && Math.hypot(one.x - other.x, one.y - other.y) < SAME_PLACE_PX;
}
