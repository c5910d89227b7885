import {
  MENU_RULES,
  PRESET_NAMES,
  type Rules,
  resolveRules,
  shortenRules,
  valuesOf,
} from "../game/rules.js";
import { type Language, TEXTS } from "../text/languages.js";
import { LENGTH_CHOICES, type StartForm } from "./startForm.js";

/** A start form, and what a screen must know besides to tell which choice is selected. */
export interface Form extends StartForm {
  /** Whether the length is typed, even if it is one that is on offer. */
  readonly typesLength: boolean;
}

/** One of the things that a {@link Menu} offers. */
export interface Choice<Value> {
  /** What it is called. */
  readonly label: string;
  /** Whether it is the one in force. */
  readonly isSelected: boolean;
  /** What choosing it gives. */
  readonly value: Value;
}

/** A row of a form, with one of its choices selected. */
export interface Menu<Value> {
  /** What it is called. */
  readonly label: string;
  /** What it offers. */
  readonly choices: readonly Choice<Value>[];
}

/** The presets. Choosing one gives its rules. */
export function presetMenu(rules: Rules, language: Language): Menu<Rules> {
  const { form, presets } = TEXTS[language].screens;
  const nearest = shortenRules(rules).preset;
  return {
    label: form.rules,
    choices: PRESET_NAMES.map((preset) => ({
      label: presets[preset],
      isSelected: preset === nearest,
      value: resolveRules(preset),
    })),
  };
}

/** A menu for each rule but the length. Choosing gives these rules with that one changed. */
export function ruleMenus(rules: Rules, language: Language): Menu<Rules>[] {
  return MENU_RULES.map((key) => {
    const { label, values }: { label: string; values?: Record<string, string> } =
      TEXTS[language].screens.ruleMenus[key];
    const choices = valuesOf(key).map((value) => ({
      label: values?.[value] ?? String(value),
      isSelected: value === rules[key],
      value: resolveRules({ ...rules, [key]: value }),
    }));
    return { label, choices };
  });
}

/** Each way in which rules differ from their preset, such as "Face down after a tie: 2". */
export function describeChanges(rules: Rules, language: Language): string[] {
  const changes = shortenRules(rules);
  const { form } = TEXTS[language].screens;
  const menus = ruleMenus(rules, language).filter((_, at) => `${MENU_RULES[at]}` in changes);
  return [
    ...menus.map(
      ({ label, choices }) => `${label}: ${choices.find((one) => one.isSelected)?.label}`,
    ),
    ...(rules.maxBattles === null ? [] : [`${form.length}: ${rules.maxBattles}`]),
  ];
}

/** Who plays side B. Choosing gives the changes for `editForm`. */
export function opponentMenu(form: Form, language: Language): Menu<Partial<Form>> {
  const texts = TEXTS[language].screens.form;
  return {
    label: texts.opponent,
    choices: (["computer", "person"] as const).map((opponent) => ({
      label: texts[opponent],
      isSelected: opponent === form.opponent,
      value: { opponent },
    })),
  };
}

/** How long to play. Choosing gives the changes for `editForm`; the last choice is to type it. */
export function lengthMenu(form: Form, language: Language): Menu<Partial<Form>> {
  const texts = TEXTS[language].screens.form;
  const offered = [...LENGTH_CHOICES, null].map((length) => ({
    label: length ?? texts.toLastCard,
    isSelected: !form.typesLength && length === form.length,
    value: { length, typesLength: false },
  }));
  const typed = { length: form.length ?? "200", typesLength: true };
  return {
    label: texts.length,
    choices: [...offered, { label: texts.otherLength, isSelected: form.typesLength, value: typed }],
  };
}

/** A length that is not on offer is typed, and "to the last card" never is. */
export function formOf({ typesLength = false, ...form }: StartForm & Partial<Form>): Form {
  const { length } = form;
  return {
    ...form,
    typesLength: length !== null && (typesLength || !LENGTH_CHOICES.includes(length)),
  };
}
