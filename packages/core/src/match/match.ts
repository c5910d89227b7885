import { Baralho } from "../cards/baralho.js";
import { checkChoice, checkInteger, checkKeys, invalidInput, wrongType } from "../checks.js";
import { GameOverError } from "../errors.js";
import type { SetupOptions } from "../game/setup.js";
import { type BySide, SIDES, type Side } from "../game/sides.js";
import * as english from "../text/en/errors.js";
import { Cursor } from "./cursor.js";
import { Listeners } from "./listeners.js";
import { firstGameOf, type MatchOptions, type MatchState } from "./matchOptions.js";
import { checkPlayers, checkScore, type Player, playerNames, type Score } from "./players.js";
import { fastForward, type SavedMatch } from "./replay.js";
import type { Command, MatchSnapshot } from "./snapshot.js";
import { type LeadPoint, type RecordedStep, Timeline } from "./timeline.js";

const NEEDS_LIVE_GAME: readonly Command[] = ["advance", "skipToTie", "skipToEnd", "stop"];

/**
 * The controller behind a front end: two players, their score, and a cursor over the current
 * game. It is synchronous. Draw `getSnapshot()`, and send the commands that its `can` lists.
 *
 * A command that is not open changes nothing. It throws {@link GameOverError} if it needs a game
 * that has ended, and {@link InvalidInputError} otherwise.
 */
export class Match {
  readonly #baralho = new Baralho();
  readonly #listeners = new Listeners();
  readonly #players: BySide<Player>;
  #cursor: Cursor;
  #earlierScore: Score;
  #replayed: boolean;
  /** The people who have still to agree to a stop. */
  #toAsk: readonly Side[] = [];
  #snapshot: MatchSnapshot;

  /**
   * Seats the players and deals, or replays a saved game up to where it was left.
   * @throws {@link InvalidInputError} if an option is unknown or its value is refused.
   */
  constructor(options: MatchOptions = {}) {
    const replay = firstGameOf(options);
    this.#players = checkPlayers(options.players);
    this.#earlierScore = checkScore(options.score);
    this.#replayed = options.replayed === true;
    const timeline = this.#deal(replay.setup);
    fastForward(timeline, replay, "invalid-option");
    this.#cursor = new Cursor(timeline);
    if (options.cursor !== undefined) this.#cursor.goTo(options.cursor);
    if (options.asking != null) this.#askFrom(options.asking);
    this.#snapshot = this.#takeSnapshot();
  }

  /**
   * Calls `listener` once after each command, until the returned function is called. If it throws,
   * the command still succeeds, and the error goes to `reportError` or the console.
   */
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  /** The match as it is now. It stays the same object until something changes. */
  readonly getSnapshot = (): MatchSnapshot => this.#snapshot;

  /** Plays a step, or the rest of one. After going back, it walks over one that was played. */
  advance(): void {
    this.#run("advance", () => this.#cursor.advance());
  }

  /** Advances to the end, or to the next tie: with none left, to just before the last step. */
  skipTo(target: "tie" | "end"): void {
    checkChoice(target, ["tie", "end"], { code: "invalid-command", field: "skipTo" });
    if (target === "tie") this.#run("skipToTie", () => this.#cursor.skipToTie());
    else this.#run("skipToEnd", () => this.#cursor.skipToEnd());
  }

  /** Moves the cursor to a step from 0 to `latestStep`. It never changes the game. */
  seek(step: number): void {
    const { step: cursor, latestStep, partial } = this.#snapshot;
    checkInteger(step, { min: 0, max: latestStep }, { code: "invalid-command", field: "step" });
    if (step === cursor && !partial) return;
    this.#moveCursor(() => this.#cursor.seek(step));
  }

