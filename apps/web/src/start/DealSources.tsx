import { GuerraError, type Hands, readDeal } from "@guerra/core";
import { exampleMenu, type Form } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import { useApp } from "../platform/app";
import { Button, FileButton } from "../ui/Button";
import { TextField } from "../ui/fields";
import shared from "../ui/shared.module.css";
import { openFile } from "./openFile";

/** The player can pick an example, type the hands or open a file. */
export default function DealSources({ form }: { form: Form }): ReactElement {
  const app = useApp();
  const texts = useTexts();
  return (
    <>
      <div className={shared.pairs}>
        {exampleMenu(form, texts.language).choices.map(({ label, value }) => (
          <Button key={label} onClick={() => app.editForm(value)}>
            {label}
          </Button>
        ))}
      </div>
      <TextField
        label={texts.start.typeHands}
        placeholder={"A: 7C 10D KS\nB: 7S 10H 2D"}
        value={form.typedHands}
        error={read(form.typedHands).error}
        onChange={(typedHands) => app.editForm({ typedHands, hands: read(typedHands).hands })}
        isMultiline
      />
      <p className={shared.quiet}>
        <FileButton label={texts.start.pickDeal} onPick={(file) => openFile(app, file)} />{" "}
        {texts.start.dropHint}
      </p>
    </>
  );
}

function read(text: string): { hands: Hands | null; error?: GuerraError } {
  try {
    return { hands: text.trim() === "" ? null : readDeal(text) };
  } catch (error) {
    if (error instanceof GuerraError) return { hands: null, error };
    throw error;
  }
}
