/** A player in a sentence. "You" takes different verb forms and possessives from a name. */
export interface Who {
  readonly name: string;
  readonly isYou: boolean;
}

/** The same player after the start of a sentence, where "You" is in lower case. */
export function midSentence(who: Who): Who {
  return who.isYou ? { ...who, name: who.name.toLowerCase() } : who;
}
