/** A player in a sentence. "You" takes different verb forms and possessives from a name. */
export interface Who {
  /** What a sentence calls them: "Ana", "You" or "O computador". */
  readonly name: string;
  /** What a list calls them: "Ana", "You" or "Computador". */
  readonly label: string;
  readonly isYou: boolean;
}

/** The same player after the start of a sentence, where only a proper name keeps its capital. */
export function midSentence(who: Who): Who {
  return who.isYou || who.name !== who.label ? { ...who, name: who.name.toLowerCase() } : who;
}
