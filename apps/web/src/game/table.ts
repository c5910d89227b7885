import type { Action, BySide, ControlsSnapshot, Language } from "@guerra/core";

/** What the parts of the game screen draw from. */
export interface TableProps {
  readonly snapshot: ControlsSnapshot;
  /** The names in full, for headings and screen readers. */
  readonly names: BySide<string>;
  /** Core's `TextOptions`, with names short enough for a sentence on a phone. */
  readonly voice: { readonly language: Language; readonly names: BySide<string> };
  readonly perform: (action: Action) => void;
}

/** Whether steps are coming too fast for anything to be animated. */
export function isRacing({ autoplaying, speed }: ControlsSnapshot): boolean {
  return autoplaying && speed === 4;
}
