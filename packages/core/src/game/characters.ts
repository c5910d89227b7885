/** A flag, or one character with its accents, skin tones and whatever a joiner ties to it. */
const NEARLY_A_GRAPHEME =
  /\p{RI}{2}|.(?:\u200D.|[\p{Grapheme_Extend}\p{Mc}\p{EMod}\u1160-\u11FF])*/gsu;

/**
 * Splits a text into characters as a reader counts them, so that a name is never cut inside one.
 */
export function charactersOf(text: string): string[] {
  // Firefox has a segmenter only from version 125.
  if (!Intl.Segmenter) return text.match(NEARLY_A_GRAPHEME) ?? [];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
