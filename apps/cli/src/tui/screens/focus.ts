/** Where the arrows have taken the player. A page gets this from the DOM; a terminal must keep it. */
export interface Focus {
  /** The start screen's row. The kept games come after those of the form. */
  readonly row: number;
  /** Whether Esc has left that row's field, so that letters are commands again. */
  readonly hasLeftField: boolean;
  /** Whether "Number" is the deal chosen, even with no number typed yet. */
  readonly typesSeed: boolean;
  /** Whether the arrows have moved from No to Yes in the question of stopping. */
  readonly isOnYes: boolean;
}

/** Every screen and question starts here. */
export const FIRST_FOCUS: Focus = { row: 0, hasLeftField: false, typesSeed: false, isOnYes: false };
