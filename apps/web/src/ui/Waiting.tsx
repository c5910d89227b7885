import type { ReactElement } from "react";
import styles from "./Waiting.module.css";

/** What shows while a screen's script is on its way: a deck, waiting to be dealt. */
export function Waiting(): ReactElement {
  return (
    <div className={styles.waiting} data-part="waiting" aria-hidden="true">
      <span />
      Guerra
    </div>
  );
}
