import type { Form } from "@guerra/core/frontend";
import { type ReactElement, type ReactNode, useState } from "react";
import { useTexts } from "../i18n/texts";
import styles from "./Options.module.css";

/**
 * The form's fields, collapsed on a phone. This does not use `details`, because on a wide screen
 * CSS alone must show the fields before any script runs.
 */
export function Options({ form, children }: { form: Form; children: ReactNode }): ReactElement {
  const texts = useTexts();
  const [isOpen, setOpen] = useState(false);
  // Expand the fields when hands arrive from a file or an earlier visit.
  const hands = form.hands ?? form.typedHands;
  const [seenHands, setSeenHands] = useState<typeof hands>("");
  if (hands !== seenHands) {
    setSeenHands(hands);
    if (hands) setOpen(true);
  }
  return (
    <>
      <button
        type="button"
        className={styles.toggle}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {texts.start.options}{" "}
        <small>
          {texts.rulesName(form.rules)} · {texts.start.optionsHold}
        </small>
      </button>
      <div className={styles.fields}>{children}</div>
    </>
  );
}
