import { GuerraError, type Hands, readDeal } from "@guerra/core";
import { exampleDeals } from "@guerra/core/frontend";
import { type ReactElement, useState } from "react";
import { useTexts } from "../i18n/texts";
import { useApp } from "../platform/app";
import { Button, FileButton } from "../ui/Button";
import { TextField } from "../ui/fields";
import shared from "../ui/shared.module.css";
import { openFile } from "./openFile";

interface Typed {
  readonly text: string;
  readonly hands: Hands | null;
  readonly error?: GuerraError;
}

const NOTHING_TYPED: Typed = { text: "", hands: null };

/** The ways to choose the hands: an example, typing them, or a file. */
export default function DealSources({ hands }: { hands: Hands | null }): ReactElement {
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
    <>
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
    </>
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
