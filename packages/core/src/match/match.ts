import { Baralho } from "../cards/baralho.js";
import { checkChoice, checkInteger } from "../checks.js";
import { GameOverError, InvalidInputError } from "../errors.js";
import { checkPlayers, checkScore, type Player, playerNames, type Score } from "../game/players.js";
import { fastForward, type SavedMatch } from "../game/replay.js";
import type { SetupOptions } from "../game/setup.js";
import { type BySide, SIDES, type Side } from "../game/sides.js";
import { type LeadPoint, sampleLead } from "./leadChart.js";
import { Listeners } from "./listeners.js";
import { firstGameOf, type MatchOptions } from "./matchOptions.js";
import { Playback } from "./playback.js";
import type { Command, MatchSnapshot } from "./snapshot.js";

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
  #playback: Playback;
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
    this.#playback = this.#deal(replay.setup);
    const { recording } = this.#playback;
    fastForward(recording, replay, "invalid-option");
    this.#playback.seek(recording.latest);
    this.#snapshot = this.#takeSnapshot();
  }

  /** Calls `listener` once after each command, until the returned function is called. */
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  /** The match as it is now. It stays the same object until something changes. */
  readonly getSnapshot = (): MatchSnapshot => this.#snapshot;

  /** Plays a step or, after going back, walks forward over one that was played. */
  advance(): void {
    this.#run("advance", () => this.#playback.advance());
  }

  /** Advances to the end, or to the next tie: with none left, to just before the last step. */
  skipTo(target: "tie" | "end"): void {
    checkChoice(target, ["tie", "end"], { code: "invalid-command", field: "skipTo" });
    if (target === "tie") this.#run("skipToTie", () => this.#playback.skipToTie());
    else this.#run("skipToEnd", () => this.#playback.skipToEnd());
  }

  /** Moves the cursor to a step from 0 to `latestStep`. It never changes the game. */
  seek(step: number): void {
    const { step: cursor, latestStep } = this.#snapshot;
    checkInteger(step, { min: 0, max: latestStep }, { code: "invalid-command", field: "step" });
    if (step === cursor) return;
    this.#run(step < cursor ? "back" : "forward", () => this.#playback.seek(step));
  }

  /** Returns to the latest step and ends the game there, without asking. */
  stop(): void {
    this.#run("stop", () => this.#ask([]));
  }

  /** Returns to the latest step and asks each person in turn to stop. The computer agrees. */
  askToStop(): void {
    const people = SIDES.filter((side) => this.#players[side].kind === "person");
    this.#run("stop", () => this.#ask(people));
  }

  /** Answers for the side in `asking`. One no lets the game go on; the last yes stops it. */
  answer(agrees: boolean): void {
    this.#run("answer", () => {
      if (agrees) this.#ask(this.#toAsk.slice(1));
      else this.#toAsk = [];
    });
  }

  /** After a game, starts another with the same players and rules and a random deal. */
  playAgain(): void {
    const { rules } = this.#snapshot.setup;
    this.#run("playAgain", () => this.#nextGame({ rules }, { replayed: false }));
  }

  /** After a game, deals the same cards again. That game does not score. */
  replayDeal(): void {
    this.#run("replayDeal", () => this.#nextGame(this.#snapshot.setup, { replayed: true }));
  }

  /** The lead from the deal to the latest step, as at most `points` points, 2 or more. */
  leadChart(points: number): LeadPoint[] {
    checkInteger(points, { min: 2, max: 2 ** 32 }, { code: "invalid-option", field: "points" });
    return sampleLead(this.#playback.recording, points);
  }

  /** What it takes to come back to the latest step, for `writeSave` or another `Match`. */
  toSaved(): SavedMatch {
    const { setup, latest, result } = this.#playback.recording;
    const stopped = result?.reason === "stopped";
    return {
      players: this.#players,
      replay: { setup, step: stopped ? latest - 1 : latest, stopped },
      score: this.#earlierScore,
      replayed: this.#replayed,
    };
  }

  #run(command: Command, change: () => void): void {
    if (!this.#snapshot.can[command]) throw this.#refusalOf(command);
    change();
    this.#snapshot = this.#takeSnapshot();
    this.#listeners.notify();
  }

  #refusalOf(command: Command): Error {
    const { result } = this.#playback.recording;
    if (result && NEEDS_LIVE_GAME.includes(command)) return new GameOverError(result.battles);
    return new InvalidInputError(
      "invalid-command",
      { problem: "command-closed", command },
      `${command} is not open now. Check the snapshot's "can" first.`,
    );
  }

  #ask(sides: readonly Side[]): void {
    const { recording } = this.#playback;
    this.#toAsk = sides;
    if (sides.length === 0) recording.stop();
    this.#playback.seek(recording.latest);
  }

  #deal(setup: SetupOptions): Playback {
    return new Playback({ ...setup, names: playerNames(this.#players) }, this.#baralho);
  }

  #nextGame(setup: SetupOptions, { replayed }: { replayed: boolean }): void {
    this.#earlierScore = this.#score();
    this.#replayed = replayed;
    this.#playback = this.#deal(setup);
  }

  /** Derived, never added to, so no amount of going back can score a game twice. */
  #score(): Score {
    const { result } = this.#playback.recording;
    if (!result || this.#replayed) return this.#earlierScore;
    const column = result.winner ?? "draws";
    return { ...this.#earlierScore, [column]: this.#earlierScore[column] + 1 };
  }

  #takeSnapshot(): MatchSnapshot {
    const scene = this.#playback.scene();
    const { isOver } = this.#playback.recording;
    const asking = this.#toAsk[0] ?? null;
    const advance = !asking && !this.#playback.isAtEnd;
    return {
      ...scene,
      players: this.#players,
      score: this.#score(),
      replayed: this.#replayed,
      asking,
      can: {
        advance,
        back: !asking && scene.step > 0,
        forward: scene.isPast,
        skipToTie: advance && !scene.noTiesLeft,
        skipToEnd: advance,
        stop: !asking && !isOver,
        answer: asking !== null,
        playAgain: isOver,
        replayDeal: isOver,
      },
    };
  }
}
