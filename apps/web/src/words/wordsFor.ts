import type { Language } from "@guerra/core";
import { en } from "./en";
import { ptBR } from "./ptBR";
import type { Words } from "./words";

const WORDS: Record<Language, Words> = { en, "pt-BR": ptBR };

export function wordsFor(language: Language): Words {
  return WORDS[language];
}
