import { Baralho } from "../cards/baralho.js";
import { checkChoice, checkInteger, checkKeys, invalidInput, wrongType } from "../checks.js";
import { GameOverError } from "../errors.js";
import { SETUP_KEYS, type SetupOptions } from "../game/setup.js";
import { type BySide, opponentOf, SIDES, type Side } from "../game/sides.js";
import type { InputProblem } from "../problems.js";
import * as english from "../text/en/errors.js";
import { Cursor } from "./cursor.js";
import { EventStream, type GameListener, type ListenOptions } from "./eventStream.js";
import { Listeners } from "./listeners.js";
import { type MatchOptions, type MatchState, resolveFirstGame } from "./matchOptions.js";
import {
  addToScore,
  checkPlayers,
  checkScore,
  type Player,
  playerNames,
  type Score,
} from "./players.js";
import { fastForward, type SavedMatch } from "./replay.js";
import type { Command, MatchSnapshot } from "./snapshot.js";
import { type LeadPoint, type RecordedStep, Timeline } from "./timeline.js";

const NEEDS_LIVE_GAME: readonly Command[] = ["advance", "skipToTie", "skipToEnd", "stop"];

type Reason = Extract<InputProblem, { problem: "command-closed" }>["reason"];

/**
 * The controller behind a front end: two players, their score, and a cursor over the current game.
 * It is synchronous. Listen with `onEvent` or draw `getSnapshot()`, and send the commands that the
 * snapshot's `can` lists.
 *
 * Any other command changes nothing. It throws {@link GameOverError} if it needs a game that has
 * ended, and {@link InvalidInputError} otherwise.
 */
export class Match {
  readonly #baralho = new Baralho();
  readonly #listeners = new Listeners();
  readonly #stream = new EventStream();
  readonly #players: BySide<Player>;
  #cursor: Cursor;
  #earlierScore: Score;
  #replayed: boolean;
  /** The person who is being asked whether to stop, and the other one if they have agreed. */
  #question: { readonly asking: Side; readonly agreed: Side | null } | null = null;
  /** How many of the current game's steps have gone out on the stream. */
  #stepsSent = 0;
  #snapshot: MatchSnapshot;

  /**
   * Deals a new game, or replays a saved game up to where it was left.
   * @throws {@link InvalidInputError} if an option is unknown or its value is rejected.
   */
  constructor(options: MatchOptions = {}) {
    const replay = resolveFirstGame(options);
    this.#players = checkPlayers(options.players);
    this.#earlierScore = checkScore(options.score);
    this.#replayed = options.replayed === true;
    const timeline = this.#deal(replay.setup);
    fastForward(timeline, replay, "invalid-option");
    this.#cursor = new Cursor(timeline);
    if (options.cursor !== undefined) this.#cursor.goTo(options.cursor);
    if (options.asking != null) this.#restoreQuestion(options.asking, options.agreed);
    this.#snapshot = this.#takeSnapshot();
    this.#sendNewEvents();
  }

  /**
   * Calls `listener` once after each command, until the returned function is called. If it throws,
   * the command still succeeds, and the error goes to `reportError` or the console.
   */
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  /**
   * Calls `listener` with the current game's events so far, and then with each new event, until the
   * returned function is called. An event is sent once, when its whole step is first played, so
   * skips drop nothing and going back sends nothing. The next game follows, from its
   * `game-started`. A listener may send commands, and one that throws is handled as in `subscribe`.
   */
  readonly onEvent = (listener: GameListener, options?: ListenOptions): (() => void) =>
    this.#stream.add(listener, options);

  /** The match as it is now. It stays the same object until something changes. */
  readonly getSnapshot = (): MatchSnapshot => this.#snapshot;

  /** Plays a step, or the rest of one. After going back, it moves forward over a recorded step. */
  advance(): void {
    this.#run("advance", "advance", () => this.#cursor.advance());
  }

  /** Advances to the end, or to the next tie: with none left, to just before the last step. */
  skipTo(target: "tie" | "end"): void {
    checkChoice(target, ["tie", "end"], { code: "invalid-command", field: "skipTo" });
    if (target === "tie") this.#run("skipTo", "skipToTie", () => this.#cursor.skipToTie());
    else this.#run("skipTo", "skipToEnd", () => this.#cursor.skipToEnd());
  }

  /** Moves the cursor to a step from 0 to `latestStep`. It never changes the game. */
  seek(step: number): void {
    const { step: cursor, latestStep, partial } = this.#snapshot;
    checkInteger(step, { min: 0, max: latestStep }, { code: "invalid-command", field: "step" });
    if (step === cursor && !partial) return;
    this.#moveCursor("seek", () => this.#cursor.seek(step));
  }

