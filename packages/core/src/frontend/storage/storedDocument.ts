import { GuerraError } from "../../errors.js";
import type { FileContents } from "../../fileText.js";
import type { Notices } from "../notices.js";
import { type AppStorage, unlessBlank } from "./storage.js";

interface Codec<T> {
  readonly empty: T;
  readonly read: (contents: FileContents) => T;
  readonly write: (value: T) => string;
}

/**
 * One document in the storage, such as the preferences. A change is applied to what is stored at
 * that moment, so it undoes nothing that another tab has written. A change that cannot be written
 * stays in memory, and is retried.
 */
export class StoredDocument<T> {
  readonly #storage: AppStorage;
  readonly #name: string;
  readonly #codec: Codec<T>;
  readonly #notices: Notices;
  #unwritten: ((value: T) => T)[] = [];
  #lastRead: T;

  constructor(storage: AppStorage, name: string, codec: Codec<T>, notices: Notices) {
    this.#storage = storage;
    this.#name = name;
    this.#codec = codec;
    this.#notices = notices;
    this.#lastRead = codec.empty;
  }

  /** The document as it is now. It never throws. */
  read(): T {
    try {
      this.#load();
    } catch (error) {
      if (error instanceof GuerraError) this.#notices.raiseFor(this.#name, error);
    }
    return this.#withChanges();
  }

  update(change: (value: T) => T): void {
    this.#unwritten.push(change);
    this.flush();
  }

  /** Writes any changes that are waiting. Returns the error that prevented it, if one did. */
  flush(): unknown {
    if (this.#unwritten.length === 0) return undefined;
    try {
      this.#load();
      const value = this.#withChanges();
      this.#storage.write(this.#name, this.#codec.write(value));
      this.#lastRead = value;
      this.#unwritten = [];
      this.#notices.clear(({ name, kind }) => name === this.#name && kind !== "bad-preference");
      return undefined;
    } catch (error) {
      this.#notices.raiseFor(this.#name, error);
      return error;
    }
  }

  #load(): void {
    const contents = unlessBlank(this.#storage.read(this.#name));
    this.#lastRead = contents === null ? this.#codec.empty : this.#codec.read(contents);
  }

  #withChanges(): T {
    return this.#unwritten.reduce((value, change) => change(value), this.#lastRead);
  }
}
