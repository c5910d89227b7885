import type { Form, KeptGame } from "@guerra/core/frontend";

/** Where the arrows have taken the player. A page gets this from the DOM; a terminal must keep it. */
export interface Focus {
  /** The start screen's row. The record and the saved games come after those of the form. */
  readonly row: number;
  /**
   * The choice that the arrows have reached in that row, and the form from before they moved. Each
   * choice changes that form, so one that was only passed over leaves no trace.
   */
  readonly choosing: { readonly index: number; readonly from: Form } | null;
  /** Whether Esc has left that row's field, so that letters are commands again. */
  readonly hasLeftField: boolean;
  /** Whether "More games" has opened the whole list, which then has the only rows. */
  readonly listsAll: boolean;
  /** What the start screen is asking before it deletes or resets it. */
  readonly asking: KeptGame | "record" | null;
  /** Whether the arrows have moved from No to Yes in a question. */
  readonly isOnYes: boolean;
}

/** Every screen and question starts here. */
export const FIRST_FOCUS: Focus = {
  row: 0,
  choosing: null,
  hasLeftField: false,
  listsAll: false,
  asking: null,
  isOnYes: false,
};
