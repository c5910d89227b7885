import type { SetupKey } from "@guerra/core";

/** What only the terminal says. The words that it shares with the browser come from core. */
export interface Words {
  readonly errors: {
    readonly unknownOption: (flag: string, suggestion: string | undefined) => string;
    readonly missingValue: (flag: string) => string;
    readonly extraWords: string;
    readonly conflict: (one: string, other: string) => string;
    readonly unreadable: (path: string, code: string) => string;
    readonly notOverwritten: (path: string) => string;
    readonly nothingToResume: string;
    readonly workerDied: (cause: string) => string;
    readonly unexpected: (cause: string) => string;
  };
  readonly notSaved: (path: string, cause: string) => string;
  readonly leftAlone: string;
  readonly cannotWrite: (code: string) => string;
  readonly resumeWith: (command: string) => string;
  readonly replayWith: string;
  readonly tooSmall: (needed: string, actual: string) => string;
  readonly startKeys: {
    readonly move: string;
    readonly choose: string;
    readonly leaveField: string;
  };
  readonly number: string;
  readonly close: string;
  readonly speed: string;
  readonly notUnderstood: string;
  readonly timeLeft: (seconds: number) => string;
  readonly help: {
    readonly titles: Record<string, string>;
    readonly commands: Record<"guerra" | "play" | "resume" | "rules" | "simulate", string>;
    readonly flags: Record<
      | SetupKey
      | "deal"
      | "nameA"
      | "nameB"
      | "lang"
      | "auto"
      | "speed"
      | "plain"
      | "json"
      | "save"
      | "games"
      | "firstSeed"
      | "workers"
      | "report"
      | "csv"
      | "help"
      | "version",
      string
    >;
    readonly examples: string;
  };
}
