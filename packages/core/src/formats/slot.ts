import { type FileContents, isBlank } from "../fileText.js";
import type { SavedMatch } from "../match/replay.js";
import { type Preferences, readPreferences, writePreferences } from "./preferences.js";
import { readSave, writeSave } from "./save.js";

/** Somewhere that keeps one text, such as a file or a key of `localStorage`. Both may throw. */
export interface Store {
  /** What it holds, or null if nothing. */
  read(): FileContents | null;
  /** Replaces what it holds, whole or not at all. */
  write(text: string): void;
}

/** A value that is kept in a {@link Store} without ever getting in the way of play. */
export interface Slot<T> {
  /** The stored value, or null if there is none or it cannot be read. It never throws. */
  load(): T | null;
  /** Stores the value, unless that would overwrite something unreadable. It never throws. */
  keep(value: T): void;
}

/**
 * Keeps the game in progress in a store.
 * @param warn - Called with the first failure only: an {@link InvalidInputError} if the store
 * holds something that is not a readable save, or whatever the store threw.
 */
export function saveSlot(store: Store, warn: (error: unknown) => void): Slot<SavedMatch> {
  return slot(store, once(warn), readSave, writeSave);
}

/**
 * Keeps preferences in a store. `keep` changes only the keys that it is given. A stored value
 * that is refused is warned of and left out.
 * @param warn - As in {@link saveSlot}.
 */
export function preferencesSlot(store: Store, warn: (error: unknown) => void): Slot<Preferences> {
  const warnOnce = once(warn);
  const read = (contents: FileContents) => readPreferences(contents, warnOnce);
  const { load, keep } = slot(store, warnOnce, read, writePreferences);
  return { load, keep: (changes) => keep({ ...load(), ...changes }) };
}

function slot<T>(
  store: Store,
  warn: (error: unknown) => void,
  read: (contents: FileContents) => T,
  write: (value: T) => string,
): Slot<T> {
  /** The last contents known to be readable. Reading a save replays it, so that is worth skipping. */
  let trusted: FileContents | null = null;

  function guarded<Result>(work: () => Result): Result | null {
    try {
      return work();
    } catch (error) {
      warn(error);
      return null;
    }
  }

  return {
    load: () =>
      guarded(() => {
        const contents = contentsOf(store);
        const value = contents === null ? null : read(contents);
        trusted = contents;
        return value;
      }),
    keep: (value) =>
      void guarded(() => {
        const text = write(value);
        const current = contentsOf(store);
        if (isSame(current, text)) return;
        if (current !== null && !isSame(current, trusted)) read(current);
        store.write(text);
        trusted = text;
      }),
  };
}

/** What a store holds, or null if there is nothing in it to lose. */
export function contentsOf(store: Store): FileContents | null {
  const contents = store.read();
  return contents === null || isBlank(contents) ? null : contents;
}

/** Whether two readings of a store are the same. */
export function isSame(one: FileContents | null, other: FileContents | null): boolean {
  return one === null || other === null ? one === other : asText(one) === asText(other);
}

function asText(contents: FileContents): string {
  return typeof contents === "string" ? contents : new TextDecoder("utf-8").decode(contents);
}

function once(warn: (error: unknown) => void): (error: unknown) => void {
  let hasWarned = false;
  return (error) => {
    if (hasWarned) return;
    hasWarned = true;
    warn(error);
  };
}
