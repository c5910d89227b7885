import { type Labels, type Language, labelsFor } from "@guerra/core";
import { type Context, createContext, use } from "react";
import { en } from "./en";
import type { PageTexts } from "./pageTexts";
import { ptBR } from "./pt-BR";

const PAGE_TEXTS: Record<Language, PageTexts> = { en, "pt-BR": ptBR };

/** Core's texts and the page's own, in one language. It also serves as core's `TextOptions`. */
export interface Texts extends Labels, PageTexts {
  readonly language: Language;
}

const made: { [Tag in Language]?: Texts } = {};

export function textsFor(language: Language): Texts {
  made[language] ??= { ...labelsFor(language), ...PAGE_TEXTS[language], language };
  return made[language];
}

export const TextsContext: Context<Texts> = createContext(textsFor("en"));

export function useTexts(): Texts {
  return use(TextsContext);
}
