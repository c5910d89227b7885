import { type Language, parseLanguage } from "../../text/languages.js";
import { en } from "./en.js";
import type { FrontendTexts } from "./frontendTexts.js";
import { ptBR } from "./pt-BR.js";

const FRONTEND_TEXTS: Record<Language, FrontendTexts> = { en, "pt-BR": ptBR };

export function frontendTextsFor(language: Language): FrontendTexts {
  return FRONTEND_TEXTS[parseLanguage(language)];
}
