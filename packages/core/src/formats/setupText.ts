import { SEED_RANGE } from "../cards/random.js";
import { checkChoice, parseDigits, type Source } from "../checks.js";
import {
  BATTLES_RANGE,
  FACE_DOWN_RANGE,
  RULE_CHOICES,
  type Rules,
  resolveRules,
  shortenRules,
} from "../game/rules.js";

/** The name of a rule or of the deal number, as flags and links spell it. */
export type SetupKey =
  "rules" | "battles" | "ace" | "winnings" | "faceDown" | "pickup" | "shortTie" | "seed";

/** Rules and a deal number as text. `rules` is a preset; `battles` is a number or `all`. */
export type SetupText = { readonly [Key in SetupKey]?: string | undefined };

/**
 * Reads rules and a deal number from flags or a link. What is left out comes from the preset.
 * @param nameOf - What an error should call each key, such as `--face-down` for `faceDown`.
 * @throws {@link InvalidInputError} for a value that is not exactly one of those allowed.
 */
export function parseSetup(
  text: SetupText,
  nameOf: (key: SetupKey) => string = (key) => key,
): { readonly rules: Rules; readonly seed: number | undefined } {
  function read<T>(key: SetupKey, parse: (value: string, source: Source) => T): T | undefined {
    const value = text[key];
    const code = key === "seed" ? "invalid-seed" : "invalid-rules";
    return value === undefined ? undefined : parse(value, { code, field: nameOf(key) });
  }
  const choice = <T extends string>(key: SetupKey, choices: readonly T[]) =>
    read(key, (value, source) => checkChoice(value, choices, source));

  const rules = resolveRules({
    preset: choice("rules", RULE_CHOICES.preset),
    ace: choice("ace", RULE_CHOICES.ace),
    winnings: choice("winnings", RULE_CHOICES.winnings),
    faceDown: read("faceDown", (value, source) => parseDigits(value, FACE_DOWN_RANGE, source)),
    pickup: choice("pickup", RULE_CHOICES.pickup),
    shortTie: choice("shortTie", RULE_CHOICES.shortTie),
    maxBattles: read("battles", (value, source) =>
      value === "all" ? null : parseDigits(value, { ...BATTLES_RANGE, or: "all" }, source),
    ),
  });
  return { rules, seed: read("seed", (value, source) => parseDigits(value, SEED_RANGE, source)) };
}

/** The fewest keys from which {@link parseSetup} reads these rules and this deal number back. */
export function formatSetup(setup: { readonly rules: Rules; readonly seed: number }): SetupText {
  const { preset, maxBattles, ...changes } = shortenRules(setup.rules);
  const values = {
    rules: preset,
    ...changes,
    ...(maxBattles && { battles: maxBattles }),
    seed: setup.seed,
  };
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, String(value)]));
}

/**
 * Reads a whole number from text that holds digits and nothing else: `12abc` is not 12.
 * @throws {@link InvalidInputError}, naming `field`, unless it is from `min` to `max`.
 */
export function parseInteger(
  text: string,
  { field, min, max }: { readonly field: string; readonly min: number; readonly max: number },
): number {
  return parseDigits(text, { min, max }, { code: "invalid-option", field });
}
