import type { PairRecord } from "../formats/records.js";
import type { Rules } from "../game/rules.js";
import type { BySide } from "../game/sides.js";
import type { Match } from "../match/match.js";
import type { Player } from "../match/players.js";
import type { Language } from "../text/languages.js";
import type { Notice } from "./notices.js";
import type { Form, FormErrors } from "./start/form.js";
import type { KeptGame } from "./storage/savedGames.js";
import type { TableSnapshot } from "./table/tableSnapshot.js";

/** The screen that comes before a game. */
export interface StartScreen {
  /** Always `start`. */
  readonly name: "start";
  /** What has been chosen and typed. */
  readonly form: Form;
  /** The rules to show. They have no battle limit while the typed length is invalid. */
  readonly rules: Rules;
  /** What is wrong with each field, to show beside it. */
  readonly errors: FormErrors;
  /** The size of the short deck that will be dealt, if one will. */
  readonly deck: number | undefined;
  /** The record of the players in the form, or null if they have finished no game. */
  readonly record: (PairRecord & { readonly players: BySide<Player> }) | null;
  /** The unfinished games in which a move was made, the latest first. */
  readonly games: readonly KeptGame[];
}

/** A game, from its deal to its result. */
export interface TableScreen {
  /** Always `table`. */
  readonly name: "table";
  /** The id to pass to `resume`. It changes if another tab or terminal saves over this game. */
  readonly id: string;
  /** Whether this game came from a link. Its rematch does not. */
  readonly isFromLink: boolean;
  /** The game, and what the player has switched on. */
  readonly table: TableSnapshot;
  /** The match, for the methods that have no action: `seek`, `leadChart` and `toSaved`. */
  readonly match: Match;
}

/** The preferences that are on or off. All start off, and `Preferences` says what each means. */
export type Switches = { readonly [Name in "sound" | "study" | "whoWon" | "faceToFace"]: boolean };

/** All that a full front end draws. */
export interface AppSnapshot {
  /** The current screen. */
  readonly screen: StartScreen | TableScreen;
  /** The current language. */
  readonly language: Language;
  /** What the player has switched on. */
  readonly switches: Switches;
  /** What has gone wrong, and has not been dismissed or fixed. */
  readonly notices: readonly Notice[];
}
