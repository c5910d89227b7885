import { decodeText } from "../../fileText.js";
import {
  type Origin,
  readSavedGame,
  type SavedGame,
  showsRecord,
  writeSavedGame,
  writeSaveFile,
} from "../../formats/savedGame.js";
import { countGames } from "./records.js";
import { type SaveFile, unlessBlank } from "./storage.js";
import type { Store } from "./store.js";

/** A saved game that can be opened again. */
export interface KeptGame extends SavedGame {
  /** What to give `AppModel.resume`. */
  readonly id: string;
}

/** Where one session saves its game, and then its rematches. */
export interface Slot {
  id: string;
  /**
   * The text that the session last read or wrote there. Different text means that another session
   * wrote it.
   */
  seen: string | null;
}

/** The id of the game in the file that the player named, and that file's name in a notice. */
export const FILE_ID: string = "file";

/** How many finished or unplayed games are kept. Games in progress have no limit. */
const MOST_IDLE_GAMES = 100;

/**
 * Where earlier releases saved a game, the least recent first. These are imported, and never
 * written.
 */
const OLD_NAMES = ["evicted", "linked-game", "game"];

/**
 * The list of saved games. Each is stored under its own name and there is no index, so two tabs or
 * terminals never write the same thing. No method throws: what goes wrong becomes a notice.
 */
export class SavedGames {
  readonly #store: Store;
  readonly #file: SaveFile | undefined;
  /** The date that a plain save is given, since it has none. */
  readonly #startedAt: number;
  /** Games that are waiting to be written, or whose write failed. They are listed too. */
  readonly #unsaved = new Map<Slot, SavedGame>();
  /** Each game as it was last read, so that a long list parses only the texts that have changed. */
  readonly #parsed = new Map<string, { readonly text: string; readonly game: KeptGame }>();
  #highestOrder = 0;

  constructor(store: Store, file: SaveFile | undefined, startedAt: number) {
    this.#store = store;
    this.#file = file;
    this.#startedAt = startedAt;
    this.#importOldGames();
  }

