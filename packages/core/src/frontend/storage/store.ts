import { GuerraError } from "../../errors.js";
import { type FileContents, toText } from "../../fileText.js";
import { type Preferences, readPreferences, writePreferences } from "../../formats/preferences.js";
import { type RecordBook, readRecords, writeRecords } from "../../formats/records.js";
import { Notices, PREFERENCES_NAME, RECORDS_NAME } from "../notices.js";
import { type AppStorage, checkStorage, memoryStorage, unlessBlank } from "./storage.js";

/** A storage, its two documents, and the notices about what has failed. */
export interface Store {
  readonly storage: AppStorage;
  readonly notices: Notices;
  readonly preferences: StoredDocument<Preferences>;
  readonly records: StoredDocument<RecordBook>;
}

export function openStore(given: AppStorage | undefined): Store {
  const storage = checkStorage(given ?? memoryStorage());
  const notices = new Notices();
  const open = <T>(codec: Codec<T>) => new StoredDocument(codec, storage, notices);
  const name = PREFERENCES_NAME;
  const read = (contents: FileContents) =>
    readPreferences(contents, (error) => notices.raise({ kind: "bad-preference", name, error }));
  return {
    storage,
    notices,
    preferences: open({ name, empty: {}, read, write: writePreferences }),
    records: open({ name: RECORDS_NAME, empty: {}, read: readRecords, write: writeRecords }),
  };
}

interface Codec<T> {
  readonly name: string;
  readonly empty: T;
  readonly read: (contents: FileContents) => T;
  readonly write: (value: T) => string;
}

/**
 * One document in the storage. A change is applied to what is stored at that moment, so it undoes
 * nothing that another tab has written. A change that cannot be written is retried later.
 */
class StoredDocument<T> {
  readonly #codec: Codec<T>;
  readonly #storage: AppStorage;
  readonly #notices: Notices;
  #unwritten: ((value: T) => T)[] = [];
  #stored: T;
  /** What the storage held when it was last read. */
  state: "missing" | "readable" | "unreadable" = "readable";

  constructor(codec: Codec<T>, storage: AppStorage, notices: Notices) {
    this.#codec = codec;
    this.#storage = storage;
    this.#notices = notices;
    this.#stored = codec.empty;
  }

  /** The document as it is now. It never throws. */
  read(): T {
    try {
      this.#load();
    } catch (error) {
      if (error instanceof GuerraError) this.#notices.raiseFor(this.#codec.name, error);
    }
    return this.#withChanges();
  }

  /** Nothing is written if `change` returns the value that it was given. */
  update(change: (value: T) => T): void {
    const value = this.read();
    if (change(value) === value) return;
    this.#unwritten.push(change);
    this.flush();
  }

  /** Moves the stored text to another name, so that a new document can be written. It may throw. */
  moveTo(copy: string): void {
    const { name } = this.#codec;
    this.#storage.write(copy, toText(this.#storage.read(name) ?? ""));
    this.#storage.remove(name);
  }

  /** Writes any changes that are waiting. */
  flush(): void {
    if (this.#unwritten.length === 0) return;
    const { name, write } = this.#codec;
    try {
      this.#load();
      const value = this.#withChanges();
      this.#storage.write(name, write(value));
      [this.#stored, this.#unwritten, this.state] = [value, [], "readable"];
      this.#notices.clear((notice) => notice.name === name && notice.kind !== "bad-preference");
    } catch (error) {
      this.#notices.raiseFor(name, error);
    }
  }

  #load(): void {
    const { name, empty, read } = this.#codec;
    const contents = unlessBlank(this.#storage.read(name));
    this.state = "unreadable";
    this.#stored = contents === null ? empty : read(contents);
    this.state = contents === null ? "missing" : "readable";
  }

  #withChanges(): T {
    return this.#unwritten.reduce((value, change) => change(value), this.#stored);
  }
}
