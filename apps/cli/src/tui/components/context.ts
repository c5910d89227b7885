import { shortenNames } from "@guerra/core/frontend";
import { type Context, createContext, use } from "react";
import stringWidth from "string-width";
import { type Texts, textsFor } from "../../i18n/texts.js";
import type { Size } from "../../platform/terminal.js";

export const TextsContext: Context<Texts> = createContext(textsFor("en"));

/** The space available to a screen: the window without its margins. */
export const SizeContext: Context<Size> = createContext({ columns: 0, rows: 0 });

/** @param longestName - Shortens names to this many columns, for lines that must not wrap. */
export function useTexts(longestName?: number): Texts {
  const texts = use(TextsContext);
  if (longestName === undefined) return texts;
  return { ...texts, names: shortenNames(texts.names, Math.floor(longestName), stringWidth) };
}

export function useSize(): Size {
  return use(SizeContext);
}
