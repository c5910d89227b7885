import { checkDeck, KEPT_RANKS } from "../cards/baralho.js";
import { SEED_RANGE } from "../cards/random.js";
import { checkChoice, missing, parseDigits, type Source } from "../checks.js";
import {
  PRESET_NAMES,
  RULE_KEYS,
  RULES,
  type RuleKey,
  resolveRules,
  shortenRules,
} from "../game/rules.js";
import type { Setup } from "../game/setup.js";

/** The name of a rule, the deal number or a short deck's option, as flags and links spell it. */
export type SetupKey =
  | "rules"
  | "battles"
  | "ace"
  | "winnings"
  | "faceDown"
  | "pickup"
  | "shortTie"
  | "seed"
  | "deck"
  | "ranks";

/** Rules and a deal number as text. `rules` is a preset; `battles` is a number or `all`. */
export type SetupText = { readonly [Key in SetupKey]?: string | undefined };

const CODES: { readonly [Key in SetupKey]?: Source["code"] } = {
  seed: "invalid-seed",
  deck: "invalid-deal",
  ranks: "invalid-deal",
};

/** Every rule's flag or link parameter, after `rules`, which names their preset. */
export const RULE_PARAMETERS: readonly Exclude<SetupKey, "seed" | "deck" | "ranks">[] = [
  "rules",
  ...RULE_KEYS.map(parameterFor),
];

/**
 * Reads rules and a deal number from flags or a link. What is left out comes from the preset.
 * @param nameOf - What an error should call each key, such as `--face-down` for `faceDown`.
 * @throws `InvalidInputError` for a value that is not exactly one of those allowed.
 */
export function parseSetup(
  text: SetupText,
  nameOf: (key: SetupKey) => string = (key) => key,
): Pick<Setup, "rules" | "deck" | "ranks"> & { readonly seed: number | undefined } {
  function read<T>(key: SetupKey, parse: (value: string, source: Source) => T): T | undefined {
    const value = text[key];
    const code = CODES[key] ?? "invalid-rules";
    return value === undefined ? undefined : parse(value, { code, field: nameOf(key) });
  }
  const preset = read("rules", (value, source) => checkChoice(value, PRESET_NAMES, source));
  const given = RULE_KEYS.map((key) => [
    key,
    read(parameterFor(key), (value, source) => parseRule(key, value, source)),
  ]);
  const rules = resolveRules({ preset, ...Object.fromEntries(given) });
  const seed = read("seed", (value, source) => parseDigits(value, SEED_RANGE, source));
  const deck = read("deck", (value, source) =>
    checkDeck(/^\s*\d+\s*$/.test(value) ? Number(value) : value, source),
  );
  const ranks = read("ranks", (value, source) => checkChoice(value, KEPT_RANKS, source));
  if (ranks === "lowest" && !deck) throw missing({ code: "invalid-deal", field: nameOf("deck") });
  if (!deck || deck === 52) return { rules, seed };
  return { rules, seed, deck, ...(ranks === "lowest" && { ranks }) };
}

/** The fewest keys from which {@link parseSetup} reads these rules and this deal number back. */
export function formatSetup(setup: Omit<Setup, "hands">): SetupText {
  const { preset, ...changes } = shortenRules(setup.rules);
  const changed = RULE_KEYS.filter((key) => key in changes);
  return {
    rules: preset,
    ...Object.fromEntries(changed.map((key) => [parameterFor(key), String(changes[key] ?? "all")])),
    ...(setup.deck && { deck: String(setup.deck) }),
    ...(setup.ranks && { ranks: setup.ranks }),
    seed: String(setup.seed),
  };
}

/**
 * Reads a whole number from text that holds nothing else: `12abc` is not 12. Its thousands may be
 * separated by commas, points or spaces.
 * @throws `InvalidInputError`, naming `field`, unless it is from `min` to `max`.
 */
export function parseInteger(
  text: string,
  { field, min, max }: { readonly field: string; readonly min: number; readonly max: number },
): number {
  return parseDigits(text, { min, max }, { code: "invalid-option", field });
}

function parameterFor(key: RuleKey): Exclude<SetupKey, "rules" | "seed" | "deck" | "ranks"> {
  return key === "maxBattles" ? "battles" : key;
}

function parseRule(key: RuleKey, text: string, source: Source): unknown {
  const row = RULES[key];
  if ("values" in row) return checkChoice(text, row.values as readonly string[], source);
  if (row.default !== null) return parseDigits(text, row.range, source);
  return text === "all" ? null : parseDigits(text, { ...row.range, or: "all" }, source);
}