  /**
   * Moves the cursor to where `made` of a step's moves have been made. It never changes the game, so
   * it can enter the step after `latestStep`, but not finish it.
   */
  seekMove(step: number, made: number): void {
    const code = "invalid-command";
    const { latest, isOver } = this.#cursor.timeline;
    checkInteger(step, { min: 0, max: latest + Number(!isOver) }, { code, field: "step" });
    const max = this.#cursor.movesIn(step) - Number(step > latest);
    checkInteger(made, { min: 0, max }, { code, field: "move" });
    this.#moveCursor("seekMove", () => this.#cursor.seekMove(step, made));
  }

  /** Moves one card. The step counts as played after its last move. It needs `can.advance`. */
  nextMove(): void {
    this.#run("nextMove", "advance", () => this.#cursor.nextMove());
  }

  /** Undoes one card's move. It can cross steps, back to before the deal. */
  previousMove(): void {
    const { partial } = this.#snapshot;
    if (partial?.step === 0 && partial.made.length === 0)
      throw notPossible("previousMove", "at-start");
    this.#moveCursor("previousMove", () => this.#cursor.previousMove());
  }

  /**
   * Turns one side's card of the next step, with any that it lays face down first. The step is
   * played when both sides have turned. It needs `can.advance`.
   * @param options - With `wait`, the winner stays unknown even then, until `advance` is called.
   */
  turn(side: Side, options: { readonly wait?: boolean } = {}): void {
    const code = "invalid-command";
    checkChoice(side, SIDES, { code, field: "side" });
    const { wait } = checkKeys(options, ["wait"], { code, field: "options" });
    const turned = SIDES.filter((each) => each === side || this.#snapshot.partial?.turned[each]);
    const isWhole = turned.length === SIDES.length && !wait;
    this.#run("turn", "advance", () =>
      isWhole ? this.#cursor.advance() : this.#cursor.turn(turned),
    );
  }

  /** Returns to the latest step and ends the game there, without asking. */
  stop(): void {
    this.#run("stop", "stop", () => this.#ask(undefined, null));
  }

  /**
   * Returns to the latest step and asks each person in turn to stop. The computer always agrees.
   * @param side - Who wants to stop. That side has agreed already, so only the other is asked.
   */
  askToStop(side?: Side): void {
    if (side !== undefined) checkChoice(side, SIDES, { code: "invalid-command", field: "side" });
    const asking = this.#people().find((person) => person !== side);
    this.#run("askToStop", "stop", () => this.#ask(asking, side ?? null));
  }

  /**
   * Answers for the side in the snapshot's `asking`. One no lets the game go on; the last yes stops
   * it.
   * @param side - Who is answering. If given, it must be the side that is being asked.
   */
  answer(agrees: boolean, side?: Side): void {
    const code = "invalid-command";
    if (typeof agrees !== "boolean") throw wrongType(agrees, "boolean", { code, field: "answer" });
    if (!this.#question) throw notPossible("answer", "no-question");
    const { asking, agreed } = this.#question;
    if (side !== undefined && checkChoice(side, SIDES, { code, field: "side" }) !== asking)
      throw notPossible("answer", "other-side");
    const next = this.#people().find((person) => person !== asking && person !== agreed);
    if (agrees) this.#ask(next, asking);
    else this.#question = null;
    this.#publish();
  }

  /**
   * After a game, starts another with the same players, rules and deck, and a random deal.
   * @param changes - Other rules, another deck or a deal number.
   */
  playAgain(changes: SetupOptions = {}): void {
    checkKeys(changes, SETUP_KEYS, { code: "invalid-option", field: "changes" });
    const { rules, deck, ranks } = this.#snapshot.setup;
    this.#run("playAgain", "playAgain", () =>
      this.#nextGame({ rules, deck, ranks, ...changes }, { replayed: false }),
    );
  }

