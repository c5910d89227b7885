import type { PairRecord } from "../../formats/records.js";
import type { SavedGame } from "../../formats/savedGame.js";
import type { Setup } from "../../game/setup.js";
import type { Match } from "../../match/match.js";
import type { SavedMatch } from "../../match/replay.js";
import { addToScore, gameId, type Records } from "../storage/records.js";
import type { TableSnapshot } from "./tableSnapshot.js";

/** Adds a match's results to its players' record, and gives the session that record's score. */
export class Scorekeeper {
  readonly #match: Match;
  readonly #records: Records;
  /** The first game, if it came from a link or has been counted before. */
  readonly #unscored: Setup | undefined;
  /** The last game that ended. Coming back to its result must not count it. */
  #ended: Setup | undefined;

  constructor(match: Match, records: Records, first: SavedGame) {
    const { setup, players } = match.getSnapshot();
    const { isOver } = first.standing;
    records.importScores([first]);
    const isRepeat = !isOver && records.find(players).games.includes(gameId(setup, players));
    this.#match = match;
    this.#records = records;
    this.#unscored = first.isFromLink || isRepeat ? setup : undefined;
    this.#ended = isOver ? setup : undefined;
  }

  countIfEnded(): void {
    const snapshot = this.#match.getSnapshot();
    if (!snapshot.summary || snapshot.setup === this.#ended) return;
    this.#ended = snapshot.setup;
    if (!this.#isReplay()) this.#records.add(snapshot);
  }

  /** The values that replace the match's own score in the session's snapshot. */
  snapshot(): Pick<TableSnapshot, "score" | "replayed"> & { readonly record: PairRecord } {
    const record = this.#records.find(this.#match.getSnapshot().players);
    return { score: record.score, replayed: this.#isReplay(), record };
  }

  /** Returns a save whose earlier score, plus its own result, equals the record's score. */
  toSaved(): SavedMatch {
    const saved = this.#match.toSaved();
    const { score, replayed, record } = this.snapshot();
    const result = this.#match.latest().events.find((event) => event.type === "game-ended");
    if (!result || replayed) return { ...saved, score, replayed };
    const isCounted =
      record.games.includes(gameId(saved.replay.setup, saved.players)) &&
      score[result.winner ?? "draws"] > 0;
    return isCounted
      ? { ...saved, score: addToScore(score, result.winner, -1) }
      : { ...saved, score, replayed: true };
  }

  #isReplay(): boolean {
    const { setup, replayed } = this.#match.getSnapshot();
    return replayed || setup === this.#unscored;
  }
}
