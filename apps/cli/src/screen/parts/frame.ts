import { type Context, createContext, use } from "react";
import type { Wording } from "../../wording.js";

/** What every part of a screen needs: the words, and the room there is. */
export interface Frame extends Wording {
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
