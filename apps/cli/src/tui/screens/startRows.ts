import { exampleDeals, type Hands, type StartField } from "@guerra/core";
import {
  type Form,
  lengthMenu,
  type Choice as MenuChoice,
  opponentMenu,
  presetMenu,
} from "@guerra/core/frontend";
import type { Texts } from "../../i18n/texts.js";
import type { Focus } from "./focus.js";

export interface Choice extends MenuChoice<Partial<Form>> {
  /** The field that is typed into while this choice is selected. */
  readonly field?: StartField;
  /** What choosing it makes of the focus's `typesSeed`. */
  readonly typesSeed?: boolean;
}

export interface Row {
  readonly label: string;
  readonly choices: readonly Choice[];
}

/** The start form's rows. `fileHands` are those of `--deal`, which stay on offer. */
export function rowsOf(
  form: Form,
  focus: Focus,
  fileHands: Hands | undefined,
  texts: Texts,
): Row[] {
  const { language, names } = texts;
  const presets = presetMenu(form.rules, language);
  const lengths = lengthMenu(form, language);
  const name = (field: "nameA" | "nameB", label: string): Row => ({
    label: texts.form[field],
    choices: [{ label, isSelected: true, value: {}, field }],
  });
  const withField = (choice: Choice): Choice =>
    choice.value.typesLength
      ? { ...choice, value: { ...choice.value, length: "" }, field: "length" }
      : choice;
  return [
    {
      ...presets,
      choices: presets.choices.map((choice) => ({ ...choice, value: { rules: choice.value } })),
    },
    opponentMenu(form, language),
    name("nameA", names.A),
    ...(form.opponent === "person" ? [name("nameB", names.B)] : []),
    { ...lengths, choices: lengths.choices.map(withField) },
    { label: texts.form.deal, choices: dealChoices(form, focus, fileHands, texts) },
  ];
}

/** The field that printable keys go to, if any. */
export function fieldInUse(
  rows: readonly Row[],
  { row, hasLeftField }: Focus,
): StartField | undefined {
  return hasLeftField ? undefined : rows[row]?.choices.find(({ isSelected }) => isSelected)?.field;
}

function dealChoices(
  form: Form,
  focus: Focus,
  fileHands: Hands | undefined,
  texts: Texts,
): Choice[] {
  const areSame = (one: Hands, other: Hands | null) =>
    JSON.stringify(one) === JSON.stringify(other);
  const examples = exampleDeals().map(({ name, hands }) => ({
    label: texts.examples[name],
    hands,
  }));
  const file =
    fileHands && !examples.some(({ hands }) => areSame(hands, fileHands))
      ? [{ label: texts.table.deal({ seed: 0, hands: fileHands }), hands: fileHands }]
      : [];
  const shuffled = (typesSeed: boolean) => ({
    isSelected: !form.hands && (focus.typesSeed || form.seed !== "") === typesSeed,
    value: { hands: null, seed: "" },
    typesSeed,
  });
  return [
    { label: texts.form.random, ...shuffled(false) },
    { label: texts.number, ...shuffled(true), field: "seed" },
    ...[...file, ...examples].map(({ label, hands }) => ({
      label,
      isSelected: areSame(hands, form.hands),
      // An endless game is only seen to be one when no limit cuts it short.
      value: { hands, seed: "", length: null },
    })),
  ];
}