  /**
   * Moves the cursor to where `made` of a step's moves have been made. The step is one from 0 to
   * `latestStep`, so it never changes the game.
   */
  seekMove(step: number, made: number): void {
    const code = "invalid-command";
    checkInteger(step, { min: 0, max: this.#snapshot.latestStep }, { code, field: "step" });
    checkInteger(made, { min: 0, max: this.#cursor.movesIn(step) }, { code, field: "move" });
    this.#moveCursor(() => this.#cursor.seekMove(step, made));
  }

  /** Makes one card's trip. A step is played with its last one. Open when `advance` is. */
  nextMove(): void {
    this.#run("advance", () => this.#cursor.nextMove());
  }

  /** Takes one card's trip back, across steps, as far as the undealt deck. */
  previousMove(): void {
    const { partial } = this.#snapshot;
    if (partial?.step === 0 && partial.made.length === 0) throw this.#refusalOf("back");
    this.#moveCursor(() => this.#cursor.previousMove());
  }

  /**
   * Turns one side's card of the next step, with any that it lays face down first. The step is
   * played when both sides have turned. Open when `advance` is.
   * @param options - With `wait`, the winner stays unknown even then, until `advance` is called.
   */
  turn(side: Side, options: { readonly wait?: boolean } = {}): void {
    const code = "invalid-command";
    checkChoice(side, SIDES, { code, field: "side" });
    const { wait } = checkKeys(options, ["wait"], { code, field: "options" });
    const turned = SIDES.filter((each) => each === side || this.#snapshot.partial?.turned[each]);
    const isWhole = turned.length === SIDES.length && !wait;
    this.#run("advance", () => (isWhole ? this.#cursor.advance() : this.#cursor.turn(turned)));
  }

  /** Returns to the latest step and ends the game there, without asking. */
  stop(): void {
    this.#run("stop", () => this.#ask([]));
  }

  /** Returns to the latest step and asks each person in turn to stop. The computer agrees. */
  askToStop(): void {
    this.#run("stop", () => this.#ask(this.#people()));
  }

  /** Answers for the side in `asking`. One no lets the game go on; the last yes stops it. */
  answer(agrees: boolean): void {
    if (typeof agrees !== "boolean") {
      throw wrongType(agrees, "boolean", { code: "invalid-command", field: "answer" });
    }
    this.#run("answer", () => {
      if (agrees) this.#ask(this.#toAsk.slice(1));
      else this.#toAsk = [];
    });
  }

  /** After a game, starts another with the same players, rules and deck, and a random deal. */
  playAgain(): void {
    const { rules, deck } = this.#snapshot.setup;
    this.#run("playAgain", () => this.#nextGame({ rules, deck }, { replayed: false }));
  }

  /** After a game, deals the same cards again. That game does not score. */
  replayDeal(): void {
    this.#run("replayDeal", () => this.#nextGame(this.#snapshot.setup, { replayed: true }));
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

  /** What it takes to come back to the latest step, for `writeSave` or another `Match`. */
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
   * The whole match, with its cursor and any open question, for a front end that keeps nothing between
   * messages: `new Match(JSON.parse(JSON.stringify(match)))` goes on exactly where this one is.
   */
  toJSON(): MatchState {
    return { ...this.toSaved(), cursor: this.#cursor.place, asking: this.#snapshot.asking };
  }

  #run(command: Command, change: () => void): void {
    if (!this.#snapshot.can[command]) throw this.#refusalOf(command);
    change();
    this.#publish();
  }

  /** Only a question holds the cursor, and then at the latest step, so any move is a move back. */
  #moveCursor(move: () => void): void {
    if (this.#snapshot.asking) throw this.#refusalOf("back");
    move();
    this.#publish();
  }

  #publish(): void {
    this.#snapshot = this.#takeSnapshot();
    this.#listeners.notify();
  }

  #refusalOf(command: Command): Error {
    const { result } = this.#cursor.timeline;
    if (result && NEEDS_LIVE_GAME.includes(command)) return new GameOverError(result.battles);
    return invalidInput(
      "invalid-command",
      { problem: "command-closed", command },
      english.commandClosed,
    );
  }

  #people(): Side[] {
    return SIDES.filter((side) => this.#players[side].kind === "person");
  }

  #askFrom(side: Side): void {
    const { result } = this.#cursor.timeline;
    if (result) throw new GameOverError(result.battles);
    const people = this.#people();
    checkChoice(side, people, { code: "invalid-option", field: "asking" });
    this.#ask(people.slice(people.indexOf(side)));
  }

  #ask(sides: readonly Side[]): void {
    const { timeline } = this.#cursor;
    this.#toAsk = sides;
    if (sides.length === 0) timeline.stop();
    this.#cursor.seek(timeline.latest);
  }

  #deal(setup: SetupOptions): Timeline {
    return new Timeline({ ...setup, names: playerNames(this.#players) }, this.#baralho);
  }

  #nextGame(setup: SetupOptions, { replayed }: { replayed: boolean }): void {
    this.#earlierScore = this.#score();
    this.#replayed = replayed;
    this.#cursor = new Cursor(this.#deal(setup));
  }

  /** Derived, never added to, so no amount of going back can score a game twice. */
  #score(): Score {
    const { result } = this.#cursor.timeline;
    if (!result || this.#replayed) return this.#earlierScore;
    const column = result.winner ?? "draws";
    return { ...this.#earlierScore, [column]: this.#earlierScore[column] + 1 };
  }

  #takeSnapshot(): MatchSnapshot {
    const atCursor = this.#cursor.snapshot();
    const { isOver } = this.#cursor.timeline;
    const asking = this.#toAsk[0] ?? null;
    const advance = !asking && !this.#cursor.isAtEnd;
    return {
      ...atCursor,
      players: this.#players,
      score: this.#score(),
      replayed: this.#replayed,
      asking,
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
