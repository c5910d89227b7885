import type { GuerraError } from "../errors.js";
import { type Language, parseLanguage } from "../game/language.js";
import { explainInPortuguese } from "./pt-BR/errors.js";
import type { TextOptions } from "./voice.js";

const EXPLAINERS: Record<Language, (error: GuerraError) => string> = {
  en: (error) => error.message,
  "pt-BR": explainInPortuguese,
};

/** One line that tells a player what went wrong and what to do about it. */
export function explain(error: GuerraError, { language = "en" }: TextOptions = {}): string {
  return EXPLAINERS[parseLanguage(language)](error);
}