  /** Every game that can be read, the latest first. */
  list(): KeptGame[] {
    const unsaved = [...this.#unsaved].reverse().map(([{ id }, game]) => ({ ...game, id }));
    return uniqueBy([...unsaved, ...this.#read(FILE_ID), ...this.#readAll()], ({ id }) => id);
  }

  /** The games that a start screen lists, with copies shown once. */
  listInProgress(): KeptGame[] {
    return uniqueBy(this.list().filter(isInProgress), copyKey);
  }

  newSlot(): Slot {
    return { id: this.#file ? FILE_ID : newId(), seen: null };
  }

  /** Returns a game and the slot to save it in, or undefined if it is missing or unreadable. */
  open(id: string): { game: SavedGame; slot: Slot } | undefined {
    const unsaved = [...this.#unsaved].findLast(([slot]) => slot.id === id);
    if (unsaved) return { slot: unsaved[0], game: unsaved[1] };
    const slot = { id, seen: null };
    const [game] = this.#read(id, slot);
    if (!game) return undefined;
    const staysPut = this.#file ? id === FILE_ID || game.seat : !OLD_NAMES.includes(id);
    if (staysPut) return { game, slot };
    const { id: _, ...moving } = game;
    const moved = this.newSlot();
    this.put(moved, moving);
    // A listed game is copied to the player's file. The original stays, and can still count.
    if (this.flush() && !this.#file) this.#remove(id);
    return { game, slot: moved };
  }

  /** Lists a game at once. The next `flush` writes it. */
  put(slot: Slot, game: SavedGame): void {
    this.#highestOrder = Math.max(game.order, this.#highestOrder + 1);
    this.#unsaved.set(slot, { ...game, order: this.#highestOrder });
  }

  /** Writes the games that are waiting, and returns whether all are saved. */
  flush(): boolean {
    for (const [slot, game] of this.#unsaved) {
      if (this.#attempt(() => this.#write(slot, game), slot)) this.#unsaved.delete(slot);
      if (this.#unsaved.size === 0) this.#store.notices.clearSaveFailures();
    }
    return this.#unsaved.size === 0;
  }

  /** Whether a slot still holds what its session left there. */
  isIntact({ id, seen }: Slot): boolean {
    try {
      return seen !== null && this.#readText(id) === seen;
    } catch {
      return false;
    }
  }

  /**
   * Deletes a game, and the copies of it that a list shows as one. The player's own file is left
   * alone.
   */
  delete(id: string): void {
    const games = this.list();
    const key = games.filter((game) => game.id === id).map(copyKey)[0];
    for (const copy of games.filter((game) => game.id !== FILE_ID && copyKey(game) === key)) {
      for (const slot of this.#unsaved.keys()) if (slot.id === copy.id) this.#unsaved.delete(slot);
      this.#remove(copy.id);
    }
  }

  #write(slot: Slot, game: SavedGame): void {
    const found = this.#readText(slot.id);
    if (found !== null && found !== slot.seen) {
      if (slot.id === FILE_ID && slot.seen === null) this.#backUp(found, game);
      else Object.assign(slot, { id: newId(), seen: null });
    }
    const text = slot.id === FILE_ID ? writeSaveFile(game) : writeSavedGame(game);
    if (slot.id === FILE_ID) this.#file?.write(text);
    else this.#store.storage.write(nameFor(slot.id), text);
    if (slot.id !== FILE_ID && slot.seen === null) this.#makeRoom();
    slot.seen = text;
  }

  /** Copies a different game in the player's file to the storage. If this throws, the file stays. */
  #backUp(text: string, next: SavedGame): void {
    const old = { ...readSavedGame(text, next.at, "file"), order: next.order - 0.5 };
    if (writeSaveFile(old) === writeSaveFile(next)) return;
    this.#store.notices.raise({ kind: "game-copied", name: this.#addOnce(old), error: undefined });
  }

  /** Stores a game unless a copy of it is stored already, and returns its id. */
  #addOnce(game: SavedGame): string {
    const key = copyKey(game);
    const copy = this.#readAll().find(
      (other) => !OLD_NAMES.includes(other.id) && copyKey(other) === key,
    );
    const slot = { id: copy?.id ?? newId(), seen: null };
    if (!copy) this.#write(slot, game);
    return slot.id;
  }

  /** Deletes the oldest finished or unplayed games that are over the limit. */
  #makeRoom(): void {
    if (this.#store.storage.names().length <= MOST_IDLE_GAMES) return;
    const idle = this.#readAll().filter((game) => !isInProgress(game));
    for (const { id } of idle.slice(MOST_IDLE_GAMES)) this.#remove(id);
  }

  #importOldGames(): void {
    for (const { id, ...game } of this.#readAll(OLD_NAMES)) {
      try {
        this.#addOnce(game);
        this.#store.storage.remove(id);
      } catch {
        // It stays under its old name, where it is still listed.
      }
    }
  }

  #readAll(only?: readonly string[]): KeptGame[] {
    let names: readonly string[] = [];
    try {
      names = this.#store.storage.names();
    } catch (error) {
      // A player may have named a file because the storage does not work, so do not warn then.
      if (!this.#file) this.#store.notices.raiseFor("game", error);
    }
    return names
      .flatMap((name) => (OLD_NAMES.includes(name) ? name : (/^game-(\d+)$/.exec(name)?.[1] ?? [])))
      .filter((id) => only?.includes(id) ?? true)
      .flatMap((id) => this.#read(id))
      .sort((one, other) => other.order - one.order);
  }

  #read(id: string, slot?: Slot): KeptGame[] {
    try {
      const text = this.#readText(id);
      if (slot) slot.seen = text;
      if (text === null) return [];
      const known = this.#parsed.get(id);
      if (known?.text === text) return [known.game];
      const at = this.#startedAt - OLD_NAMES.toReversed().indexOf(id) - 1;
      const game = { ...readSavedGame(text, at, originOfPlainSave(id)), id };
      this.#parsed.set(id, { text, game });
      this.#highestOrder = Math.max(this.#highestOrder, game.order);
      return [game];
    } catch (error) {
      this.#store.notices.raise({ kind: "unreadable", name: nameFor(id), error });
      return [];
    }
  }

  #readText(id: string): string | null {
    const contents = id === FILE_ID ? this.#file?.read() : this.#store.storage.read(nameFor(id));
    const found = unlessBlank(contents ?? null);
    return found === null ? null : decodeText(found, "invalid-save");
  }

  #remove(id: string): void {
    this.#attempt(() => this.#store.storage.remove(nameFor(id)));
  }

  #attempt(work: () => void, slot?: Slot): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.#store.notices.raise({
        kind: "not-saving",
        name: slot?.id === FILE_ID ? FILE_ID : "game",
        error,
      });
      return false;
    }
  }
}

function originOfPlainSave(id: string): Origin {
  if (id === "linked-game") return "link";
  return OLD_NAMES.includes(id) ? "shuffled" : "file";
}

/**
 * A game from a link is listed only after the player makes a move. A game that holds the only copy
 * of a series' score needs no move.
 */
function isInProgress({ saved, standing, hasMoved, origin, seat }: SavedGame): boolean {
  // The other player may be waiting for a rematch, or about to accept the invitation.
  if (seat) return true;
  if (standing.isOver || (origin === "link" && !hasMoved)) return false;
  return saved.replay.step > 0 || (!showsRecord(origin) && countGames(saved.score) > 0);
}

/** Copies have the same key. A game that has a score of its own is a copy only if that matches too. */
function copyKey({ saved: { replay, players, score }, origin, seat }: SavedGame): string {
  return seat?.secret ?? JSON.stringify([replay, players, showsRecord(origin) || score]);
}

function uniqueBy<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size);
}

export function newId(): string {
  return String(100_000 + Math.floor(Math.random() * 900_000));
}

export function nameFor(id: string): string {
  return /^\d+$/.test(id) ? `game-${id}` : id;
}
