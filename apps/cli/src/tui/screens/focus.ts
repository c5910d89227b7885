import type { Form, KeptGame } from "@guerra/core/frontend";

/** The keyboard focus. A browser tracks this in the DOM, but a terminal app has to do it itself. */
export interface Focus {
  /** The focused row of the start screen. The record and the saved games follow the form's rows. */
  readonly row: number;
  /**
   * The selected choice in that row, and the form as it was before the player started choosing.
   * Each choice is applied to that earlier form, so moving past a choice does not change anything.
   */
  readonly choosing: { readonly index: number; readonly from: Form } | null;
  /** Whether the player left the row's field with Esc, so that letters are commands again. */
  readonly hasLeftField: boolean;
  /** Whether "More games" has replaced the form with the full list of saved games. */
  readonly listsAll: boolean;
  /** The game or record that the player is being asked to confirm deleting or resetting. */
  readonly asking: KeptGame | "record" | null;
  /** Whether Yes is selected in a yes-or-no question. */
  readonly isOnYes: boolean;
}

/** The keys that switch between No and Yes in a question. */
export const SWITCHES_ANSWER: RegExp = /^(Arrow(Left|Right)|Tab)$/;

/** The initial focus of every screen and question. */
export const FIRST_FOCUS: Focus = {
  row: 0,
  choosing: null,
  hasLeftField: false,
  listsAll: false,
  asking: null,
  isOnYes: false,
};
