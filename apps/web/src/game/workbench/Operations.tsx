import { type ReactElement, useLayoutEffect, useRef } from "react";
import { useTexts } from "../../i18n/texts";
import styles from "./Operations.module.css";

/** Lists the step's operations so far. Later ones are hidden so that students can predict them. */
export function Operations({ lines }: { lines: readonly string[] }): ReactElement {
  const texts = useTexts();
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (lines.length > 0) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [lines]);
  return (
    <div className={styles.operations} data-part="operations" hidden={lines.length === 0}>
      <h3>{texts.table.operations}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, so keyboard users must be able to focus it */}
      <ol ref={list} tabIndex={0} aria-label={texts.table.operations}>
        {lines.map((line, index) => (
          <li key={line} aria-current={index === lines.length - 1 ? "step" : undefined}>
            {line}
          </li>
        ))}
      </ol>
    </div>
  );
}
