import type { BySide, Language } from "@guerra/core";
import { type Context, createContext, use } from "react";
import type { Texts } from "../../i18n/texts.js";

/** What every part of a screen needs: the texts, and the room. It serves as core's `TextOptions`. */
export interface Frame {
  readonly texts: Texts;
  readonly language: Language;
  readonly names: BySide<string>;
  readonly width: number;
  readonly height: number;
  readonly warning: string | undefined;
}

export const FrameContext: Context<Frame | null> = createContext<Frame | null>(null);

export function useFrame(): Frame {
  const frame = use(FrameContext);
  if (!frame) throw new Error("A part was drawn outside the App.");
  return frame;
}
