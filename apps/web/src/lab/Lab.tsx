import { type MouseEvent, type ReactElement, useLayoutEffect, useRef, useState } from "react";
import { useTexts } from "../i18n/texts";
import { toPress, useApp } from "../platform/app";
import { useLanguageKey } from "../platform/useKeys";
import { Button } from "../ui/Button";
import { Notices } from "../ui/Notices";
import { SiteBar } from "../ui/SiteBar";
import { findTopic, SUGGESTED_QUESTIONS } from "./answers";
import { createDraft, readDraft } from "./draft";
import styles from "./Lab.module.css";
import { QuestionForm } from "./QuestionForm";
import { isSameQuestion, type Question } from "./question";
import { Results } from "./Results";
import { useLabTexts } from "./texts";
import { useRun } from "./useRun";

export function Lab(): ReactElement {
  const app = useApp();
  const texts = useTexts();
  const lab = useLabTexts();
  const [draft, setDraft] = useState(() => createDraft(null));
  const { question: drafted, errors } = readDraft(draft, lab);
  const { run, badLink, ask, cancel } = useRun(fillForm);
  const asked = run?.question ?? null;
  const results = useRef<HTMLElement>(null);
  useLanguageKey();

  /** If the form already asks this question, its numbers are left as the user typed them. */
  function fillForm(question: Question | null): void {
    if (!isSameQuestion(question, drafted)) setDraft(createDraft(question));
  }

  function askAndShow(question: Question): void {
    fillForm(question);
    ask(question);
    if (isSameQuestion(question, asked)) bringIntoView(results.current);
  }

  useLayoutEffect(() => {
    if (asked || badLink) bringIntoView(results.current);
  }, [asked, badLink]);

  /** These buttons scroll the page or disappear, so a second tap would land on something else. */
  function dropSecondTap(event: MouseEvent): void {
    const press = toPress(event);
    if (typeof press === "string") return;
    if (!app.notePress(press)) {
      event.preventDefault();
      event.stopPropagation();
    } else if ((event.target as Element).closest("form button, [data-moves]")) app.pause(press);
  }

  return (
    <main className={styles.lab} onClickCapture={dropSecondTap}>
      <Notices className={styles.notices} />
      <SiteBar current="lab" />
      <header>
        <h1>{texts.start.lab}</h1>
        <p>{lab.intro}</p>
      </header>
      <div className={styles.questions} data-moves>
        {SUGGESTED_QUESTIONS.map(({ topic, question }) => (
          <Button
            key={topic}
            aria-current={topic === findTopic(asked)}
            onClick={() => askAndShow(question)}
          >
            {lab.questions[topic]}
          </Button>
        ))}
      </div>
      <QuestionForm
        draft={draft}
        errors={errors}
        onEdit={(changes) => setDraft({ ...draft, ...changes })}
        onSubmit={() => drafted && askAndShow(drafted)}
      />
      <Results
        ref={results}
        run={run}
        badLink={badLink}
        isStale={!isSameQuestion(asked, drafted)}
        onCancel={cancel}
      />
    </main>
  );
}

/**
 * Scrolls only if needed: the results are below the form on a phone, and beside it on a desktop.
 */
function bringIntoView(element: HTMLElement | null): void {
  const top = element?.getBoundingClientRect().top ?? 0;
  if (top < 0 || top > innerHeight / 2) element?.scrollIntoView();
}