  /** After a game, deals the same cards again. That game does not score. */
  replayDeal(): void {
    this.#run("replayDeal", "replayDeal", () =>
      this.#nextGame(this.#snapshot.setup, { replayed: true }),
    );
  }

  /** The lead from the deal to the latest step, as at most `points` points, 2 or more. */
  leadChart(points: number): LeadPoint[] {
    checkInteger(points, { min: 2, max: 2 ** 32 }, { code: "invalid-option", field: "points" });
    return this.#cursor.timeline.sampleLead(points);
  }

  /** The latest step played, wherever the cursor is. */
  latest(): RecordedStep {
    const { timeline } = this.#cursor;
    return timeline.at(timeline.latest);
  }

  /** The data needed to restore the latest step, for `writeSave` or another `Match`. */
  toSaved(): SavedMatch {
    const { setup, latest, result } = this.#cursor.timeline;
    const stopped = result?.reason === "stopped";
    return {
      players: this.#players,
      replay: { setup, step: stopped ? latest - 1 : latest, stopped },
      score: this.#earlierScore,
      replayed: this.#replayed,
    };
  }

  /**
   * The whole match, with its cursor and any pending question, for a front end that keeps nothing
   * between messages: `new Match(JSON.parse(JSON.stringify(match)))` goes on exactly where this one
   * is.
   */
  toJSON(): MatchState {
    const { asking, agreed } = this.#snapshot;
    return { ...this.toSaved(), cursor: this.#cursor.place, asking, agreed };
  }

  #run(method: string, flag: Command, change: () => void): void {
    if (!this.#snapshot.can[flag]) throw this.#disabledError(method, flag);
    change();
    this.#publish();
  }

  /** While a question is open, the cursor stays at the latest step. */
  #moveCursor(method: string, move: () => void): void {
    if (this.#question) throw notPossible(method, "question");
    move();
    this.#publish();
  }

  #publish(): void {
    this.#snapshot = this.#takeSnapshot();
    this.#sendNewEvents();
    this.#listeners.notify();
  }

  #sendNewEvents(): void {
    const steps = this.#cursor.timeline.steps.slice(this.#stepsSent);
    this.#stepsSent += steps.length;
    this.#stream.emit(steps.flatMap(({ events }) => events));
  }

  #disabledError(method: string, flag: Command): Error {
    const { result } = this.#cursor.timeline;
    if (!NEEDS_LIVE_GAME.includes(flag)) return notPossible(method, "not-over");
    if (result) return new GameOverError(result.battles);
    return notPossible(method, this.#question ? "question" : "no-ties");
  }

  #people(): Side[] {
    return SIDES.filter((side) => this.#players[side].kind === "person");
  }

  #restoreQuestion(asking: Side, agreed: Side | null | undefined): void {
    const { result } = this.#cursor.timeline;
    if (result) throw new GameOverError(result.battles);
    const code = "invalid-option";
    checkChoice(asking, this.#people(), { code, field: "asking" });
    if (agreed != null) checkChoice(agreed, [opponentOf(asking)], { code, field: "agreed" });
    this.#ask(asking, agreed ?? (asking === this.#people()[0] ? null : opponentOf(asking)));
  }

  /** Asks a person whether to stop. If nobody is left to ask, it stops the game. */
  #ask(asking: Side | undefined, agreed: Side | null): void {
    const { timeline } = this.#cursor;
    this.#question = asking ? { asking, agreed } : null;
    if (!asking) timeline.stop();
    // Cards that were turned for the next step stay on the table.
    if (this.#cursor.place.step <= timeline.latest) this.#cursor.seek(timeline.latest);
  }

  #deal(setup: SetupOptions): Timeline {
    return new Timeline({ ...setup, names: playerNames(this.#players) }, this.#baralho);
  }

  #nextGame(setup: SetupOptions, { replayed }: { replayed: boolean }): void {
    const timeline = this.#deal(setup);
    this.#earlierScore = this.#score();
    this.#replayed = replayed;
    this.#stepsSent = 0;
    this.#cursor = new Cursor(timeline);
  }

  /** The score is computed, not accumulated, so going back cannot count a game twice. */
  #score(): Score {
    const { result } = this.#cursor.timeline;
    if (!result || this.#replayed || this.latest().battle === 0) return this.#earlierScore;
    return addToScore(this.#earlierScore, result.winner, 1);
  }

  #takeSnapshot(): MatchSnapshot {
    const atCursor = this.#cursor.snapshot();
    const { isOver } = this.#cursor.timeline;
    const { asking = null, agreed = null } = this.#question ?? {};
    const advance = !asking && !this.#cursor.isAtEnd;
    return {
      ...atCursor,
      players: this.#players,
      score: this.#score(),
      replayed: this.#replayed,
      asking,
      agreed,
      can: {
        advance,
        back: !asking && (atCursor.step > 0 || atCursor.partial?.step === 1),
        forward: atCursor.isPast,
        skipToTie: advance && !atCursor.noTiesLeft,
        skipToEnd: advance,
        stop: !asking && !isOver,
        answer: asking !== null,
        playAgain: isOver,
        replayDeal: isOver,
      },
    };
  }
}

function notPossible(command: string, reason: Reason): Error {
  const details = { problem: "command-closed", command, reason } as const;
  return invalidInput("invalid-command", details, english.commandDisabled);
}
