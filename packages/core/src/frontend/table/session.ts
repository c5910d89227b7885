import type { JobQueue } from "../../analysis/jobQueue.js";
import type { PairRecord } from "../../formats/records.js";
import {
  type Origin,
  type SavedGame,
  showsRecord,
  summarizeMatch,
} from "../../formats/savedGame.js";
import type { GameEvent } from "../../game/events.js";
import { Autoplay, type AutoplayOptions } from "../../match/autoplay.js";
import { madeInOrder } from "../../match/cursor.js";
import type { Match } from "../../match/match.js";
import { addToScore } from "../../match/players.js";
import type { MatchSnapshot } from "../../match/snapshot.js";
import type { RemoteMatch } from "../../remote/remoteMatch.js";
import type { Connection } from "../remote/connection.js";
import {
  type AppSnapshot,
  type RemoteState,
  reuse,
  type TableScreen,
  type TableSnapshot,
} from "../snapshot.js";
import { addResult, findRecord, gameId } from "../storage/records.js";
import type { Slot } from "../storage/savedGames.js";
import type { Store } from "../storage/store.js";
import { enabledActions } from "./actions.js";
import { OddsFeed } from "./oddsFeed.js";
import { WhoWon } from "./whoWon.js";

/** What is known about a game apart from its match. A new game has only an origin. */
export type Background = Pick<SavedGame, "origin"> &
  Partial<Pick<SavedGame, "hasMoved" | "whoWon" | "asksWhoWon">>;

interface SessionOptions extends AutoplayOptions {
  readonly slot: Slot;
  readonly records: Store["records"];
  readonly connection: Connection | undefined;
  readonly jobs: JobQueue | undefined;
  readonly now: () => number;
  readonly prefersWhoWon: () => boolean;
  readonly onChange: () => void;
}

/** The match that is on screen, with its score, autoplay, panels and quiz. */
export class Session {
  readonly match: Match;
  readonly autoplay: Autoplay;
  readonly slot: Slot;
  /** The events that the model has yet to publish. */
  readonly newEvents: GameEvent[] = [];
  whoWon: WhoWon;
  asksWhoWon: boolean | undefined;
  isAskingToEnd = false;
  needsSaving: boolean;
  readonly #options: SessionOptions;
  readonly #odds: OddsFeed | undefined;
  readonly #subscriptions: (() => void)[];
  #showing: TableSnapshot["showing"] = { inside: false, odds: false, help: false };
  #record: PairRecord | null = null;
  #origin: Origin;
  #hasMoved: boolean;
  #wasRefused = false;
  #seen: MatchSnapshot;

  constructor(match: Match, background: Background, options: SessionOptions) {
    const { origin, hasMoved, whoWon, asksWhoWon } = background;
    this.match = match;
    this.autoplay = new Autoplay(match, options);
    this.slot = options.slot;
    this.needsSaving = options.slot.seen === null;
    this.whoWon = new WhoWon(whoWon);
    this.asksWhoWon = asksWhoWon;
    this.#origin = origin;
    this.#hasMoved = hasMoved === true;
    this.#seen = match.getSnapshot();
    this.#options = options;
    this.#odds = options.jobs && new OddsFeed(options.jobs, options.onChange);
    this.#refresh();
    // A listener of either kind may send the next command, so the session is the first of both.
    this.#subscriptions = [
      match.onEvent((event) => {
        this.newEvents.push(event);
        this.#follow();
      }),
      match.subscribe(() => this.#follow()),
      match.subscribe(options.onChange),
      this.autoplay.subscribe(options.onChange),
    ];
  }

  get remote(): RemoteMatch | undefined {
    return this.#options.connection?.remote;
  }

  /** There is no quiz in the workbench, which shows every card, or on a step already played. */
  get wouldAskWhoWon(): boolean {
    const isOn = !this.remote && (this.asksWhoWon ?? this.#options.prefersWhoWon());
    return isOn && !this.#showing.inside && !this.match.getSnapshot().isPast;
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
      origin: this.#origin,
      isFromLink: this.#origin === "link",
      remote: this.#remoteState(before?.remote),
      isAskingToEnd: this.isAskingToEnd,
      autoplaying: this.autoplay.isRunning,
      speed: this.autoplay.speed,
      showing: this.#showing,
      odds: odds === "failed" || match.view.held > 0 ? null : odds,
      oddsFailed: odds === "failed",
      whoWon: reuse(before?.whoWon, this.whoWon.stateAt(match, this.wouldAskWhoWon)),
    };
    const open = reuse(before?.open, enabledActions(table, this.#odds !== undefined, this.remote));
    return reuse(before, { ...table, open });
  }

  /** The game with the score that is on the table. A save holds the score from before its result. */
  toSavedGame(): SavedGame {
    const { match } = this;
    const at = this.#options.now();
    const game = {
      saved: match.toSaved(),
      whoWon: this.whoWon.tally,
      asksWhoWon: this.asksWhoWon,
      standing: summarizeMatch(match),
      at,
      order: at,
      hasMoved: this.#hasMoved,
      origin: this.#origin,
    };
    if (!this.#record) return game;
    const { score, games } = this.#record;
    const { players, replay } = game.saved;
    const result = match.latest().events.find((event) => event.type === "game-ended");
    const isRecorded =
      result &&
      this.#counts() &&
      games.includes(gameId(replay.setup, players)) &&
      score[result.winner ?? "draws"] > 0;
    const saved = isRecorded
      ? { ...game.saved, score: addToScore(score, result.winner, -1) }
      : { ...game.saved, score, replayed: game.saved.replayed || result !== undefined };
    return { ...game, saved, standing: { ...game.standing, score } };
  }

  close(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.autoplay.dispose();
  }

  /** Only a new game or a new step changes anything, so going back cannot count a result twice. */
  #follow(): void {
    const [before, now] = [this.#seen, this.match.getSnapshot()];
    if (now === before) return;
    this.#seen = now;
    if (now.setup !== before.setup) {
      if (showsRecord(this.#origin)) this.#origin = "shuffled";
      this.whoWon = new WhoWon();
    }
    this.#wasRefused = before.asking !== null && before.agreed === this.remote?.side && !now.asking;
    if (now.setup !== before.setup || now.latestStep !== before.latestStep) {
      this.needsSaving = true;
      this.#hasMoved = true;
      if (now.summary && this.#counts())
        this.#options.records.update((book) => addResult(book, now));
    }
    this.#refresh();
  }

  /** Reads the record again, because another tab may have added to it, and asks for the odds. */
  #refresh(): void {
    const { players, view } = this.match.getSnapshot();
    if (showsRecord(this.#origin)) this.#record = findRecord(this.#options.records.read(), players);
    // A tie has no odds. The last ones are kept through it, to show until the next arrive.
    if (!this.#showing.odds || view.result) this.#odds?.follow(null);
    else if (view.held === 0) this.#odds?.follow(view);
  }

  #remoteState(before: RemoteState | null | undefined): RemoteState | null {
    const { connection } = this.#options;
    if (!connection?.remote) return null;
    const { side, notes } = connection.remote;
    const state = { side, status: connection.status, notes, wasRefused: this.#wasRefused };
    return reuse(before ?? undefined, state);
  }

  #counts(): boolean {
    return this.#origin === "shuffled" && !this.#seen.replayed && this.match.latest().battle > 0;
  }
}
