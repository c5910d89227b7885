import { checkChoice } from "../checks.js";
import { enGame } from "./en/game.js";
import { enScreens } from "./en/screens.js";
import { ptBRErrors } from "./pt-BR/errors.js";
import { ptBRGame } from "./pt-BR/game.js";
import { ptBRScreens } from "./pt-BR/screens.js";
import type { Texts } from "./texts.js";

/** A supported language. More may be added. */
export type Language = "en" | "pt-BR";

/**
 * Each language's tag and texts. The language buttons, the page's first paint and `--lang` all use
 * this table.
 */
export const TEXTS: { readonly [Tag in Language]: Texts } = {
  en: { name: "English", game: enGame, screens: enScreens, errors: "as thrown" },
  "pt-BR": { name: "Português", game: ptBRGame, screens: ptBRScreens, errors: ptBRErrors },
};

/** Every language's tag, in the order in which the `language` action goes through them. */
export const LANGUAGES = Object.keys(TEXTS) as readonly Language[];

/** A language's texts, from any spelling that `parseLanguage` accepts. */
export function textsFor(language: Language): Texts {
  return TEXTS[parseLanguage(language)];
}

/** The language that the `language` action switches to from this one. */
export function nextLanguage(language: Language): Language {
  return LANGUAGES[LANGUAGES.indexOf(parseLanguage(language)) + 1] ?? "en";
}

/**
 * The best language for a system's or browser's tags, such as `pt_BR.UTF-8`. English if none fits.
 */
export function pickLanguage(tags: readonly string[]): Language {
  return tags.map(findLanguage).find((language) => language !== undefined) ?? "en";
}

/**
 * Reads a language that someone asked for. `pt`, `pt-br` and `pt_BR` all mean `pt-BR`.
 * @param field - What an error should call the value.
 * @throws `InvalidInputError` if the game does not support it.
 */
export function parseLanguage(text: string, field = "language"): Language {
  return findLanguage(text) ?? checkChoice(text, LANGUAGES, { code: "invalid-option", field });
}

/** The region is ignored: someone in Portugal is better served in pt-BR than in English. */
function findLanguage(tag: string): Language | undefined {
  const withoutRegion = (text: string) => String(text).toLowerCase().split(/[-_.]/)[0];
  return LANGUAGES.find((language) => withoutRegion(language) === withoutRegion(tag));
}
