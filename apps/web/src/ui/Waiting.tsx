import type { ReactElement } from "react";
import styles from "./Waiting.module.css";

/** A deck of cards, shown while a screen's script loads. */
export function Waiting(): ReactElement {
  return (
    <div className={styles.waiting} data-part="waiting" aria-hidden="true">
      <span />
      Guerra
    </div>
  );
}
