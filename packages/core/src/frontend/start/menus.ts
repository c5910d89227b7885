import { exampleDeals } from "../../game/exampleDeals.js";
import {
  listValues,
  MENU_RULES,
  PRESET_NAMES,
  type Rules,
  resolveRules,
  shortenRules,
} from "../../game/rules.js";
import { type Language, textsFor } from "../../text/languages.js";
import { frontendTextsFor } from "../texts/index.js";
import { type Form, forOneGame, LENGTH_CHOICES, QUICK_GAME } from "./form.js";

/** One option of a {@link Menu}. */
export interface Choice<Value> {
  /** What it is called. */
  readonly label: string;
  /** Whether it is the current choice. */
  readonly isSelected: boolean;
  /** What choosing it gives. */
  readonly value: Value;
}

/** A row of a form, with one of its choices selected. */
export interface Menu<Value> {
  /** What it is called. */
  readonly label: string;
  /** Its options. */
  readonly choices: readonly Choice<Value>[];
}

/** A menu of the presets. Rules that match no preset appear as an extra choice. */
export function presetMenu(rules: Rules, language: Language): Menu<Rules> {
  const { form, presets, variant } = textsFor(language).screens;
  const { preset: nearest, ...changes } = shortenRules({ ...rules, maxBattles: null });
  const isChanged = Object.keys(changes).length > 0;
  const choices = PRESET_NAMES.map((preset) => ({
    label: presets[preset],
    isSelected: preset === nearest && !isChanged,
    value: resolveRules(preset),
  }));
  const own = {
    label: variant.charAt(0).toUpperCase() + variant.slice(1),
    isSelected: true,
    value: rules,
  };
  return { label: form.rules, choices: isChanged ? [...choices, own] : choices };
}

/** A menu for each rule but the length. Choosing gives these rules with that one changed. */
export function ruleMenus(rules: Rules, language: Language): Menu<Rules>[] {
  return MENU_RULES.map((key) => {
    const { label, values }: { label: string; values?: Record<string, string> } =
      frontendTextsFor(language).ruleMenus[key];
    const choices = listValues(key).map((value) => ({
      label: values?.[value] ?? String(value),
      isSelected: value === rules[key],
      value: resolveRules({ ...rules, [key]: value }),
    }));
    return { label, choices };
  });
}

/** Lists how the rules differ from their preset, such as "Cards face down in a war: 2". */
export function describeChanges(rules: Rules, language: Language): string[] {
  const changes = shortenRules(rules);
  const { form } = textsFor(language).screens;
  const menus = ruleMenus(rules, language).filter((_, at) => `${MENU_RULES[at]}` in changes);
  return [
    ...menus.map(
      ({ label, choices }) => `${label}: ${choices.find((one) => one.isSelected)?.label}`,
    ),
    ...(rules.maxBattles === null ? [] : [`${form.length}: ${rules.maxBattles}`]),
  ];
}

/**
 * Who plays side B. Choosing gives the changes for `editForm`.
 * @param hasRelay - Whether to offer another device.
 */
export function opponentMenu(
  form: Form,
  language: Language,
  hasRelay = false,
): Menu<Partial<Form>> {
  const remote = hasRelay || form.opponent === "remote" ? (["remote"] as const) : [];
  const texts = textsFor(language).screens.form;
  return {
    label: texts.opponent,
    choices: (["computer", "person", ...remote] as const).map((opponent) => ({
      label: texts[opponent],
      isSelected: opponent === form.opponent,
      value: { opponent },
    })),
  };
}

/** How long to play. Choosing gives the changes for `editForm`; the last choice is to type it. */
export function lengthMenu(form: Form, language: Language): Menu<Partial<Form>> {
  const texts = textsFor(language).screens.form;
  const { deck } = form;
  const quick = {
    label: deck ? describeShortGame(form, deck, language) : texts.quick,
    isSelected: deck !== undefined,
    value: { ...QUICK_GAME, ...(deck && { deck }) },
  };
  const listed = [...LENGTH_CHOICES, null].map((length) => ({
    label: length ?? texts.toLastCard,
    isSelected: !deck && !form.typesLength && length === form.length,
    value: { length, typesLength: false, deck: undefined },
  }));
  const typed = {
    label: texts.otherLength,
    isSelected: !deck && form.typesLength,
    value: { length: form.length ?? "200", typesLength: true, deck: undefined },
  };
  return { label: texts.length, choices: [quick, ...listed, typed] };
}

/** "Quick", unless a flag or a link has given the game another short deck, or a limit too. */
function describeShortGame({ length, ranks }: Form, deck: number, language: Language): string {
  const { form, table, report } = textsFor(language).screens;
  if (length !== null) return `${table.cards(deck, ranks)}, ${report.battles(Number(length))}`;
  return deck === QUICK_GAME.deck && !ranks ? form.quick : table.cards(deck, ranks);
}

/**
 * The example deals. Choosing one gives the changes for `editForm`, with the rules that it needs.
 */
export function exampleMenu(form: Form, language: Language): Menu<Partial<Form>> {
  const texts = textsFor(language).screens;
  // Each example shows its situation under Guerra and Batalha, but not under every variant.
  const { preset } = shortenRules(form.usual?.rules ?? form.rules);
  const rules = resolveRules(preset === "batalha" ? preset : "guerra");
  return {
    label: texts.form.deal,
    choices: exampleDeals().map(({ name, hands }) => ({
      label: texts.examples[name],
      isSelected: JSON.stringify(hands) === JSON.stringify(form.hands),
      value: forOneGame(form, { hands, rules }),
    })),
  };
}
