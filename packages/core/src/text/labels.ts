import type { KeptRanks } from "../cards/cartaBaralho.js";
import type { ExampleName } from "../game/exampleDeals.js";
import type { PileName } from "../game/jogador.js";
import type { PresetName, Rules } from "../game/rules.js";
import type { Action } from "./action.js";

/** The interface's labels, shared so that every front end uses the same names. */
export interface Labels {
  /** What Guerra is, in a few words. */
  readonly tagline: string;
  /** The name of the language that the `language` action switches to, in that language. */
  readonly otherLanguage: string;
  /** The presets' names. */
  readonly presets: { readonly [Name in PresetName]: string };
  /** The name of the rules' preset, marked as a variant if any rule but the length differs. */
  readonly rulesName: (rules: Rules) => string;
  /** The example deals' names. */
  readonly examples: { readonly [Name in ExampleName]: string };
  /** The piles' names. */
  readonly piles: { readonly [Name in PileName]: string };
  /** What each action's button says. */
  readonly actions: { readonly [Name in Action | "pause"]: string };
  /** What each action does, for a list of keys. */
  readonly actionHelp: { readonly [Name in Action]: string };
  /** An action's key as it is printed on a keyboard. */
  readonly key: (action: Action) => string;
  /** The start screen. */
  readonly form: {
    readonly rules: string;
    readonly opponent: string;
    readonly computer: string;
    readonly person: string;
    readonly remote: string;
    readonly nameA: string;
    readonly nameB: string;
    readonly length: string;
    readonly otherLength: string;
    readonly toLastCard: string;
    readonly deal: string;
    readonly seed: string;
    readonly random: string;
    readonly start: string;
    /** The length of a quick game, as a choice among others. */
    readonly quick: string;
    readonly quickGame: string;
    readonly children: string;
    readonly resume: string;
  };
  /** The saved games and the record, on the start screen. */
  readonly saved: {
    /** "More games (3)". */
    readonly more: (games: number) => string;
    readonly delete: string;
    readonly askDelete: string;
    readonly reset: string;
    readonly askReset: string;
    readonly resetMeans: string;
  };
  /** The table and the end screen. */
  readonly table: {
    /** "Deal 15", or "Custom deal". */
    readonly deal: (setup: { readonly seed: number; readonly hands?: unknown }) => string;
    /** "Score 1–0". `name` replaces the word "Score". */
    readonly score: (
      score: { readonly A: number; readonly B: number; readonly draws: number },
      name?: string,
    ) => string;
    /** "26 cards", or "20 low cards" for a deck of the lowest ranks. */
    readonly cards: (cards: number, ranks?: KeptRanks) => string;
    /** "Speed 2". */
    readonly speed: (speed: number) => string;
    /** Says that the screen shows an earlier step. */
    readonly past: (step: number, latest: number) => string;
    /** Asks one player whether to stop. */
    readonly askStop: (name: string) => string;
    readonly stopMeans: string;
    readonly noTiesLeft: string;
    readonly notScored: string;
    /** What the odds are, in one line. */
    readonly oddsMean: string;
    /** The tally of "Who won?". */
    readonly rightFirstTime: (right: number, answered: number) => string;
    readonly keys: string;
    readonly lead: string;
    readonly top: string;
    readonly empty: string;
    readonly operations: string;
    readonly noOperations: string;
  };
  /** A simulation's report. */
  readonly report: {
    /** Names a range of deals. */
    readonly games: (games: number, firstSeed: number) => string;
    /** "A wins". */
    readonly wins: (side: string) => string;
    readonly draws: string;
    readonly endless: string;
    readonly lengths: string;
    /** Replaces `lengths` when some games were endless. */
    readonly lengthsOfEnded: (games: number, share: string) => string;
    readonly mean: string;
    readonly median: string;
    /** "90% within". */
    readonly percentile: (percent: number) => string;
    readonly longest: string;
    readonly shortest: string;
    /** "41 battles". */
    readonly battles: (battles: number) => string;
    readonly allEndless: string;
    readonly allAlike: string;
    readonly interrupted: string;
  };
}
