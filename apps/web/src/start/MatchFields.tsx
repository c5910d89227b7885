import { LENGTH_CHOICES, playerNames, type StartForm, type StartFormReading } from "@guerra/core";
import { type ReactElement, useState } from "react";
import { Choices, TextField } from "../shared/fields";
import { useWords } from "../shared/InLanguage";
import { editForm } from "../state/sitting";

const OTHER = "other";

/** Who plays, for how long, and which deal. */
export function MatchFields({
  form,
  errors,
}: {
  form: StartForm;
  errors: StartFormReading["errors"];
}): ReactElement {
  const { labels, words, language } = useWords();
  const [choseOther, setChoseOther] = useState(
    form.length !== null && !LENGTH_CHOICES.includes(form.length),
  );
  const typesLength = choseOther && form.length !== null;
  const defaults = playerNames({ A: { kind: "person" }, B: { kind: form.opponent } }, language);
  const text = (field: keyof typeof errors) => ({
    label: labels.form[field],
    value: form[field] ?? "",
    error: errors[field],
    onChange: (value: string) => editForm({ [field]: value }),
  });

  return (
    <>
      <Choices
        label={labels.form.opponent}
        value={form.opponent}
        options={(["computer", "person"] as const).map(
          (kind) => [kind, labels.form[kind]] as const,
        )}
        onChange={(opponent) => editForm({ opponent })}
      />
      <div className="pairs">
        <TextField {...text("nameA")} placeholder={defaults.A} />
        {form.opponent === "person" && <TextField {...text("nameB")} placeholder={defaults.B} />}
        <TextField {...text("seed")} placeholder={labels.form.random} inputMode="numeric" />
      </div>
      <Choices
        label={labels.form.length}
        value={typesLength ? OTHER : form.length}
        options={[
          ...LENGTH_CHOICES.map((length) => [length, length] as const),
          [null, labels.form.toLastCard],
          [OTHER, labels.form.otherLength],
        ]}
        onChange={(length) => {
          setChoseOther(length === OTHER);
          editForm({ length: length === OTHER ? (form.length ?? "200") : length });
        }}
      />
      {typesLength && (
        <TextField {...text("length")} label={words.start.numberOfBattles} inputMode="numeric" />
      )}
    </>
  );
}
