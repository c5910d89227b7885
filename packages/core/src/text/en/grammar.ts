import type { Who } from "../who.js";

/** "Ana takes" or "You take". */
export function does({ name, isYou }: Who, verb: string, thirdPerson: string = `${verb}s`): string {
  return `${name} ${isYou ? verb : thirdPerson}`;
}

/** "Ana's hand" or "your hand". It is "Your hand" unless `who` is `midSentence`. */
export function owns({ name, isYou }: Who, noun: string): string {
  return `${name}${isYou ? "r" : "'s"} ${noun}`;
}
