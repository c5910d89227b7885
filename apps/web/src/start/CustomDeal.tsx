import { exampleDeals, GuerraError, type Hands, readDeal, SIDES } from "@guerra/core";
import { type ReactElement, useState } from "react";
import { useTexts } from "../i18n/texts";
import { useApp } from "../platform/app";
import { Button, FileButton } from "../ui/Button";
import { Chips } from "../ui/cards/Chips";
import { TextField } from "../ui/fields";
import shared from "../ui/shared.module.css";
import styles from "./CustomDeal.module.css";
import { openFile } from "./openFile";

interface Typed {
  readonly text: string;
  readonly hands: Hands | null;
  readonly error?: GuerraError;
}

const NOTHING_TYPED: Typed = { text: "", hands: null };

/** Examples, and hands that are typed, picked or dropped. Whatever was read is shown. */
export function CustomDeal({ hands }: { hands: Hands | null }): ReactElement {
  const app = useApp();
  const texts = useTexts();
  const [lastTyped, setTyped] = useState(NOTHING_TYPED);
  // Hands from an example or a file replace what was typed.
  const typed = lastTyped.hands === hands ? lastTyped : NOTHING_TYPED;

  function type(text: string): void {
    const next = read(text);
    setTyped(next);
    app.editForm({ hands: next.hands });
  }

  return (
    <div className={styles.deal}>
      <details>
        <summary>{texts.start.customDeal}</summary>
        <div className={shared.pairs}>
          {exampleDeals().map((example) => (
            <Button
              key={example.name}
              onClick={() => app.editForm({ hands: example.hands, length: null })}
            >
              {texts.examples[example.name]}
            </Button>
          ))}
        </div>
        <TextField
          label={texts.start.typeHands}
          placeholder={"A: 7C 10D KS\nB: 7S 10H 2D"}
          value={typed.text}
          error={typed.error}
          onChange={type}
          isMultiline
        />
        <p className={shared.quiet}>
          <FileButton label={texts.start.pickDeal} onPick={(file) => openFile(app, file)} />{" "}
          {texts.start.dropHint}
        </p>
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
            <Button onClick={() => type("")}>{texts.start.clearDeal}</Button>
          </section>
        )}
      </div>
    </div>
  );
}

function read(text: string): Typed {
  try {
    return { text, hands: text.trim() === "" ? null : readDeal(text) };
  } catch (error) {
    if (error instanceof GuerraError) return { text, hands: null, error };
    throw error;
  }
}
