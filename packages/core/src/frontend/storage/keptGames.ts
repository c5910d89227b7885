import { GuerraError } from "../../errors.js";
import type { FileContents } from "../../fileText.js";
import { type KeptEntry, readKeptEntry, writeKeptEntry } from "../../formats/keptGame.js";
import { readSaveUnplayed, versionFor, writeSave } from "../../formats/save.js";
import type { SavedMatch } from "../../match/replay.js";
import type { Notices } from "../notices.js";
import { type AppStorage, storeAt } from "./storage.js";
import { contentsOf, isSame, type Store } from "./store.js";

/** A game that can be opened again. */
export interface KeptGame extends KeptEntry {
  /** What to give `AppModel.resume`. */
  readonly id: string;
}

export const MOST_KEPT = 5;

/** The id of the game in the file that the player named, and that file's name in a notice. */
export const FILE_ID: string = "file";

/** A version 1 save of the game that moved last, for programs and releases that know no entries. */
const LAST_MOVED = "game";

/** Where the first release kept a game from a link. It is taken in, and never written. */
const LINKED = "linked-game";

/** What `LAST_MOVED` held when its game was evicted, so that it is not taken in as a stranger. */
const EVICTED = "evicted";

const ENTRY_NAME = /^game-(\d+)$/;

export function isEntry(id: string): boolean {
  return /^\d+$/.test(id);
}

/**
 * The list of kept games. Each table has an entry of its own, under a random id, and there is no
 * index, so two tabs or terminals never have to write the same thing.
 */
export class KeptGames {
  readonly #storage: AppStorage;
  readonly #file: Store | undefined;
  readonly #notices: Notices;
  readonly #now: () => number;
  /** What `LAST_MOVED` is known to hold, with no game in it to lose, so it need not be read into. */
  #lastMoved: FileContents | null | undefined;

  constructor(storage: AppStorage, file: Store | undefined, notices: Notices, now: () => number) {
    this.#storage = storage;
    this.#file = file;
    this.#notices = notices;
    this.#now = now;
  }

  get hasFile(): boolean {
    return this.#file !== undefined;
  }

