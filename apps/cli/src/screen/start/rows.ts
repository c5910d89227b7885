import {
  exampleDeals,
  type Hands,
  LENGTH_CHOICES,
  RULE_CHOICES,
  resolveRules,
  type StartField,
  type StartForm,
  shortenRules,
} from "@guerra/core";
import type { Wording } from "../../wording.js";

/** The form, and what the menu must know besides to tell which choice is selected. */
export interface Draft extends StartForm {
  readonly typesLength: boolean;
  readonly typesSeed: boolean;
}

export interface Choice {
  readonly label: string;
  readonly isSelected: boolean;
  readonly select: Partial<Draft>;
  /** The field that is typed into while this choice is selected. */
  readonly field?: StartField;
}

export interface Row {
  readonly label: string;
  readonly choices: readonly Choice[];
}

/** The start screen's rows. `fileHands` are those of `--deal`, which stay on offer. */
export function rowsOf(draft: Draft, fileHands: Hands | null, wording: Wording): Row[] {
  const { form, presets } = wording.labels;
  const { preset } = shortenRules(draft.rules);
  const name = (field: "nameA" | "nameB", label: string): Row => ({
    label: form[field],
    choices: [{ label, isSelected: true, select: {}, field }],
  });
  return [
    {
      label: form.rules,
      choices: RULE_CHOICES.preset.map((choice) => ({
        label: presets[choice],
        isSelected: choice === preset,
        select: { rules: resolveRules(choice) },
      })),
    },
    {
      label: form.opponent,
      choices: (["computer", "person"] as const).map((opponent) => ({
        label: form[opponent],
        isSelected: opponent === draft.opponent,
        select: { opponent },
      })),
    },
    name("nameA", wording.names.A),
    ...(draft.opponent === "person" ? [name("nameB", wording.names.B)] : []),
    { label: form.length, choices: lengthChoices(draft, wording) },
    { label: form.deal, choices: dealChoices(draft, fileHands, wording) },
  ];
}

function lengthChoices(draft: Draft, { labels }: Wording): Choice[] {
  return [
    ...[...LENGTH_CHOICES, null].map((length) => ({
      label: length ?? labels.form.toLastCard,
      isSelected: !draft.typesLength && length === draft.length,
      select: { length, typesLength: false },
    })),
    {
      label: labels.form.otherLength,
      isSelected: draft.typesLength,
      select: { length: "", typesLength: true },
      field: "length",
    },
  ];
}

function dealChoices(draft: Draft, fileHands: Hands | null, { labels, words }: Wording): Choice[] {
  const isDealt = (hands: Hands | null) => JSON.stringify(hands) === JSON.stringify(draft.hands);
  const examples = exampleDeals().map(({ name, hands }) => ({
    label: labels.examples[name],
    hands,
  }));
  const isExample = examples.some(
    ({ hands }) => JSON.stringify(hands) === JSON.stringify(fileHands),
  );
  const file =
    fileHands && !isExample
      ? [{ label: labels.table.deal({ seed: 0, hands: fileHands }), hands: fileHands }]
      : [];
  const shuffled = (typesSeed: boolean) => ({
    isSelected: !draft.hands && draft.typesSeed === typesSeed,
    select: { hands: null, seed: "", typesSeed },
  });
  return [
    { label: labels.form.random, ...shuffled(false) },
    { label: words.number, ...shuffled(true), field: "seed" },
    ...[...file, ...examples].map(({ label, hands }) => ({
      label,
      isSelected: isDealt(hands),
      // An endless game is only seen to be one when no limit cuts it short.
      select: { hands, seed: "", length: null, typesLength: false },
    })),
  ];
}
