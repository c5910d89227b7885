import { type ReactElement, useLayoutEffect, useRef } from "react";
import { useTexts } from "../../i18n/texts";
import styles from "./Operations.module.css";

/** Every operation of the step, with the one made last kept in sight. */
export function Operations({
  lines,
  made,
}: {
  lines: readonly string[];
  made: number;
}): ReactElement {
  const texts = useTexts();
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.children[Math.min(made, lines.length) - 1] as
      | HTMLElement
      | undefined;
    list.current?.scrollTo(0, (current?.offsetTop ?? 0) - list.current.clientHeight / 3);
  }, [made, lines]);
  return (
    <div className={styles.operations} data-part="operations">
      <h3>{texts.table.operations}</h3>
      {lines.length === 0 && <p>{texts.table.noOperations}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and must by keyboard too */}
      <ol ref={list} tabIndex={0} aria-label={texts.table.operations}>
        {lines.map((line, index) => (
          <li key={line} aria-current={index + 1 === made ? "step" : undefined}>
            {line}
          </li>
        ))}
      </ol>
    </div>
  );
}
