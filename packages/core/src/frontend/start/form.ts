import { SEED_RANGE } from "../../cards/random.js";
import { parseDigits } from "../../checks.js";
import { InvalidInputError } from "../../errors.js";
import { parseName } from "../../game/names.js";
import { BATTLES_RANGE, type Rules, resolveRules, shortenRules } from "../../game/rules.js";
import type { Hands } from "../../game/setup.js";
import type { BySide } from "../../game/sides.js";
import { checkPlayers, type Player } from "../../match/players.js";

/** What a player has chosen and typed on a start screen, not yet checked. */
export interface Form {
  /** The rules. Their `maxBattles` is replaced by `length`. */
  readonly rules: Rules;
  /** Who plays side B. */
  readonly opponent: Player["kind"];
  /** Side A's name as typed. Empty means the default. */
  readonly nameA: string;
  /** Side B's name as typed. It counts only if the opponent is a person. */
  readonly nameB: string;
  /** The number of battles as typed, or null to play to the last card. */
  readonly length: string | null;
  /** Whether the length is typed, even if it is one of the usual choices. */
  readonly typesLength: boolean;
  /** The deal number as typed. Empty means a random deal. */
  readonly seed: string;
  /** A custom deal, or null. */
  readonly hands: Hands | null;
  /** The text from which `hands` were read, if the player typed them. */
  readonly typedHands: string;
  /** The size of a short deck. A custom deal ignores it. */
  readonly deck?: number | undefined;
  /**
   * The values to restore after a one-game deal, such as an example. Null if there is no such deal.
   */
  readonly usual: Partial<Form> | null;
}

/** A field of a {@link Form} that can be typed wrong. */
export type StartField = "nameA" | "nameB" | "length" | "seed";

/** What is wrong with each field of a {@link Form}, to show beside it. */
export type FormErrors = { readonly [Field in StartField]?: InvalidInputError };

/** The lengths that a start screen offers, besides any number and "to the last card". */
export const LENGTH_CHOICES: readonly string[] = ["25", "50", "100"];

/** A quick game: the five strongest ranks, to the last card. Half are over within 31 battles. */
export const QUICK_GAME: { readonly deck: number; readonly length: null } = {
  deck: 20,
  length: null,
};

/** The default length for these rules. The Batalha assignment has no battle limit. */
export function usualLength(rules: Rules): string | null {
  return shortenRules(rules).preset === "batalha" ? null : "50";
}

/** The changes that put a custom deal and its rules in the form, for one game only. */
export function forOneGame(form: Form, changes: Partial<Form>): Partial<Form> {
  const { rules, length, typesLength, deck, hands, typedHands } = form;
  const usual = form.usual ?? { rules, length, typesLength, deck, hands, typedHands };
  return { length: null, seed: "", ...changes, usual };
}

/**
 * Checks every field. It reports what is wrong, and does not throw.
 * @param fields - What each error should call its field.
 */
export function readForm(
  form: Form,
  fields: { readonly [Field in StartField]: string },
): {
  errors: FormErrors;
  players: BySide<Player> | undefined;
  rules: Rules;
  seed: number | undefined;
} {
  const errors: { [Field in StartField]?: InvalidInputError } = {};
  function attempt<T>(field: StartField, read: (name: string) => T): T | undefined {
    try {
      return read(fields[field]);
    } catch (error) {
      if (!(error instanceof InvalidInputError)) throw error;
      errors[field] ??= error;
      return undefined;
    }
  }
  function person(field: "nameA" | "nameB"): Player {
    const name = form[field].trim() && attempt(field, (label) => parseName(form[field], label));
    return name ? { kind: "person", name } : { kind: "person" };
  }

  const isTwoPeople = form.opponent === "person";
  const seated = { A: person("nameA"), B: isTwoPeople ? person("nameB") : { kind: "computer" } };
  const players = attempt(isTwoPeople ? "nameB" : "nameA", () => checkPlayers(seated));
  const maxBattles = attempt("length", (field) =>
    form.length === null
      ? null
      : parseDigits(form.length, BATTLES_RANGE, { code: "invalid-rules", field }),
  );
  const seed = attempt("seed", (field) =>
    form.seed.trim() === ""
      ? undefined
      : parseDigits(form.seed, SEED_RANGE, { code: "invalid-seed", field }),
  );
  const rules = resolveRules({ ...form.rules, maxBattles: maxBattles ?? null });
  return { errors, players, rules, seed };
}
