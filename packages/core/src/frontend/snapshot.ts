import type { KeptRanks } from "../cards/cartaBaralho.js";
import type { InvalidInputError } from "../errors.js";
import type { PairRecord } from "../formats/records.js";
import type { Origin } from "../formats/savedGame.js";
import type { Note } from "../formats/seat.js";
import type { Rules } from "../game/rules.js";
import type { BySide, Side } from "../game/sides.js";
import type { Speed } from "../match/autoplay.js";
import type { Match } from "../match/match.js";
import type { Player } from "../match/players.js";
import type { MatchSnapshot } from "../match/snapshot.js";
import type { Action } from "../text/action.js";
import type { Language } from "../text/languages.js";
import type { Odds } from "../view/table.js";
import type { Notice } from "./notices.js";
import type { RemoteStatus } from "./remote/connection.js";
import type { Form, FormErrors } from "./start/form.js";
import type { KeptGame } from "./storage/savedGames.js";
import type { WhoWonState } from "./table/whoWon.js";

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
  /** Which ranks it keeps. */
  readonly ranks: KeptRanks | undefined;
  /** Whether this player has dealt before, and so needs less room for the rules. */
  readonly isReturning: boolean;
  /** The record of the players in the form, or null if there is nothing to reset. */
  readonly record: (PairRecord & { readonly players: BySide<Player> }) | null;
  /** The unfinished games in which a move was made, the latest first. */
  readonly games: readonly KeptGame[];
}

/** The screen before a game between two devices. It also says why such a game cannot go on. */
export interface InvitationScreen {
  /** Always `invitation`. */
  readonly name: "invitation";
  /** The id to pass to `resume`. */
  readonly id: string;
  /** A for the host, and B for the guest. */
  readonly side: Side;
  /** How things stand with the relay and the other device. */
  readonly status: RemoteStatus;
  /** The link for the host to send, once it is known. */
  readonly link: string | null;
  /** The host and the rules, once they are known. */
  readonly game: Pick<MatchSnapshot, "players" | "setup"> | null;
  /** Whether a guest can type a name, with `editForm({ nameA })`, and `join`. */
  readonly canJoin: boolean;
  /** Whether a guest has opened an invitation that was made on this same device. */
  readonly isOwnLink: boolean;
  /** That name as typed. */
  readonly typedName: string;
  /** What is wrong with it. */
  readonly error: InvalidInputError | undefined;
}

/** This device's part in a game between two devices. */
export interface RemoteState {
  /** The side that is played here. */
  readonly side: Side;
  /** How things stand with the other device. */
  readonly status: RemoteStatus;
  /** What each player has done. */
  readonly notes: BySide<Note>;
  /** Whether the other player has just said no to stopping. */
  readonly wasRefused: boolean;
}

/** A game, from its deal to its result. */
export interface TableScreen {
  /** Always `table`. */
  readonly name: "table";
  /** The id to pass to `resume`. It changes if another tab or terminal saves over this game. */
  readonly id: string;
  /** The game, and what the player has switched on. */
  readonly table: TableSnapshot;
  /** The match, for the methods that have no action: `seek`, `leadChart` and `toSaved`. */
  readonly match: Match;
}

/** A match's snapshot, with what the player has switched on. Its `score` is the record's, if any. */
export interface TableSnapshot extends MatchSnapshot {
  /** The record of these players, or null if the game keeps a score of its own. */
  readonly record: PairRecord | null;
  /** Where the game came from, which decides whether it counts. */
  readonly origin: Origin;
  /** Whether the origin is `link`. */
  readonly isFromLink: boolean;
  /** Present in a game between two devices, and otherwise null. */
  readonly remote: RemoteState | null;
  /** Whether two people are being asked to confirm `end`. `yes` and `no` answer. */
  readonly isAskingToEnd: boolean;
  /** Whether the game is playing itself. */
  readonly autoplaying: boolean;
  /** The speed of autoplay. */
  readonly speed: Speed;
  /** Which of the optional panels are showing. `inside` is the workbench. */
  readonly showing: { readonly inside: boolean; readonly odds: boolean; readonly help: boolean };
  /** The latest odds, while they are showing. Null in a tie, and until the first arrive. */
  readonly odds: Odds | null;
  /** Whether the latest odds could not be worked out. The next step tries again. */
  readonly oddsFailed: boolean;
  /** The question "Who won?", and its tally. */
  readonly whoWon: WhoWonState;
  /** Which actions are enabled now. */
  readonly open: { readonly [Name in Action]: boolean };
}

/** The preferences that are on or off. All start off, and `Preferences` says what each means. */
export type Switches = { readonly [Name in "sound" | "study" | "whoWon" | "faceToFace"]: boolean };

/** All that a full front end draws. */
export interface AppSnapshot {
  /** The current screen. Only a game between two devices has an invitation. */
  readonly screen: StartScreen | InvitationScreen | TableScreen;
  /** The current language. */
  readonly language: Language;
  /** What the player has switched on. */
  readonly switches: Switches;
  /** What has gone wrong, and has not been dismissed or fixed. */
  readonly notices: readonly Notice[];
}

/** The earlier object if nothing in it has changed, so that a UI library can skip drawing it. */
export function reuse<T extends object>(before: T | undefined, after: T): T {
  const [old, now] = [Object.values(before ?? {}), Object.values(after)];
  const isSame = old.length === now.length && old.every((value, index) => value === now[index]);
  return before && isSame ? before : after;
}
