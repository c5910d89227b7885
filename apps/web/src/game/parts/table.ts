import type { Action, BySide, textOptionsFor } from "@guerra/core";
import type { TableSnapshot } from "@guerra/core/frontend";
import type { MouseEvent } from "react";

/** Performs an action. `by` is the click or tap that asked for it, or the name of a key. */
export type Perform = (action: Action, by: MouseEvent | string) => void;

/** The props that the game screen's components share. */
export interface TableProps {
  readonly snapshot: TableSnapshot;
  /** The names in full, for headings and screen readers. */
  readonly names: BySide<string>;
  /** Core's `TextOptions`, with names short enough for a sentence on a phone. */
  readonly textOptions: ReturnType<typeof textOptionsFor>;
  readonly perform: Perform;
}
