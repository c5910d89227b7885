import type { Action } from "@guerra/core";
import type { ReactElement } from "react";
import { useTexts } from "../../i18n/texts";
import styles from "./KeyHint.module.css";

/** An action's key, shown only on a device that is likely to have a keyboard. */
export function KeyHint({ action }: { action: Action }): ReactElement {
  return (
    <span aria-hidden="true">
      <kbd className={styles.key}>{useTexts().key(action)}</kbd>
    </span>
  );
}
