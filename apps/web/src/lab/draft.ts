import { GuerraError, type Rules } from "@guerra/core";
import { DEAL_NUMBERS, parseInteger, resolveRules } from "@guerra/core/frontend";
import { DEFAULT_GAMES, type Question } from "./question";
import type { LabTexts } from "./texts";

/** A question while it is being edited. Its numbers are still the text that the user typed. */
export interface Draft {
  readonly ruleSets: readonly Rules[];
  readonly limit: number | null;
  readonly deck: number;
  readonly firstSeed: string;
  readonly games: string;
}

export interface DraftReading {
  /** Null while any field is invalid. */
  readonly question: Question | null;
  readonly errors: { readonly [Field in "firstSeed" | "games"]?: GuerraError };
}

export function createDraft(question: Question | null): Draft {
  const {
    ruleSets = [resolveRules()],
    deck = 52,
    firstSeed = 0,
    games = DEFAULT_GAMES,
  } = question ?? {};
  return {
    ruleSets: ruleSets.map((rules) => ({ ...rules, maxBattles: null })),
    limit: ruleSets[0]?.maxBattles ?? null,
    deck,
    firstSeed: `${firstSeed}`,
    games: `${games}`,
  };
}

export function readDraft(draft: Draft, texts: LabTexts): DraftReading {
  const errors: { firstSeed?: GuerraError; games?: GuerraError } = {};
  function read(field: keyof typeof errors, min: number, max: number): number | undefined {
    try {
      return parseInteger(draft[field], { field: texts[field], min, max });
    } catch (error) {
      if (!(error instanceof GuerraError)) throw error;
      errors[field] = error;
      return undefined;
    }
  }
  const firstSeed = read("firstSeed", 0, DEAL_NUMBERS - 1);
  const games = read("games", 1, DEAL_NUMBERS - (firstSeed ?? 0));
  if (firstSeed === undefined || games === undefined) return { question: null, errors };
  const ruleSets = draft.ruleSets.map((rules) => ({ ...rules, maxBattles: draft.limit }));
  return { question: { ruleSets, deck: draft.deck, firstSeed, games }, errors };
}
