import { type Preferences, readPreferences, writePreferences } from "../../formats/preferences.js";
import { type Notices, PREFERENCES_NAME } from "../notices.js";
import { type AppStorage, storeAt } from "./storage.js";
import { contentsOf, type Store } from "./store.js";

/** The player's choices. They hold for this visit even where they cannot be stored. */
export class PreferenceStore {
  readonly #store: Store;
  readonly #notices: Notices;
  #values: Preferences = {};
  #unwritten: Preferences | undefined;

  constructor(storage: AppStorage, notices: Notices) {
    this.#store = storeAt(storage, PREFERENCES_NAME);
    this.#notices = notices;
    try {
      this.#values = this.#read();
    } catch (error) {
      notices.raiseFor(PREFERENCES_NAME, error);
    }
  }

  get values(): Preferences {
    return this.#values;
  }

  keep(changes: Preferences): void {
    this.#values = { ...this.#values, ...changes };
    this.#unwritten = { ...this.#unwritten, ...changes };
    this.flush();
  }

  /** Writes only what changed here, so that it undoes nothing that another tab has chosen. */
  flush(): void {
    if (!this.#unwritten) return;
    try {
      this.#store.write(writePreferences({ ...this.#read(), ...this.#unwritten }));
      this.#unwritten = undefined;
      this.#notices.clear(
        ({ name, kind }) => name === PREFERENCES_NAME && kind !== "bad-preference",
      );
    } catch (error) {
      this.#notices.raiseFor(PREFERENCES_NAME, error);
    }
  }

  #read(): Preferences {
    const contents = contentsOf(this.#store);
    if (contents === null) return {};
    return readPreferences(contents, (error) =>
      this.#notices.raise({ kind: "bad-preference", name: PREFERENCES_NAME, error }),
    );
  }
}
