import type { Language, MatchOptions, Speed, StartForm } from "@guerra/core";
import type { Keeper } from "../files/keeper.js";

/** What the flags ask of a game that someone will watch. */
export interface Launch {
  readonly language: Language;
  readonly speed: Speed | undefined;
  readonly auto: boolean;
  /** The game to open, unless there is a start screen. */
  readonly game: MatchOptions;
  /** What fills in the start screen. Null skips it. */
  readonly form: StartForm | null;
  /** The value of `--deal`. */
  readonly deal: string | undefined;
  readonly keeper: Keeper;
}
