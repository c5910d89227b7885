import type { HandLabels } from "../labels.js";
import type { Line } from "../lines.js";
import type { Fault } from "../refusal.js";
import type { Word } from "../words.js";

/** One way to take some lines as two hands. */
export interface Layout {
  /** In the order written. A word that is no card is left in, to be blamed. */
  readonly hands: readonly [readonly Word[], readonly Word[]];
  readonly labels?: HandLabels | undefined;
  /** What is wrong with the lines' shape, if they are meant this way. */
  readonly faults?: readonly Fault[];
  /** Whether it is two rows of cards and nothing else, as most deal files are. */
  readonly isPlain?: boolean;
  /** Whether the file says how long the hands are, and is right. */
  readonly isCounted?: boolean;
  /** Whether the labels are so clearly labels that no other layout need be considered. */
  readonly isCertain?: boolean;
}

/** Accounts for every word of these lines, in each way that it can, or declines. */
export type LayoutReader = (lines: readonly Line[]) => Layout | Layout[] | undefined;
