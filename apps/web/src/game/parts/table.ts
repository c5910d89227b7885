import type { Action, BySide, textOptionsFor } from "@guerra/core";
import type { TableSnapshot } from "@guerra/core/frontend";
import type { MouseEvent } from "react";

/** Carries an action out, for the tap or click that asked for it or else for a key. */
export type Perform = (action: Action, by: MouseEvent | string) => void;

/** What the parts of the game screen draw from. */
export interface TableProps {
  readonly snapshot: TableSnapshot;
  /** The names in full, for headings and screen readers. */
  readonly names: BySide<string>;
  /** Core's `TextOptions`, with names short enough for a sentence on a phone. */
  readonly textOptions: ReturnType<typeof textOptionsFor>;
  readonly perform: Perform;
}
