import { type Language, parseLanguage } from "../game/language.js";
import { enLabels } from "./en/labels.js";
import type { Labels } from "./labels.js";
import { ptBRLabels } from "./pt-BR/labels.js";

const LABELS: Record<Language, Labels> = { en: enLabels, "pt-BR": ptBRLabels };

/** The names of buttons, piles and fields in one language. */
export function labelsFor(language: Language = "en"): Labels {
  return LABELS[parseLanguage(language)];
}
