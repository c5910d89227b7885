"use client";

import { pickLanguage } from "@guerra/core";
import type { ReactElement } from "react";
import { textsFor } from "../i18n/texts";
import { pathTo } from "../platform/paths";
import { LinkButton } from "../ui/Button";
import styles from "./error.module.css";

/** It leans on nothing that may have caused the error, and its link loads the page afresh. */
export default function ErrorPage(): ReactElement {
  const { lang, dataset } = document.documentElement;
  const { notices } = textsFor(pickLanguage([lang]));
  return (
    <main className={styles.crash} ref={() => void delete dataset.waiting}>
      <h1>Guerra</h1>
      <p role="alert">{notices.crashed}</p>
      <LinkButton isPrimary href={pathTo("")}>
        {notices.restart}
      </LinkButton>
    </main>
  );
}
