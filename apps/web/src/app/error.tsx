"use client";

import { pickLanguage } from "@guerra/core";
import type { ReactElement } from "react";
import { textsFor } from "../i18n/texts";
import { pathTo } from "../platform/paths";

/** It leans on nothing that may have caused the error, and its link loads the page afresh. */
export default function ErrorPage(): ReactElement {
  const { lang, dataset } = document.documentElement;
  const { notices } = textsFor(pickLanguage([lang]));
  return (
    <main className="crash" ref={() => void delete dataset.waiting}>
      <h1>Guerra</h1>
      <p role="alert">{notices.crashed}</p>
      <a className="button primary" href={pathTo("")}>
        {notices.restart}
      </a>
    </main>
  );
}
