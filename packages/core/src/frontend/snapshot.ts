import type { InvalidInputError } from "../errors.js";
import type { Rules } from "../game/rules.js";
import type { Match } from "../match/match.js";
import type { Language } from "../text/languages.js";
import type { Notice } from "./notices.js";
import type { Form, StartField } from "./start/form.js";
import type { KeptGame } from "./storage/keptGames.js";
import type { TableSnapshot } from "./table/tableSnapshot.js";

/** The screen that comes before a game. */
export interface StartScreen {
  /** Always `start`. */
  readonly name: "start";
  /** What has been chosen and typed. */
  readonly form: Form;
  /** The rules to show. While the length is wrong they have no limit. */
  readonly rules: Rules;
  /** What is wrong with each field, to show beside it. */
  readonly errors: { readonly [Field in StartField]?: InvalidInputError };
  /** The unfinished games to offer, the latest first. */
  readonly games: readonly KeptGame[];
}

/** A game, from its deal to its result. */
export interface TableScreen {
  /** Always `table`. */
  readonly name: "table";
  /** What `resume` takes to come back here. It changes if another table takes this one's place. */
  readonly id: string;
  /** Whether this game came from a link. Its rematch does not. */
  readonly isFromLink: boolean;
  /** The game, and what the player has switched on. */
  readonly table: TableSnapshot;
  /** For what has no action: `seek`, `leadChart` and `toSaved`. */
  readonly match: Match;
}

/** The preferences that are on or off. All start off, and `Preferences` says what each means. */
export type Switches = { readonly [Name in "sound" | "study" | "whoWon" | "faceToFace"]: boolean };

/** All that a full front end draws. */
export interface AppSnapshot {
  /** The screen that is up. */
  readonly screen: StartScreen | TableScreen;
  /** The language to speak. */
  readonly language: Language;
  /** What the player has switched on. */
  readonly switches: Switches;
  /** What has gone wrong, and has not been dismissed or put right. */
  readonly notices: readonly Notice[];
}
