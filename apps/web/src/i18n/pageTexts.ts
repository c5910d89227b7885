/** What only the browser says. What it shares with the terminal comes from core. */
export interface PageTexts {
  readonly close: string;
  readonly backToGame: string;
  readonly start: Record<
    | "howToPlay"
    | "moreRules"
    | "typeHands"
    | "pickDeal"
    | "dropHint"
    | "handsRead"
    | "clearDeal"
    | "openSave"
    | "fromLink"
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
    | "whoWon"
    | "whoWonHelp"
    | "faceToFace"
    | "faceToFaceHelp"
    | "log"
    | "timeline"
    | "autoplaying"
    | "faceDown"
    | "tapToPlay"
    | "tapOwnCards"
    | "tieMark"
    | "pushAndPop"
    | "figures"
    | "askEnd"
    | "endMeans",
    string
  >;
  readonly share: Record<
    | "title"
    | "copyDeal"
    | "copyStep"
    | "copied"
    | "copyByHand"
    | "link"
    | "download"
    | "safariForgets"
    | "explain",
    string
  >;
  readonly notices: Record<
    | "storageBlocked"
    | "setAside"
    | "crashed"
    | "restart"
    | "newRelease"
    | "reload"
    | "unreadableFile",
    string
  > & {
    readonly badLink: (cause: string) => string;
    readonly unreadable: (cause: string) => string;
    readonly unreadablePreferences: (cause: string) => string;
    readonly unreadableRecords: (cause: string) => string;
    readonly badPreference: (cause: string) => string;
  };
}
