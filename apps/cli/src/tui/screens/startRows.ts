import { type Hands, textOptionsFor } from "@guerra/core";
import {
  type AppSnapshot,
  exampleMenu,
  type Form,
  forOneGame,
  lengthMenu,
  type Choice as MenuChoice,
  opponentMenu,
  presetMenu,
  type StartField,
} from "@guerra/core/frontend";
import { type Texts, textsFor } from "../../i18n/texts.js";
import type { Focus } from "./focus.js";

interface Choice extends MenuChoice<Partial<Form>> {
  /** The field that is typed into while this choice is selected. */
  readonly field?: StartField;
  /** The "Who won?" setting that this choice selects. It is a preference, not part of the form. */
  readonly whoWon?: boolean;
}

export interface Row {
  readonly label: string;
  readonly choices: readonly Choice[];
}

/** What the rows depend on besides the form. */
interface Surroundings extends Pick<AppSnapshot, "language" | "switches"> {
  /** The hands from `--deal`, which stay in the list after the player picks another deal. */
  readonly fileHands: Hands | undefined;
}

/**
 * Builds the form's rows. The focused row's choices stay fixed while the player moves among them.
 */
export function buildRows(
  form: Form,
  { row, choosing, listsAll }: Focus,
  surroundings: Surroundings,
): Row[] {
  if (listsAll) return [];
  const rows = rowsForForm(form, surroundings);
  const offered = choosing && rowsForForm(choosing.from, surroundings)[row];
  if (!choosing || !offered) return rows;
  const choices = offered.choices.map((choice, index) => ({
    ...choice,
    // Returning to the original choice restores the form as it was.
    value: choice.isSelected ? {} : choice.value,
    isSelected: index === choosing.index,
  }));
  return rows.with(row, { ...offered, choices });
}

/** The field that printable keys go to, if any. */
export function fieldInUse(
  rows: readonly Row[],
  { row, hasLeftField }: Focus,
): StartField | undefined {
  return hasLeftField ? undefined : rows[row]?.choices.find(({ isSelected }) => isSelected)?.field;
}

/** Whether Enter should move to the empty second name instead of dealing. */
export function isSecondNameNext(form: Form, field: StartField | undefined): boolean {
  return field === "nameA" && form.opponent === "person" && form.nameB.trim() === "";
}

function rowsForForm(form: Form, { language, switches, fileHands }: Surroundings): Row[] {
  const texts = textsFor(language);
  const placeholders = textOptionsFor(
    { A: { kind: "person" }, B: { kind: form.opponent === "person" ? "person" : "computer" } },
    language,
  ).names;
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
    name("nameA", placeholders.A),
    ...(form.opponent === "person" ? [name("nameB", placeholders.B)] : []),
    { ...lengths, choices: lengths.choices.map(withField) },
    {
      label: texts.whoWon.label,
      choices: [false, true].map((whoWon) => ({
        label: whoWon ? texts.whoWon.on : texts.actions.no,
        isSelected: whoWon === switches.whoWon,
        value: {},
        whoWon,
      })),
    },
    { label: texts.form.deal, choices: dealChoices(form, fileHands, texts) },
  ];
}

function dealChoices(form: Form, fileHands: Hands | undefined, texts: Texts): Choice[] {
  const { choices: examples } = exampleMenu(form, texts.language);
  const isFile = (hands: Hands | null | undefined) =>
    JSON.stringify(hands) === JSON.stringify(fileHands);
  const file =
    fileHands && !examples.some(({ value }) => isFile(value.hands))
      ? [
          {
            label: texts.table.deal({ seed: 0, hands: fileHands }),
            isSelected: isFile(form.hands),
            value: forOneGame(form, { hands: fileHands }),
          },
        ]
      : [];
  const shuffled = (isTyped: boolean) => ({
    isSelected: !form.hands && (form.seed !== "") === isTyped,
    value: { hands: null, seed: "" },
  });
  return [
    { label: texts.form.random, ...shuffled(false) },
    { label: texts.form.seed, ...shuffled(true), field: "seed" },
    ...file,
    ...examples,
  ];
}
