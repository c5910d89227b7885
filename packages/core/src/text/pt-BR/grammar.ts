import type { Who } from "../who.js";

/** "monte de Ana" or "seu monte". The noun is masculine, and any article goes before the result. */
export function owns({ name, isYou }: Who, noun: string): string {
  return isYou ? `${noun.endsWith("s") ? "seus" : "seu"} ${noun}` : `${noun} de ${name}`;
}
