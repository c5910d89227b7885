import { textOptionsFor } from "@guerra/core";
import { type Form, lengthMenu, type StartField, type StartScreen } from "@guerra/core/frontend";
import type { KeyboardEvent, ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import { useApp } from "../platform/app";
import { Choices, Switch, TextField } from "../ui/fields";
import { MoreRules } from "../ui/RuleFields";
import shared from "../ui/shared.module.css";
import { PairScore } from "./PairScore";

/** Who plays, for how long, and by which rules. */
export function MatchFields({
  form,
  errors,
  record,
}: Pick<StartScreen, "form" | "errors" | "record">): ReactElement {
  const app = useApp();
  const texts = useTexts();
  const { language } = texts;
  const edit = (changes: Partial<Form>) => app.editForm(changes);
  const defaults = textOptionsFor(
    { A: { kind: "person" }, B: { kind: form.opponent === "person" ? "person" : "computer" } },
    language,
  ).names;
  const text = (field: StartField) => ({
    name: field,
    label: texts.form[field],
    value: form[field] ?? "",
    error: errors[field],
    onChange: (value: string) => edit({ [field]: value }),
  });

  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only handles keys that bubble up from its fields */}
      <div className={shared.pairs} onKeyDown={moveToSecondName}>
        <TextField {...text("nameA")} placeholder={defaults.A} />
        {form.opponent === "person" && <TextField {...text("nameB")} placeholder={defaults.B} />}
      </div>
      {record && <PairScore record={record} />}
      <Choices menu={lengthMenu(form, language)} onChange={edit} />
      {form.typesLength && (
        <TextField {...text("length")} label={texts.start.numberOfBattles} inputMode="numeric" />
      )}
      {form.opponent !== "remote" && (
        <Switch name="whoWon" label={texts.game.whoWon} help={texts.game.whoWonHelp} />
      )}
      {form.opponent === "person" && (
        <Switch name="faceToFace" label={texts.game.faceToFace} help={texts.game.faceToFaceHelp} />
      )}
      <MoreRules rules={form.rules} onChange={(rules) => edit({ rules })}>
        <TextField {...text("seed")} placeholder={texts.form.random} inputMode="numeric" />
      </MoreRules>
    </>
  );
}

/** Enter in the first name would otherwise deal before the second is typed. */
function moveToSecondName(event: KeyboardEvent): void {
  const second = event.currentTarget.querySelector<HTMLInputElement>("[name=nameB]");
  if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
  if (!second || second === event.target || second.value.trim()) return;
  event.preventDefault();
  second.focus();
}
