import type { Excerpt } from "@guerra/core/frontend";
import type { CSSProperties, ReactElement, ReactNode } from "react";
import styles from "./Code.module.css";

/** Shows one of core's methods, and highlights the lines that just ran. */
export function Code({ method, file, lines }: Excerpt): ReactElement {
  return (
    <figure className={styles.code} data-part="code" translate="no">
      <figcaption>
        <b>{method}</b> <small>{file}</small>
      </figcaption>
      <code lang="en">
        {lines.map(({ text, isLit }, number) => {
          const Line = isLit ? "mark" : "span";
          const indent = { "--indent": text.length - text.trimStart().length } as CSSProperties;
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: a method's lines never change places
            <Line key={number} style={indent}>
              {withBreaks(text.trimStart())}
            </Line>
          );
        })}
      </code>
    </figure>
  );
}

/** Lets a long line wrap after an opening bracket, and not in the middle of a name. */
function withBreaks(text: string): ReactNode[] {
  return (
    text
      .split(/(?<=[([])(?=\w)/)
      // biome-ignore lint/suspicious/noArrayIndexKey: a line's parts never change places
      .flatMap((part, index) => [part, <wbr key={index} />])
  );
}
