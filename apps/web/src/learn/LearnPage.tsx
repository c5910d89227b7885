"use client";

import type { Language } from "@guerra/core";
import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import { useTexts } from "../i18n/texts";
import { followLanguage } from "../platform/history";
import { useLanguageKey } from "../platform/useKeys";
import { AppProvider } from "../ui/AppProvider";
import { Notices } from "../ui/Notices";
import { SiteBar } from "../ui/SiteBar";
import shared from "../ui/shared.module.css";
import styles from "./LearnPage.module.css";
import { useReadingPlace } from "./useReadingPlace";

interface LearnProps {
  /** The lesson's HTML in each language. */
  lessons: Record<Language, string>;
}

export function LearnPage({ lessons }: LearnProps): ReactElement {
  return (
    <AppProvider setUp={followLanguage}>
      <Lesson lessons={lessons} />
    </AppProvider>
  );
}

function Lesson({ lessons }: LearnProps): ReactElement {
  const { language, printedLinks } = useTexts();
  const [address, setAddress] = useState("");
  useEffect(() => setAddress(location.origin + location.pathname), []);
  const article = useRef<HTMLElement>(null);
  useReadingPlace(article);
  useLanguageKey();
  // Given a new object, React would replace the HTML, which would collapse the open answers.
  const html = useMemo(() => ({ __html: lessons[language] }), [lessons, language]);
  return (
    <main className={styles.page}>
      <Notices />
      <SiteBar current="learn" />
      <p className={styles.address}>{`${printedLinks} ${address}?lang=${language}`}</p>
      <article
        ref={article}
        className={`${shared.panel} ${styles.lesson}`}
        data-part="last"
        // biome-ignore lint/security/noDangerouslySetInnerHtml: it is our own Markdown, rendered at build time
        dangerouslySetInnerHTML={html}
      />
    </main>
  );
}
