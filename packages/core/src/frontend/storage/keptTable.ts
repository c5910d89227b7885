import type { FileContents } from "../../fileText.js";
import { standingOf } from "../../formats/keptGame.js";
import { writeSave } from "../../formats/save.js";
import type { Setup } from "../../game/setup.js";
import type { Match } from "../../match/match.js";
import { FILE_ID, type KeptGame, type KeptGames } from "./keptGames.js";
import { isSame } from "./store.js";

/** Where a table is kept, and what is known of it as it opens. */
interface Place {
  readonly id: string;
  /** What is kept there, if it is this table's game. */
  readonly contents: FileContents | null;
  readonly hasMoved: boolean;
  readonly isFromLink: boolean;
}

/** A match, and the one place where it is kept. A rematch is kept in the same place. */
export class KeptTable {
  readonly match: Match;
  readonly #games: KeptGames;
  /** The game that came from a link, if one did. */
  readonly #linked: Setup | undefined;
  #id: string;
  /** What its place held when this table last read or wrote it. */
  #seen: FileContents | null;
  /** The save as it was opened or last kept. Anything else means that a move has been made. */
  #save: string;
  #hasMoved: boolean;
  #hasMadeRoom = false;

  constructor(match: Match, games: KeptGames, { id, contents, hasMoved, isFromLink }: Place) {
    this.match = match;
    this.#games = games;
    this.#id = id;
    this.#seen = contents;
    this.#save = writeSave(match.toSaved());
    this.#hasMoved = hasMoved;
    this.#linked = isFromLink ? match.getSnapshot().setup : undefined;
  }

  get id(): string {
    return this.#id;
  }

  get isFromLink(): boolean {
    return this.match.getSnapshot().setup === this.#linked;
  }

  describe(at: number): KeptGame {
    const saved = this.match.toSaved();
    const hasMoved = this.#hasMoved || writeSave(saved) !== this.#save;
    const { id, isFromLink } = this;
    return { id, saved, standing: standingOf(this.match), at, hasMoved, isFromLink };
  }

  /**
   * Writes the game if it has moved, or was never written. It throws what the storage throws.
   * @param makeSure - Writes it also if its place no longer holds it.
   */
  keep(at: number, { makeSure = false }: { makeSure?: boolean } = {}): void {
    const games = this.#games;
    const { id: _, ...entry } = this.describe(at);
    const save = writeSave(entry.saved);
    const isMove = save !== this.#save;
    if (!isMove && this.#seen !== null && !makeSure) return;

    const found = games.contentsOf(this.#id);
    if (found !== null && isSame(found, this.#seen) && !isMove) return;
    if (found !== null && !isSame(found, this.#seen)) this.#giveWayTo(found, at);

    const isInList = this.#id !== FILE_ID;
    if (isInList && isMove) games.takeInPlainSaves(at);
    this.#seen = games.write(this.#id, entry);
    this.#save = save;
    this.#hasMoved = entry.hasMoved;
    if (!isInList) return;
    if (isMove) games.noteLastMoved(entry.saved);
    if (isMove ? !this.#hasMadeRoom : !entry.hasMoved) games.makeRoomFor(this.#id, entry.hasMoved);
    this.#hasMadeRoom ||= isMove;
  }

  /** Somebody else's game is in this table's place, and one of the two must go elsewhere. */
  #giveWayTo(found: FileContents, at: number): void {
    if (this.#id === FILE_ID && this.#seen === null) this.#games.takeInFile(found, at);
    else {
      this.#id = this.#games.newId();
      this.#seen = null;
      this.#hasMadeRoom = false;
    }
  }
}
