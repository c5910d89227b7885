import type { Rules } from "@guerra/core";

type RuleWords<Key extends keyof Rules> = {
  readonly label: string;
  readonly values: Record<Rules[Key] & string, string>;
};

/** What only the browser says. The words that it shares with the terminal come from core. */
export interface Words {
  readonly close: string;
  readonly start: Record<
    | "howToPlay"
    | "moreRules"
    | "customDeal"
    | "typeHands"
    | "pickDeal"
    | "dropHint"
    | "handsRead"
    | "clearDeal"
    | "openSave"
    | "fromLink"
    | "numberOfBattles"
    | "lab",
    string
  >;
  readonly rules: {
    readonly [Key in "ace" | "winnings" | "pickup" | "shortTie"]: RuleWords<Key>;
  } & {
    readonly faceDown: { readonly label: string };
  };
  readonly game: Record<
    | "sound"
    | "share"
    | "log"
    | "timeline"
    | "autoplaying"
    | "faceDown"
    | "tapToPlay"
    | "yourTurn"
    | "tieMark",
    string
  >;
  readonly share: Record<
    "title" | "copyDeal" | "copyStep" | "copied" | "copyByHand" | "link" | "download" | "explain",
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
  };
  readonly lab: Record<
    | "intro"
    | "backToGame"
    | "compare"
    | "stopComparing"
    | "games"
    | "firstSeed"
    | "limit"
    | "run"
    | "cancel"
    | "progress"
    | "failed"
    | "empty"
    | "results",
    string
  > & {
    readonly set: (number: number) => string;
    readonly watch: (seed: number) => string;
  };
}
