import type { Who } from "../who.js";

/** "monte de Ana", "monte do computador" or "seu monte". Any article goes before the result. */
export function owns({ name, label, isYou }: Who, noun: string): string {
  if (isYou) return `${noun.endsWith("s") ? "seus" : "seu"} ${noun}`;
  return name === label ? `${noun} de ${name}` : `${noun} do ${label.toLowerCase()}`;
}
