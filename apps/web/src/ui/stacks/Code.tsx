import type { Excerpt } from "@guerra/core/frontend";
import type { CSSProperties, ReactElement } from "react";
import styles from "./Code.module.css";

/** A method of core, with the lines that have just run lit. */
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
              {text.trimStart()}
            </Line>
          );
        })}
      </code>
    </figure>
  );
}
