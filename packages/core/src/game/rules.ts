import type { AceOrder } from "../cards/cartaBaralho.js";
import { checkChoice, checkInteger, checkKeys, type Range, type Source } from "../checks.js";

/** Where won cards go: to the prisoners, to prisoners that get shuffled, or under the hand. */
export type Winnings = "prisoners" | "shuffled-prisoners" | "bottom";

/** The order in which the winner gathers the cards of a battle. */
export type Pickup =
  | "winner-first"
  | "loser-first"
  | "a-first"
  | "highest-first"
  | "shuffled"
  | "winner-pile"
  | "as-laid";

/** What happens when a side has too few cards to go on with a tie. */
export type ShortTie = "lose" | "draw" | "last-card";

/** The name of a ready-made set of rules. A preset's rules never change. */
export type PresetName = "guerra" | "batalha" | "classic";

/** Everything that differs between one kind of War and another. */
export interface Rules {
  /** Whether the ace is above the king or below the 2. */
  readonly ace: AceOrder;
  /** Where won cards go. */
  readonly winnings: Winnings;
  /** How many cards, 0 to 3, each side lays face down after a tie. */
  readonly faceDown: number;
  /** The order in which won cards are gathered. */
  readonly pickup: Pickup;
  /** What happens to a side that is short of cards in a tie. */
  readonly shortTie: ShortTie;
  /** The number of battles agreed at the start, 1 to 100,000, or null for no limit. */
  readonly maxBattles: number | null;
}

/** Rules as a caller gives them: a preset's name, or a preset and the keys that differ from it. */
export type RulesInput = PresetName | (Partial<Rules> & { readonly preset?: PresetName });

/** A game that is still going after this many battles ends as an endless game. */
export const BATTLE_CEILING = 100_000;

export const BATTLES_RANGE: Range = { min: 1, max: BATTLE_CEILING };

export type RuleKey = keyof Rules;

/**
 * A rule's value is one of a list of words, or an integer. Only a rule whose default is null may
 * be null.
 */
type RuleRow<Value> = { readonly default: Value } & (
  | { readonly values: readonly Value[] }
  | { readonly range: Range }
);

/**
 * What each rule may be. Checking, flags, link parameters, the forms and the name of a rule set are
 * all derived from this table. The defaults are Guerra's rules. They must never change, because an
 * older save that leaves a rule out relies on them.
 */
export const RULES: { readonly [Key in RuleKey]: RuleRow<Rules[Key]> } = {
  ace: { default: "high", values: ["high", "low"] },
  winnings: { default: "prisoners", values: ["prisoners", "shuffled-prisoners", "bottom"] },
  faceDown: { default: 0, range: { min: 0, max: 3 } },
  pickup: {
    default: "winner-first",
    values: [
      "winner-first",
      "loser-first",
      "a-first",
      "highest-first",
      "shuffled",
      "winner-pile",
      "as-laid",
    ],
  },
  shortTie: { default: "lose", values: ["lose", "draw", "last-card"] },
  maxBattles: { default: null, range: BATTLES_RANGE },
};

/** How each preset differs from the defaults. */
const PRESETS: Record<PresetName, Partial<Rules>> = {
  guerra: {},
  batalha: { ace: "low", winnings: "bottom" },
  classic: { winnings: "bottom", faceDown: 3 },
};

export const RULE_KEYS = Object.keys(RULES) as readonly RuleKey[];
export const PRESET_NAMES = Object.keys(PRESETS) as readonly PresetName[];

/** The rules that a form offers as menus: all but the length, which has a field of its own. */
export type MenuRule = Exclude<RuleKey, "maxBattles">;

export const MENU_RULES: readonly MenuRule[] = /* @__PURE__ */ RULE_KEYS.filter(
  (key) => key !== "maxBattles",
);

/** The values that each rule can take, for menus and help texts. */
export const RULE_CHOICES: {
  readonly preset: readonly PresetName[];
  readonly ace: readonly AceOrder[];
  readonly winnings: readonly Winnings[];
  readonly faceDown: readonly number[];
  readonly pickup: readonly Pickup[];
  readonly shortTie: readonly ShortTie[];
} = /* @__PURE__ */ listChoices();

/**
 * Checks rules, and fills in what they leave out from their preset (`guerra` if none is named).
 * @throws `InvalidInputError` for an unknown preset, key or value.
 */
export function resolveRules(input: RulesInput = "guerra"): Rules {
  const given: { readonly [Key in RuleKey | "preset"]?: unknown } =
    typeof input === "string"
      ? { preset: checkChoice(input, PRESET_NAMES, source("rules")) }
      : checkKeys(input, ["preset", ...RULE_KEYS], source("rules"));
  const { preset: name = "guerra" } = given;
  const preset = PRESETS[checkChoice(name, PRESET_NAMES, source("preset"))];
  const rules: { [Key in RuleKey]?: unknown } = {};
  for (const key of RULE_KEYS) {
    const { [key]: value = preset[key] ?? RULES[key].default } = given;
    rules[key] = checkRule(key, value);
  }
  return Object.freeze(rules as Rules);
}

/** The shortest way to name some rules: the nearest preset, and only the keys that differ. */
export function shortenRules(rules: Rules): Partial<Rules> & { readonly preset: PresetName } {
  const changesFrom = (preset: PresetName) => {
    const presetRules = resolveRules(preset);
    return RULE_KEYS.filter((key) => rules[key] !== presetRules[key]);
  };
  const preset = PRESET_NAMES.reduce((nearest, next) =>
    changesFrom(next).length < changesFrom(nearest).length ? next : nearest,
  );
  return { preset, ...Object.fromEntries(changesFrom(preset).map((key) => [key, rules[key]])) };
}

/** Whether any card is shuffled after the deal. If none is, the deal alone decides the game. */
export function shufflesInPlay(rules: Rules): boolean {
  return rules.winnings === "shuffled-prisoners" || rules.pickup === "shuffled";
}

/** Whether a position that comes back proves that the game would go on for ever. */
export function repeatsAreEndless(rules: Rules): boolean {
  return rules.maxBattles === null && !shufflesInPlay(rules);
}

/** Lists a rule's possible values, for a menu. */
export function listValues(key: MenuRule): readonly (string | number)[] {
  const row: RuleRow<string | number> = RULES[key];
  if ("values" in row) return row.values;
  const { min, max } = row.range;
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

function listChoices(): typeof RULE_CHOICES {
  const menus = MENU_RULES.map((key) => [key, listValues(key)]);
  return { preset: PRESET_NAMES, ...Object.fromEntries(menus) };
}

function checkRule(key: RuleKey, value: unknown): unknown {
  const row = RULES[key];
  if ("values" in row) return checkChoice(value, row.values as readonly string[], source(key));
  if (row.default !== null) return checkInteger(value, row.range, source(key));
  return value === null ? null : checkInteger(value, { ...row.range, or: "null" }, source(key));
}

function source(field: string): Source {
  return { code: "invalid-rules", field };
}
