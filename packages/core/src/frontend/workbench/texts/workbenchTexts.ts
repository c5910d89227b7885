import type { Who } from "../../../text/who.js";

type AboutCard = (card: string, who: Who) => string;

/** The texts that explain one stack operation. `who` is the player whose pile receives the card. */
export interface WorkbenchTexts {
  readonly position: (step: number, made: number, all: number) => string;
  readonly waiting: Record<"deck" | "shuffled" | "sorted", string>;
  readonly takenAs: string;
  readonly beforeDeal: string;
  readonly nothingYet: string;
  /** With `mayBeFewer`, a side that is short of cards lays fewer face down. */
  readonly tiePending: (faceDown: number, mayBeFewer: boolean) => string;
  readonly handIsEmpty: (who: Who) => string;
  readonly stopped: string;
  readonly dealt: AboutCard;
  readonly given: AboutCard;
  readonly laid: (card: string, who: Who, faceUp: boolean) => string;
  /**
   * `takenAs` is the prisoner's place in the order taken. The first one popped is the last one
   * taken.
   */
  readonly turnedOver: (card: string, who: Who, takenAs: number, isFirstOff: boolean) => string;
  readonly shuffledOver: AboutCard;
  /**
   * The second card of a tie with too few cards left for a war. With no `loser`, the game is a
   * draw.
   */
  readonly shortTie: (card: string, other: string, loser: Who | null) => string;
  readonly givenUp: AboutCard;
  /** `loser` is given only for a forfeit. */
  readonly captured: (card: string, who: Who, end: "top" | "bottom", loser: Who | null) => string;
  /** A won card that comes from the list in which all were shuffled or sorted. */
  readonly fromList: (card: string, who: Who, end: "top" | "bottom", isFirst: boolean) => string;
  readonly notes: Record<"given" | "shuffledOver" | "gathered" | "reordered", string>;
}
