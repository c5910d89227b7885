import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import {
  explain,
  GuerraError,
  type Language,
  type Preferences,
  preferencesSlot,
  type SavedMatch,
  type Slot,
  saveSlot,
} from "@guerra/core";
import { quoted } from "../command/flags.js";
import { wordsFor } from "../words/wordsFor.js";
import { fileStore } from "./fileStore.js";

/** Worded late, because the language can change while it is on screen. */
export type Warning = (language: Language) => string;

export function defaultSavePath(): string {
  return join(stateFolder(), "game.json");
}

/** Keeps the game in progress and the player's preferences on disk. */
export class Keeper {
  readonly game: Slot<SavedMatch>;
  readonly preferences: Slot<Preferences>;
  /** The command that opens the kept game. */
  readonly resumeCommand: string;
  #warn: (warning: Warning) => void = () => {};
  #hasFailed = false;

  /** @param file - Where to keep the game, in place of the folder for application state. */
  constructor(file: string | undefined) {
    const path = file ?? defaultSavePath();
    this.resumeCommand = file === undefined ? "guerra resume" : `guerra resume ${quoted(file)}`;
    this.game = saveSlot(fileStore(path), (error) => {
      this.#hasFailed = true;
      this.#warn((language) => wordsFor(language).notSaved(path, causeOf(error, language)));
    });
    // Whatever stops these from being kept stops the game too, and that is warned of.
    this.preferences = preferencesSlot(
      fileStore(join(stateFolder(), "preferences.json")),
      () => {},
    );
  }

  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  onWarning(warn: (warning: Warning) => void): void {
    this.#warn = warn;
  }
}

function causeOf(error: unknown, language: Language): string {
  const words = wordsFor(language);
  if (error instanceof GuerraError) return `${explain(error, { language })} ${words.leftAlone}`;
  return words.cannotWrite((error as NodeJS.ErrnoException).code ?? "?");
}

function stateFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return join(XDG_STATE_HOME, "guerra");
  if (process.platform === "win32" && LOCALAPPDATA) return join(LOCALAPPDATA, "guerra");
  const folder = process.platform === "darwin" ? "Library/Application Support" : ".local/state";
  return join(homedir(), folder, "guerra");
}
