import type { Language } from "@guerra/core";
import { en } from "./en.js";
import { ptBR } from "./ptBR.js";
import type { Words } from "./words.js";

const WORDS: Record<Language, Words> = { en, "pt-BR": ptBR };

export function wordsFor(language: Language): Words {
  return WORDS[language];
}
