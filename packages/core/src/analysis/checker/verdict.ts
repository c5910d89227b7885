import type { CardCode } from "../../cards/cartaBaralho.js";
import type { Rules } from "../../game/rules.js";
import type { BySide, Side } from "../../game/sides.js";

/** A line of the output. Its text is short, and has no control characters. */
export interface QuotedLine {
  /** Its number, from 1. */
  readonly line: number;
  /** What it says. */
  readonly text: string;
}

/** A play as it was read. */
export interface PlayRead {
  /** Each side's card. A's is the one printed first. */
  readonly cards: BySide<CardCode>;
  /** The one or two lines that it is on. */
  readonly lines: readonly QuotedLine[];
}

/** A common mistake in a War program. More may be added. */
export type Mistake =
  | "other-ace"
  | "suits-break-ties"
  | "won-cards-on-top"
  | "prisoners-not-turned-over"
  | "tied-cards-go-back"
  | "tied-cards-lost"
  | "ties-go-to-one-side"
  | "lower-card-wins"
  | "ranks-compared-as-text"
  | "cards-laid-face-down"
  | "won-cards-shuffled";

/** The fields that every verdict has. */
export interface Judged {
  /** How many plays were read. */
  readonly plays: number;
  /** The first play, so that the user can compare it with the output. */
  readonly first: PlayRead;
  /** The rules that the game was checked against. If several were allowed, those that fit best. */
  readonly rules: Rules;
}

/** No play is impossible. Printed winners and totals were not checked. */
export interface Possible extends Judged {
  /** `too-short` if no won card has come back, so that little was tested. */
  readonly verdict: "possible" | "too-short";
  /** Whether any two cards tied. If none did, what the program does with a tie went untested. */
  readonly hasTie: boolean;
  /** Whether the game reached its end: a side cannot play on, or the agreed battles were played. */
  readonly isOver: boolean;
  /** How many battles were won. A tie and the play that breaks it are one. */
  readonly battles: number;
  /** Whether too few dealt cards are left for another play, so that won cards must come back. */
  readonly isDealUsedUp: boolean;
  /** How many cards each side holds after the last play, not counting tied cards on the table. */
  readonly cardsLeft: BySide<number>;
  /** Something that the rules allow but the author may not have intended, or null. */
  readonly remark: "prisoners-not-turned-over" | null;
}

/** A play cannot happen. */
export interface Illegal extends Judged {
  /** Always `illegal`. */
  readonly verdict: "illegal";
  /** Which play, from 1. */
  readonly play: number;
  /** The line of the card that cannot be played. */
  readonly line: number;
  /** That play. */
  readonly failing: PlayRead;
  /** Whose card it is. */
  readonly side: Side;
  /**
   * Why the play is impossible. `seen-before`: a new card from the deal was due, but this one was
   * already played. `not-in-deck`: the deck has no such card. `not-next`: a different won card was
   * due. `past-the-limit`: the battle limit was already reached.
   */
  readonly reason: "seen-before" | "not-in-deck" | "not-next" | "past-the-limit";
  /** What that side could have played. */
  readonly could: readonly CardCode[];
  /** A mistake that would make the whole game possible, or null if no common one would. */
  readonly mistake: Mistake | null;
  /** Another value of `faceDown` under which the whole game is possible, or null. */
  readonly fitsFaceDown: number | null;
  /**
   * If neither of those explains the game: its first tie before the failing play, and the play that
   * was taken to decide it. The verdict holds only if that is right. Otherwise null.
   */
  readonly tie: { readonly tied: PlayRead; readonly decider: PlayRead } | null;
}

/** Why the output may have been misread. More may be added. */
export type Doubt =
  | "no-cards"
  | "card-outside-a-play"
  | "plays-open-differently"
  | "play-repeated"
  | "second-game"
  | "unknown-spelling"
  | "cards-never-seen"
  | "sides-change-places"
  | "plays-left-out"
  | "no-ties";

/** Lines that start with the same text, apart from numbers, and hold the same number of cards. */
export interface KindOfLine {
  /** The first of them. */
  readonly example: QuotedLine;
  /** How many cards each holds: 1, 2, or 3 for three or more. */
  readonly cards: number;
  /** How many such lines there are. */
  readonly count: number;
}

/** The output could not be read with certainty, so it was not judged. */
export interface NoVerdict {
  /** Always null. */
  readonly verdict: null;
  /** Why the output was not judged. */
  readonly doubt: Doubt;
  /** The line that raised the doubt, if one did. */
  readonly at: QuotedLine | null;
  /** With `cards-never-seen`, the cards of each rank or suit that is missing. */
  readonly unseen?: readonly CardCode[];
  /** The first play, if one was read. */
  readonly first: PlayRead | null;
  /** The second play, if one was read. */
  readonly second: PlayRead | null;
  /** The most common kinds of line that hold cards, including those that `match` left out. */
  readonly kinds: readonly KindOfLine[];
  /** A pattern that seems to match only the plays, or null. */
  readonly match: string | null;
}

/** The result of {@link checkGame}. */
export type Check = Possible | Illegal | NoVerdict;
