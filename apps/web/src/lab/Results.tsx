import { explain, type GuerraError, writeLink } from "@guerra/core";
import { DEAL_NUMBERS, exampleDeals, resolveRules } from "@guerra/core/frontend";
import { type ReactElement, type Ref, useRef } from "react";
import { useTexts } from "../i18n/texts";
import { usePageLink } from "../platform/usePageLink";
import { Button } from "../ui/Button";
import shared from "../ui/shared.module.css";
import { describeAnswer, findTopic } from "./answers";
import { Figures } from "./Figures";
import { Histogram } from "./Histogram";
import styles from "./Results.module.css";
import { useLabTexts } from "./texts";
import type { Run } from "./useRun";

/** Found by playing every deal number: see "Every deal ends" in docs/simulation.md. */
const LONGEST_OF_ALL = { seed: 4_114_661_704, battles: 5401 };

interface ResultsProps {
  ref: Ref<HTMLElement>;
  run: Run | null;
  badLink: GuerraError | null;
  /** Whether the form has changed since these results were computed. */
  isStale: boolean;
  onCancel: () => void;
}

export function Results({ ref, run, badLink, isStale, onCancel }: ResultsProps): ReactElement {
  const texts = useTexts();
  const lab = useLabTexts();
  const heading = useRef<HTMLHeadingElement>(null);
  const topic = findTopic(run?.question ?? null);
  const results = run?.results ?? [];

  function cancel(): void {
    onCancel();
    // Cancel is about to disappear, so move the keyboard focus to the heading.
    heading.current?.focus({ preventScroll: true });
  }

  return (
    <section
      ref={ref}
      className={`${shared.panel} ${styles.results}`}
      data-part="last"
      data-state={run?.state}
      aria-label={lab.results}
    >
      <h2 ref={heading} tabIndex={-1}>
        {topic ? lab.questions[topic] : lab.results}
      </h2>
      {run?.state === "running" && (
        <div className={styles.running} data-moves>
          <progress
            aria-label={lab.progress}
            max={run.question.games}
            value={results[0]?.games ?? 0}
          />
          <Button onClick={cancel}>{lab.cancel}</Button>
        </div>
      )}
      <div role="status" className={styles.status}>
        {badLink && (
          <p className={styles.warning}>{texts.notices.badLink(explain(badLink, texts))}</p>
        )}
        {run ? <Answer {...run} /> : <p className={shared.quiet}>{lab.empty}</p>}
        {isStale && results.length > 0 && <p className={styles.warning}>{lab.stale}</p>}
      </div>
      {results.length > 0 && <Histogram results={results} />}
      {results.length > 0 && <Figures results={results} />}
      {run?.state !== "running" && <LongestOfAll />}
    </section>
  );
}

function Answer({ state, question, results }: Run): ReactElement {
  const { language } = useTexts();
  const lab = useLabTexts();
  const digits = new Intl.NumberFormat(language).format;
  if (state === "running") return <p className={shared.quiet}>{lab.running}</p>;
  if (!results[0])
    return <p className={styles.warning}>{state === "failed" ? lab.failed : lab.stoppedAtOnce}</p>;
  return (
    <>
      <p className={styles.answer}>{describeAnswer(question, results, language)}</p>
      {findTopic(question) === "endless" && <EndlessExample />}
      {state === "cancelled" && (
        <p className={styles.warning}>
          {lab.stopped(digits(results[0].games), digits(question.games))}
        </p>
      )}
    </>
  );
}

function EndlessExample(): ReactElement {
  const linkTo = usePageLink();
  const hands = exampleDeals().find(({ name }) => name === "endless")?.hands;
  const setup = { rules: resolveRules(), seed: 0, hands };
  return (
    <p>
      <a href={linkTo(writeLink({ setup, step: 0, stopped: false }))}>
        {useLabTexts().endlessExample}
      </a>
    </p>
  );
}

function LongestOfAll(): ReactElement {
  const { language, report } = useTexts();
  const lab = useLabTexts();
  const linkTo = usePageLink();
  const { seed, battles } = LONGEST_OF_ALL;
  const link = writeLink({ setup: { rules: resolveRules(), seed }, step: 0, stopped: false });
  return (
    <p className={styles.record}>
      {lab.allDeals(DEAL_NUMBERS.toLocaleString(language), report.battles(battles))}{" "}
      <a href={linkTo(link)}>{lab.open(seed)}</a>.
    </p>
  );
}
