import { SIDES } from "@guerra/core";
import type { Form } from "@guerra/core/frontend";
import dynamic from "next/dynamic";
import { type ReactElement, useState } from "react";
import { useTexts } from "../i18n/texts";
import { useApp } from "../platform/app";
import { Button } from "../ui/Button";
import { Chips } from "../ui/cards/Chips";
import styles from "./CustomDeal.module.css";

const DealSources = dynamic(() => import("./DealSources"), { loading: () => null });

/** Lets the player choose both hands, and previews them. */
export function CustomDeal({ form }: { form: Form }): ReactElement {
  const app = useApp();
  const texts = useTexts();
  const { hands } = form;
  const [wasOpened, setOpened] = useState(false);
  // Expand the section if it has text that was typed before a game or a reload.
  if (form.typedHands && !wasOpened) setOpened(true);
  return (
    <div className={styles.deal}>
      <details open={wasOpened} onToggle={() => setOpened(true)}>
        <summary>{texts.form.deal}</summary>
        {wasOpened && <DealSources form={form} />}
      </details>
      <div aria-live="polite" data-part="last">
        {hands && (
          <section
            className={styles.hands}
            data-part="hands-read"
            aria-label={texts.start.handsRead}
          >
            <h3>{texts.start.handsRead}</h3>
            {SIDES.map((side) => (
              <div key={side}>
                <strong>{side}</strong>
                <Chips cards={hands[side]} />
              </div>
            ))}
            <Button onClick={() => app.editForm({ hands: null })}>{texts.start.clearDeal}</Button>
          </section>
        )}
      </div>
    </div>
  );
}
