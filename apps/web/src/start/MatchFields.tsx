import { playerNames, type StartField } from "@guerra/core";
import { type Form, lengthMenu, opponentMenu, type StartScreen } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import { useApp } from "../platform/app";
import { Choices, TextField } from "../ui/fields";

/** Who plays, for how long, and which deal. */
export function MatchFields({ form, errors }: Pick<StartScreen, "form" | "errors">): ReactElement {
  const app = useApp();
  const texts = useTexts();
  const { language } = texts;
  const edit = (changes: Partial<Form>) => app.editForm(changes);
  const defaults = playerNames({ A: { kind: "person" }, B: { kind: form.opponent } }, language);
  const text = (field: StartField) => ({
    label: texts.form[field],
    value: form[field] ?? "",
    error: errors[field],
    onChange: (value: string) => edit({ [field]: value }),
  });

  return (
    <>
      <Choices menu={opponentMenu(form, language)} onChange={edit} />
      <div className="pairs">
        <TextField {...text("nameA")} placeholder={defaults.A} />
        {form.opponent === "person" && <TextField {...text("nameB")} placeholder={defaults.B} />}
        <TextField {...text("seed")} placeholder={texts.form.random} inputMode="numeric" />
      </div>
      <Choices menu={lengthMenu(form, language)} onChange={edit} />
      {form.typesLength && (
        <TextField {...text("length")} label={texts.start.numberOfBattles} inputMode="numeric" />
      )}
    </>
  );
}