  /** Every game that can be read, the latest first. It writes nothing, and never throws. */
  list(): KeptGame[] {
    const inFile = this.#file
      ? this.#read(FILE_ID, (text) => readKeptEntry(text, this.#now()))
      : [];
    try {
      const entries = this.#entries();
      return [
        ...inFile,
        ...[...this.#plainSaves(entries, this.#now()), ...entries].sort(latestFirst),
      ];
    } catch (error) {
      // Naming a file is how a player gets round storage that does not work.
      if (!this.#file) this.#notices.raiseFor(LAST_MOVED, error);
      return inFile;
    }
  }

  newId(): string {
    return String(100_000 + Math.floor(Math.random() * 900_000));
  }

  nameOf(id: string): string {
    return isEntry(id) ? `game-${id}` : id;
  }

  contentsOf(id: string): FileContents | null {
    return contentsOf(this.#storeOf(id));
  }

  /** Returns the text written. The player's own file gets a plain save. */
  write(id: string, entry: KeptEntry): string {
    const text = id === FILE_ID ? writeSave(entry.saved) : writeKeptEntry(entry);
    this.#storeOf(id).write(text);
    return text;
  }

  remove(id: string): void {
    this.#storage.remove(this.nameOf(id));
  }

  /** Gives an entry to the unfinished game in the player's file, before another takes its place. */
  takeInFile(contents: FileContents, before: number): void {
    const entry = readKeptEntry(contents, before - 1);
    if (entry.standing.isOver || entry.saved.replay.step === 0) return;
    try {
      if (!isAmong(entry.saved, this.#entries())) this.write(this.newId(), entry);
    } catch {
      // With nowhere else to keep it, the file is written as the player asked.
    }
  }

  /** Gives an entry to each game that an older release stored, before it could be written over. */
  takeInPlainSaves(before: number): void {
    if (this.#holds(LAST_MOVED, this.#lastMoved)) return;
    for (const { id: _, ...entry } of this.#plainSaves(this.#entries(), before - 1))
      this.write(this.newId(), entry);
    // Nothing will ever replace it, so it would be on offer again once its entry had gone.
    if (this.#read(LINKED, (contents) => readKeptEntry(contents, 0)).length > 0)
      this.remove(LINKED);
  }

  /**
   * Copies a game to `LAST_MOVED`, once whatever was there has been taken in. Its entry is what
   * counts, so a failure here loses nothing.
   */
  noteLastMoved(saved: SavedMatch): void {
    try {
      const contents = this.contentsOf(LAST_MOVED);
      if (contents !== null && !isSame(contents, this.#lastMoved ?? null))
        readKeptEntry(contents, 0);
      const text = versionFor(saved.replay.setup) === 1 ? writeSave(saved) : null;
      if (text !== null) this.#storage.write(LAST_MOVED, text);
      this.#lastMoved = text ?? contents;
    } catch (error) {
      if (error instanceof GuerraError) this.#notices.raiseFor(LAST_MOVED, error);
    }
  }

  /**
   * Makes room for an entry. Tables where nobody has moved have five places of their own, so
   * opening a link or dealing by mistake never costs a game that was played.
   */
  makeRoomFor(id: string, hasMoved: boolean): void {
    const rivals = this.#entries().filter((game) => game.id !== id && game.hasMoved === hasMoved);
    rivals.sort((one, other) => worthOf(other) - worthOf(one) || latestFirst(one, other));
    for (const game of rivals.slice(MOST_KEPT - 1)) {
      // Games that need version 2 leave `LAST_MOVED` alone, so it can outlast its entry.
      const text = writeSave(game.saved);
      if (this.#holds(LAST_MOVED, text)) this.#storage.write(EVICTED, text);
      this.remove(game.id);
    }
  }

  #storeOf(id: string): Store {
    return id === FILE_ID && this.#file ? this.#file : storeAt(this.#storage, this.nameOf(id));
  }

  #holds(name: string, contents: FileContents | null | undefined): boolean {
    try {
      return contents !== undefined && isSame(this.contentsOf(name), contents);
    } catch {
      return false;
    }
  }

  #entries(): KeptGame[] {
    const ids = this.#storage.names().flatMap((name) => ENTRY_NAME.exec(name)?.[1] ?? []);
    return ids.flatMap((id) => this.#read(id, (contents) => readKeptEntry(contents, 0)));
  }

  /** The saves of an older release that no entry holds yet. */
  #plainSaves(entries: readonly KeptGame[], latest: number): KeptGame[] {
    return [LAST_MOVED, LINKED].flatMap((id) =>
      this.#read(id, (contents) => {
        if (isAmong(readSaveUnplayed(contents), entries) || this.#holds(EVICTED, contents))
          return undefined;
        // No entry holds it, so it was written after the last of them moved.
        const at = id === LAST_MOVED ? latest : 0;
        return { ...readKeptEntry(contents, at), isFromLink: id === LINKED };
      }),
    );
  }

  #read(id: string, parse: (contents: FileContents) => KeptEntry | undefined): KeptGame[] {
    try {
      const contents = this.contentsOf(id);
      const entry = contents === null ? undefined : parse(contents);
      return entry ? [{ ...entry, id }] : [];
    } catch (error) {
      this.#notices.raise({ kind: "unreadable", name: this.nameOf(id), error });
      return [];
    }
  }
}

function latestFirst(one: KeptGame, other: KeptGame): number {
  return other.at - one.at;
}

/** Finished games go first, then rematches that never began. */
function worthOf({ standing, saved }: KeptGame): number {
  if (standing.isOver) return 0;
  return saved.replay.step === 0 ? 1 : 2;
}

/** Whether one of the games is this one, at the same step or further on. */
function isAmong(saved: SavedMatch, games: readonly KeptGame[]): boolean {
  const { step, stopped } = saved.replay;
  const text = writeSave(saved);
  return games.some(({ saved: other }) => {
    const hasReached = stopped
      ? other.replay.stopped && other.replay.step === step
      : other.replay.step >= step;
    return (
      hasReached && writeSave({ ...other, replay: { ...other.replay, step, stopped } }) === text
    );
  });
}
