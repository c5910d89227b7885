import { type Preferences, readPreferences, writePreferences } from "../../formats/preferences.js";
import { type Notices, PREFERENCES_NAME } from "../notices.js";
import type { AppStorage } from "./storage.js";
import { StoredDocument } from "./storedDocument.js";

/** The player's choices. A stored value that is rejected becomes a notice, and is left out. */
export function openPreferences(
  storage: AppStorage,
  notices: Notices,
): StoredDocument<Preferences> {
  const name = PREFERENCES_NAME;
  const warn = (error: unknown) => notices.raise({ kind: "bad-preference", name, error });
  return new StoredDocument<Preferences>(
    storage,
    name,
    { empty: {}, read: (contents) => readPreferences(contents, warn), write: writePreferences },
    notices,
  );
}
