import {
  explain,
  GuerraError,
  type Preferences,
  preferencesSlot,
  type SavedMatch,
  type Slot,
  type Store,
  saveSlot,
} from "@guerra/core";
import { download } from "../shared/files";
import { dismiss, notify } from "./notices";

/** Two games are kept, so that opening a link never overwrites the player's own. */
export const games: { readonly own: Slot<SavedMatch>; readonly linked: Slot<SavedMatch> } = {
  own: gameSlot("guerra.game"),
  linked: gameSlot("guerra.linked-game"),
};

// Whatever stops these from being kept stops the game too, and that is warned of.
export const preferences: Slot<Preferences> = preferencesSlot(
  storeAt("guerra.preferences"),
  () => {},
);

let hasWarnedOfStorage = false;

function gameSlot(key: string): Slot<SavedMatch> {
  function setAside(): void {
    download("guerra-unreadable.json", localStorage.getItem(key) ?? "");
    localStorage.removeItem(key);
    dismiss(key);
  }
  return saveSlot(storeAt(key), (error) => {
    if (error instanceof GuerraError) {
      notify(key, (words, language) => ({
        text: words.unreadable(explain(error, { language })),
        action: { label: words.setAside, run: setAside },
      }));
    } else if (!hasWarnedOfStorage) {
      hasWarnedOfStorage = true;
      notify("storage", (words) => ({ text: words.storageBlocked }));
    }
  });
}

function storeAt(key: string): Store {
  return {
    read: () => localStorage.getItem(key),
    write: (text) => localStorage.setItem(key, text),
  };
}
