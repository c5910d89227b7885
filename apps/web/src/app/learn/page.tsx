import { readFileSync } from "node:fs";
import { marked } from "marked";
import type { ReactElement } from "react";
import { LearnPage } from "../../learn/LearnPage";
import { pathTo } from "../../platform/paths";
import { LinkPreview } from "../../ui/LinkPreview";

export default function Learn(): ReactElement {
  return (
    <>
      <LinkPreview page="learn/" />
      <LearnPage lessons={{ en: renderLesson("lesson.md"), "pt-BR": renderLesson("aula.md") }} />
    </>
  );
}

/**
 * Runs at build time. Drops the text above the title, which is only for readers of the repository.
 */
function renderLesson(name: string): string {
  const text = readFileSync(`../../docs/${name}`, "utf8");
  const lesson = text.slice(text.search(/^# /m)).replaceAll("http://localhost:26026/", pathTo(""));
  return marked(lesson, { async: false });
}
