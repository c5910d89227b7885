import { type Labels, type Language, labelsFor } from "@guerra/core";
import { createContext, type ReactElement, type ReactNode, use, useLayoutEffect } from "react";
import { useCell } from "../state/cell";
import { settings } from "../state/settings";
import type { Words } from "../words/words";
import { wordsFor } from "../words/wordsFor";

const LanguageContext = createContext<Language>("en");

/**
 * The exported HTML holds the page in both languages, and CSS shows the visitor's own, so nobody
 * sees the wrong one while scripts load. Once they run, only that copy remains.
 */
export function InLanguage({ children }: { children: ReactNode }): ReactElement[] {
  const { language, firstLanguage } = useCell(settings);
  useLayoutEffect(() => {
    if (!firstLanguage) return;
    document.documentElement.lang = language;
    document.title = `Guerra · ${labelsFor(language).tagline}`;
    delete document.documentElement.dataset.waiting;
  }, [language, firstLanguage]);

  const copies: Language[] = firstLanguage ? [firstLanguage] : ["en", "pt-BR"];
  return copies.map((copy) => (
    <div key={copy} data-copy={firstLanguage ? undefined : copy} inert={!firstLanguage}>
      <LanguageContext value={firstLanguage ? language : copy}>{children}</LanguageContext>
    </div>
  ));
}

export function useWords(): { language: Language; labels: Labels; words: Words } {
  const language = use(LanguageContext);
  return { language, labels: labelsFor(language), words: wordsFor(language) };
}
