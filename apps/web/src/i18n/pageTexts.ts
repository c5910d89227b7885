import type { Origin } from "@guerra/core/frontend";

/** Texts that only the web app uses. Those it shares with the terminal app are in core. */
export interface PageTexts {
  readonly close: string;
  readonly backToGame: string;
  /** Marks a saved game that does not count in the record. */
  readonly origins: { readonly [From in Origin]?: string };
  /** Comes before the lesson's address, on paper. */
  readonly printedLinks: string;
  readonly start: Record<
    | "howToPlay"
    | "learn"
    | "options"
    | "optionsHold"
    | "allRules"
    | "moreRules"
    | "typeHands"
    | "pickDeal"
    | "dropHint"
    | "handsRead"
    | "clearDeal"
    | "openSave"
    | "savedGames"
    | "numberOfBattles"
    | "lab"
    | "tryStack",
    string
  >;
  readonly game: Record<
    | "menu"
    | "study"
    | "sound"
    | "share"
    | "leave"
    | "downloadApp"
    | "downloadFailed"
    | "whoWon"
    | "whoWonHelp"
    | "faceToFace"
    | "faceToFaceHelp"
    | "log"
    | "timeline"
    | "autoplaying"
    | "faceDown"
    | "tieMark"
    | "pushAndPop"
    | "figures",
    string
  > &
    /** The hints that tell one player, or two, how to play the first card. */
    Record<"byTouch" | "withKeys", Record<"one" | "two", string>>;
  readonly share: Record<
    | "title"
    | "copyDeal"
    | "copyStep"
    | "copied"
    | "copyByHand"
    | "dealLink"
    | "stepLink"
    | "download"
    | "safariForgets"
    | "aboutLinks"
    | "aboutSaves"
    | "aboutDealNumber",
    string
  >;
  readonly invitation: Record<
    "invite" | "send" | "link" | "qrCode" | "copy" | "cancel" | "join" | "leave" | "playHere",
    string
  >;
  readonly notices: Record<
    | "storageBlocked"
    | "downloadAndRemove"
    | "copied"
    | "download"
    | "crashed"
    | "restart"
    | "newRelease"
    | "reload"
    | "unreadableFile",
    string
  > & {
    readonly notASaveOrDeal: (cause: string) => string;
    readonly badLink: (cause: string) => string;
    readonly unreadable: (cause: string) => string;
    readonly unreadablePreferences: (cause: string) => string;
    readonly unreadableRecords: (cause: string) => string;
    readonly badPreference: (cause: string) => string;
  };
}
