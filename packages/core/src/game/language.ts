import { checkChoice } from "../checks.js";

/** A language that players can be spoken to in. More may be added. */
export type Language = "en" | "pt-BR";

export const LANGUAGES: readonly Language[] = ["en", "pt-BR"];

/** The best language for a system's or browser's tags, such as `pt_BR.UTF-8`. English if none fits. */
export function pickLanguage(tags: readonly string[]): Language {
  return tags.map(languageOf).find((language) => language !== undefined) ?? "en";
}

/**
 * Reads a language that someone asked for. `pt`, `pt-br` and `pt_BR` all mean `pt-BR`.
 * @param field - What an error should call the value.
 * @throws {@link InvalidInputError} if the game does not speak it.
 */
export function parseLanguage(text: string, field = "language"): Language {
  return languageOf(text) ?? checkChoice(text, LANGUAGES, { code: "invalid-option", field });
}

function languageOf(tag: string): Language | undefined {
  if (/^pt($|[-_.])/i.test(tag)) return "pt-BR";
  return /^en($|[-_.])/i.test(tag) ? "en" : undefined;
}
