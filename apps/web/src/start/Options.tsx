import type { Form } from "@guerra/core/frontend";
import { type ReactElement, type ReactNode, useState } from "react";
import { useTexts } from "../i18n/texts";
import styles from "./Options.module.css";

/**
 * The form's fields, which a phone folds away. It is not a `details`, since CSS alone must show
 * them on a wide screen, before any script has run.
 */
export function Options({ form, children }: { form: Form; children: ReactNode }): ReactElement {
  const texts = useTexts();
  const [isOpen, setOpen] = useState(false);
  // Hands that come from a file or an earlier visit must be in sight.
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
          {texts.rulesName(form.rules)} · {texts.form[form.opponent]}
        </small>
      </button>
      <div className={styles.fields}>{children}</div>
    </>
  );
}
