"use client";

import type { ReactElement } from "react";
import { pathTo } from "../shared/paths";
import { wordsFor } from "../words/wordsFor";

/** It leans on nothing that may have caused the error, and its link loads the page afresh. */
export default function ErrorPage(): ReactElement {
  const { lang, dataset } = document.documentElement;
  const { notices } = wordsFor(lang === "pt-BR" ? lang : "en");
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
