"use client";

import type { Language } from "@guerra/core";
import type { ReactElement } from "react";
import { CRASH_TEXTS } from "../i18n/crash";
import { pathTo } from "../platform/paths";
import { LinkButton } from "../ui/Button";
import styles from "./error.module.css";

/** Uses no app state, which may have caused the error. Its link reloads the whole page. */
export default function ErrorPage(): ReactElement {
  const { lang, dataset } = document.documentElement;
  const { crashed, restart } = CRASH_TEXTS[lang as Language] ?? CRASH_TEXTS.en;
  return (
    <main className={styles.crash} ref={() => void delete dataset.waiting}>
      <h1>Guerra</h1>
      <p role="alert">{crashed}</p>
      <LinkButton isPrimary href={pathTo("")}>
        {restart}
      </LinkButton>
    </main>
  );
}
