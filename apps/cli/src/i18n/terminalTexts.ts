import type { Action } from "@guerra/core";
import type { SetupKey } from "@guerra/core/frontend";
import type { CheckTexts } from "./check/checkTexts.js";

/** Texts that only the terminal uses. Those shared with the browser are in core. */
export interface TerminalTexts {
  readonly errors: {
    readonly unknownOption: (flag: string, suggestion: string | undefined) => string;
    readonly missingValue: (flag: string) => string;
    readonly unknownCommand: (word: string, commands: readonly string[]) => string;
    readonly extraWords: string;
    readonly conflict: (one: string, other: string) => string;
    readonly unreadable: (path: string, code: string) => string;
    readonly notOverwritten: (path: string) => string;
    readonly readOnly: (path: string) => string;
    readonly tooFewDeals: (firstSeed: number, dealsLeft: number) => string;
    readonly flagsAfterDashes: string;
    readonly badSeparator: string;
    readonly nothingToResume: string;
    readonly noSuchGame: (id: string) => string;
    readonly badAddress: string;
    readonly noInvitation: string;
    readonly noRelay: (site: string) => string;
    readonly nameTaken: string;
    readonly workerDied: (cause: string) => string;
    readonly unexpected: (cause: string) => string;
  };
  readonly notices: {
    readonly notSaving: (cause: string, path: string) => string;
    readonly notSaved: (cause: string, path: string) => string;
    readonly notRemembering: (cause: string, path: string) => string;
    readonly unreadable: (cause: string, path: string) => string;
    readonly badPreference: (cause: string, path: string) => string;
    readonly unreadableRecords: (cause: string) => string;
    readonly gameCopied: (file: string, command: string) => string;
    readonly recordsCopied: (path: string) => string;
    /** Says what a system error, such as ENOSPC, means. */
    readonly systemError: (code: string) => string;
  };
  readonly resumeWith: (command: string) => string;
  readonly sendLink: string;
  readonly stopWaiting: string;
  readonly replayWith: string;
  readonly reopenWith: string;
  readonly tooSmall: (needed: string, actual: string) => string;
  readonly startKeys: Record<"choose" | "nextName" | "leaveField" | "show" | "back", string>;
  /** The label of the "Who won?" row on the start screen, and of the choice that turns it on. */
  readonly whoWon: { readonly label: string; readonly on: string };
  /** Shorter names for actions whose usual names do not fit the `--plain` prompt. */
  readonly shortActions: { readonly [Name in Action]?: string };
  readonly close: string;
  readonly oneOperation: string;
  /** Tells the second player that the first has agreed to stop. */
  readonly hasAgreed: (name: string) => string;
  readonly notUnderstood: string;
  readonly timeLeft: (seconds: number) => string;
  readonly check: CheckTexts;
  readonly help: {
    /** The titles and placeholders of the help, where they differ from the English. */
    readonly words: Record<string, string>;
    readonly commands: Record<
      "guerra" | "play" | "resume" | "invite" | "join" | "rules" | "simulate" | "check",
      string
    >;
    /** The conjunction in a list of a flag's values: "a, b or c". */
    readonly or: string;
    readonly flags: Record<
      | SetupKey
      | "deal"
      | "nameA"
      | "nameB"
      | "lang"
      | "auto"
      | "speed"
      | "whoWon"
      | "plain"
      | "json"
      | "save"
      | "game"
      | "games"
      | "firstSeed"
      | "workers"
      | "report"
      | "csv"
      | "separator"
      | "match"
      | "help"
      | "version",
      string
    >;
    readonly examples: string;
    readonly aboutCheck: string;
  };
}
