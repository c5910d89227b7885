import type { Origin } from "../../formats/savedGame.js";
import type { MenuRule, Rules } from "../../game/rules.js";
import type { Who } from "../../text/who.js";
import type { RemoteStatus } from "../remote/connection.js";

/** The texts that only a full front end needs, in one language. */
export interface FrontendTexts {
  readonly turnOf: (name: string) => string;
  readonly whoWon: string;
  /** Asks "You" whether to stop. A named player is asked by name. */
  readonly askYouToStop: string;
  readonly countdown: {
    readonly left: (battles: number) => string;
    readonly lastIsNext: string;
    readonly last: string;
  };
  readonly rematch: string;
  readonly askEnd: string;
  readonly endMeans: string;
  /** Shown instead of a game's length while the typed number is invalid. */
  readonly unknownLength: string;
  readonly childrenDeal: string;
  /** How a short date writes its month. */
  readonly month: "short" | "numeric";
  readonly record: {
    readonly streak: (who: Who, wins: number) => string;
    readonly ownStreak: (wins: number) => string;
    readonly bestStreak: (name: string, wins: number) => string;
    readonly longestWar: (ties: number) => string;
    readonly newBestStreak: string;
    readonly newLongestWar: (ties: number) => string;
    /** What to call the score of a game that keeps its own. */
    readonly ownScore: { readonly [From in Origin]?: string };
    readonly notCounted: { readonly [From in Origin]?: string };
    readonly unplayed: string;
  };
  /** The screen before a game between two devices. */
  readonly invitation: Record<
    "invite" | "untitled" | "waiting" | "ownLink" | "onlyHere",
    string
  > & {
    readonly from: (host: string | undefined) => string;
    readonly status: Record<Exclude<RemoteStatus, "present">, string>;
  };
  /** The table of such a game. Each function takes the other player's name. */
  readonly remote: Record<"name" | "yourTurn" | "offline" | "outdated", string> &
    Record<
      "waitingFor" | "away" | "wantsToStop" | "askedToStop" | "refused" | "wantsRematch",
      (name: string) => string
    >;
  /** What a child is told after an answer to "Who won?". */
  readonly hints: {
    readonly right: string;
    readonly same: string;
    readonly different: (rankA: string, rankB: string) => string;
    readonly count: (ranks: string) => string;
  };
  /** Each rule's name in a form and, unless they are numbers, those of its values. */
  readonly ruleMenus: {
    readonly [Key in MenuRule]: { readonly label: string } & (Rules[Key] extends string
      ? { readonly values: Record<Rules[Key], string> }
      : { readonly values?: undefined });
  };
}
