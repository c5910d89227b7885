import type { Action, BySide, ControlsSnapshot, Language } from "@guerra/core";

/** What the parts of the game screen draw from. It also serves as core's `TextOptions`. */
export interface TableProps {
  readonly snapshot: ControlsSnapshot;
  readonly voice: { readonly language: Language; readonly names: BySide<string> };
  readonly perform: (action: Action) => void;
}

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Thaana}\p{Script=Syriac}]/u;

/** Fences off a right-to-left name, which would otherwise pull the numbers beside it out of order. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
