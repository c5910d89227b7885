import type { JobQueue } from "../../analysis/jobQueue.js";
import type { PairRecord } from "../../formats/records.js";
import { type SavedGame, summarizeMatch } from "../../formats/savedGame.js";
import type { GameEvent } from "../../game/events.js";
import { Autoplay, type AutoplayOptions } from "../../match/autoplay.js";
import { madeInOrder } from "../../match/cursor.js";
import type { Match } from "../../match/match.js";
import type { MatchOptions } from "../../match/matchOptions.js";
import { type AppSnapshot, reuse, type TableScreen, type TableSnapshot } from "../snapshot.js";
import { addResult, findRecord, gameId, importScore, withScoreOf } from "../storage/records.js";
import type { Slot } from "../storage/savedGames.js";
import type { Store } from "../storage/store.js";
import { enabledActions } from "./actions.js";
import { OddsFeed } from "./oddsFeed.js";
import { WhoWon } from "./whoWon.js";

/** Where a session's game came from. A new game has none of these. */
export interface Origin
  extends Partial<Pick<SavedGame, "isFromLink" | "isPractice" | "hasMoved" | "whoWon">> {
  /** What "Play again" deals, if not another game with the same rules. */
  readonly rematch?: MatchOptions | undefined;
}

interface SessionOptions extends AutoplayOptions {
  readonly slot: Slot;
  readonly records: Store["records"];
  readonly jobs: JobQueue | undefined;
  readonly now: () => number;
  readonly asksWhoWon: () => boolean;
  readonly onChange: () => void;
}

/** The match that is on screen, with its score, autoplay, panels and quiz. */
export class Session {
  readonly match: Match;
  readonly autoplay: Autoplay;
  readonly slot: Slot;
  /** The events that the model has yet to publish. */
  readonly newEvents: GameEvent[] = [];
  readonly origin: Origin;
  whoWon: WhoWon;
  isAskingToEnd = false;
  needsSaving: boolean;
  readonly #options: SessionOptions;
  readonly #odds: OddsFeed | undefined;
  readonly #subscriptions: (() => void)[];
  #showing: TableSnapshot["showing"] = { inside: false, odds: false, help: false };
  #record: PairRecord | null = null;
  /** Whether the record has counted this game already, in another tab or on an earlier day. */
  #isRepeat = false;
  #isFromLink: boolean;
  #hasMoved: boolean;

  constructor(match: Match, origin: Origin, options: SessionOptions) {
    this.match = match;
    this.autoplay = new Autoplay(match, options);
    this.slot = options.slot;
    this.needsSaving = options.slot.seen === null;
    this.origin = origin;
    this.whoWon = new WhoWon(origin.whoWon);
    this.#isFromLink = origin.isFromLink === true;
    this.#hasMoved = origin.hasMoved === true;
    this.#options = options;
    this.#odds = options.jobs && new OddsFeed(options.jobs, options.onChange);
    const opened = this.toSavedGame();
    options.records.update((book) => importScore(book, opened));
    this.#refresh();
    const { setup, players, can } = match.getSnapshot();
    this.#isRepeat = !can.playAgain && !!this.#record?.games.includes(gameId(setup, players));

    // A new listener first receives the events so far, which have been scored and saved already.
    let isNew = false;
    this.#subscriptions = [
      match.onEvent((event) => {
        this.newEvents.push(event);
        if (isNew) this.#handle(event);
      }),
      match.subscribe(() => this.#refresh()),
      match.subscribe(options.onChange),
      this.autoplay.subscribe(options.onChange),
    ];
    isNew = true;
  }

  /** There is no quiz in the workbench, which shows every card, or on a step already played. */
  get wouldAskWhoWon(): boolean {
    return this.#options.asksWhoWon() && !this.#showing.inside && !this.match.getSnapshot().isPast;
  }

  toggle(panel: keyof TableSnapshot["showing"]): void {
    this.#showing = { ...this.#showing, [panel]: !this.#showing[panel] };
    const { inside } = this.#showing;
    this.autoplay.unit = inside ? "move" : "step";
    // The table cannot show half a step, and the workbench cannot show cards turned out of order.
    const { partial, step } = this.match.getSnapshot();
    const canBeShown = !partial || (inside && madeInOrder(partial) === partial.made.length);
    if (panel === "inside" && !canBeShown) this.match.seek(step);
    this.#refresh();
  }

  /** The screen as it is now. It shares with `before` whatever has not changed. */
  screen(before?: AppSnapshot["screen"]): TableScreen {
    const earlier = before?.name === "table" ? before : undefined;
    const table = this.table(earlier?.table);
    return reuse(earlier, { name: "table", id: this.slot.id, match: this.match, table });
  }

  table(before?: TableSnapshot): TableSnapshot {
    const match = this.match.getSnapshot();
    const odds = this.#odds?.answer ?? null;
    const table = {
      ...match,
      record: this.#record,
      score: reuse(before?.score, this.#record?.score ?? match.score),
      replayed: this.#isUnscored(),
      isFromLink: this.#isFromLink,
      isAskingToEnd: this.isAskingToEnd,
      autoplaying: this.autoplay.isRunning,
      speed: this.autoplay.speed,
      showing: this.#showing,
      odds: odds === "failed" ? null : odds,
      oddsFailed: odds === "failed",
      whoWon: reuse(before?.whoWon, this.whoWon.stateAt(match, this.wouldAskWhoWon)),
    };
    const open = reuse(before?.open, enabledActions(table, this.#odds !== undefined));
    return reuse(before, { ...table, open });
  }

  toSavedGame(): SavedGame {
    const { match } = this;
    const game = {
      saved: { ...match.toSaved(), replayed: this.#isUnscored() },
      whoWon: this.whoWon.tally,
      standing: summarizeMatch(match),
      at: this.#options.now(),
      hasMoved: this.#hasMoved,
      isFromLink: this.#isFromLink,
      isPractice: this.origin.isPractice,
    };
    const result = match.latest().events.find((event) => event.type === "game-ended");
    return this.#record ? withScoreOf(this.#record, game, result) : game;
  }

  close(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.autoplay.dispose();
  }

  /** The stream sends each event once, so going back and forth cannot count a result twice. */
  #handle({ type }: GameEvent): void {
    this.needsSaving = true;
    this.#hasMoved = true;
    const match = this.match.getSnapshot();
    if (type === "game-ended" && this.#record && !this.#isUnscored())
      this.#options.records.update((book) => addResult(book, match));
    if (type !== "game-started") return;
    this.#isFromLink = false;
    this.whoWon = new WhoWon();
    this.#isRepeat = false;
  }

  /** Reads the record again, because another tab may have added to it, and asks for the odds. */
  #refresh(): void {
    const { players, view } = this.match.getSnapshot();
    if (!this.origin.isPractice) this.#record = findRecord(this.#options.records.read(), players);
    this.#odds?.follow(this.#showing.odds && view.held === 0 && !view.result ? view : null);
  }

  #isUnscored(): boolean {
    return this.match.getSnapshot().replayed || this.#isRepeat || this.#isFromLink;
  }
}
