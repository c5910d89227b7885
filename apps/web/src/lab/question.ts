import type { Rules } from "@guerra/core";
import {
  DEAL_NUMBERS,
  formatSetup,
  parseInteger,
  parseSetup,
  RULE_PARAMETERS,
  type SetupKey,
} from "@guerra/core/frontend";

/** What the lab simulates: one or two rule sets, played on the same deals. */
export interface Question {
  /** They all have the same battle limit. */
  readonly ruleSets: readonly Rules[];
  readonly deck: number;
  readonly firstSeed: number;
  readonly games: number;
}

export const DEFAULT_GAMES = 1_000_000;

/** Each rule set has its own value for these. The second set's names end in 2, as in `pickup2`. */
const PER_SET_KEYS: readonly SetupKey[] = RULE_PARAMETERS.filter((key) => key !== "battles");
const SHARED_KEYS: readonly SetupKey[] = ["battles", "deck", "seed"];

function parameterFor(key: SetupKey, set: number): string {
  return set > 0 && PER_SET_KEYS.includes(key) ? `${key}${set + 1}` : key;
}

/**
 * Reads a question from a query string, or returns null if it has none.
 * @throws An error that names the parameter, if a value is invalid.
 */
export function readQuestion(query: string): Question | null {
  const parameters = new URLSearchParams(query);
  const keys = [...PER_SET_KEYS, ...SHARED_KEYS];
  const mentions = (set: number, some: readonly SetupKey[]) =>
    some.some((key) => parameters.has(parameterFor(key, set)));
  const readSet = (set: number) =>
    parseSetup(
      Object.fromEntries(
        keys.map((key) => [key, parameters.get(parameterFor(key, set)) ?? undefined]),
      ),
      (key) => parameterFor(key, set),
    );

  const isComparing = mentions(1, PER_SET_KEYS);
  if (!isComparing && !mentions(0, keys) && !parameters.has("games")) return null;
  const { rules, deck = 52, seed: firstSeed = 0 } = readSet(0);
  const max = DEAL_NUMBERS - firstSeed;
  const games = parameters.get("games") ?? `${Math.min(DEFAULT_GAMES, max)}`;
  return {
    ruleSets: isComparing ? [rules, readSet(1).rules] : [rules],
    deck,
    firstSeed,
    games: parseInteger(games, { field: "games", min: 1, max }),
  };
}

/** Writes a question as a query string without the `?`. Equal questions give equal strings. */
export function writeQuestion({ ruleSets, deck, firstSeed, games }: Question): string {
  const parameters = new URLSearchParams();
  for (const [set, rules] of ruleSets.entries()) {
    const text = formatSetup({ rules, seed: firstSeed, deck: deck === 52 ? undefined : deck });
    for (const key of set === ruleSets.length - 1
      ? [...PER_SET_KEYS, ...SHARED_KEYS]
      : PER_SET_KEYS) {
      const value = text[key];
      if (value !== undefined) parameters.set(parameterFor(key, set), value);
    }
  }
  parameters.set("games", `${games}`);
  return String(parameters);
}

export function isSameQuestion(one: Question | null, other: Question | null): boolean {
  return one !== null && other !== null && writeQuestion(one) === writeQuestion(other);
}
