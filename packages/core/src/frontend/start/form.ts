import { SEED_RANGE } from "../../cards/random.js";
import { parseDigits } from "../../checks.js";
import { InvalidInputError } from "../../errors.js";
import { parseName } from "../../game/names.js";
import { BATTLES_RANGE, type Rules, resolveRules, shortenRules } from "../../game/rules.js";
import type { Hands } from "../../game/setup.js";
import type { MatchOptions } from "../../match/matchOptions.js";
import { arePlayersSame, checkPlayers, nameOf, type Player } from "../../match/players.js";
import type { MatchSnapshot } from "../../match/snapshot.js";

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
  /** The size of a short deck. It is left out with a custom deal. */
  readonly deck?: number | undefined;
}

/** A field of a {@link Form} that can be typed wrong. */
export type StartField = "nameA" | "nameB" | "length" | "seed";

/** What a {@link Form} comes to. */
export interface StartFormReading {
  /** The options for `new Match()`, or null while any field is wrong. */
  readonly options: MatchOptions | null;
  /** The rules to show. While the length is wrong they have no limit. */
  readonly rules: Rules;
  /** The names to remember for next time. */
  readonly names: { readonly nameA: string | undefined; readonly nameB?: string | undefined };
  /** What is wrong with each field, to show beside it. */
  readonly errors: { readonly [Field in StartField]?: InvalidInputError };
}

/** The lengths that a start screen offers, besides any number and "to the last card". */
export const LENGTH_CHOICES: readonly string[] = ["25", "50", "100"];

/** A quick game: the five strongest ranks, to the last card. Half are over within 31 battles. */
export const QUICK_GAME: { readonly deck: number; readonly length: null; readonly hands: null } = {
  deck: 20,
  length: null,
  hands: null,
};

/** The length that a start screen offers with these rules. Batalha's brief has no limit. */
export function usualLength(rules: Rules): string | null {
  return shortenRules(rules).preset === "batalha" ? null : "50";
}

/**
 * Fills in a start screen with the players and rules of a game, and a random deal. With no game
 * it offers 50 battles of Guerra, since only 9% of deals end within 100.
 */
export function startFormFrom(game?: Pick<MatchSnapshot, "setup" | "players">): Form {
  const rules = game?.setup.rules ?? resolveRules({ maxBattles: 50 });
  return {
    rules,
    opponent: game?.players.B.kind ?? "computer",
    nameA: nameOf(game?.players.A) ?? "",
    nameB: nameOf(game?.players.B) ?? "",
    length: rules.maxBattles === null ? null : String(rules.maxBattles),
    typesLength: false,
    seed: "",
    hands: null,
    ...(game?.setup.deck && { deck: game.setup.deck }),
  };
}

/**
 * Checks every field of a start screen. It reports what is wrong, and does not throw.
 * @param fields - What each error should call its field, such as `labelsFor(language).form`.
 * @param previous - The match just left. Its score carries on if the players are the same.
 */
export function readStartForm(
  form: Form,
  fields: { readonly [Field in StartField]: string },
  previous?: Pick<MatchSnapshot, "players" | "score">,
): StartFormReading {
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
  const score =
    players && previous && arePlayersSame(players, previous.players) ? previous.score : undefined;
  const deck = !form.hands && form.deck ? { deck: form.deck } : {};
  const options = { players, rules, seed, hands: form.hands ?? undefined, score, ...deck };
  const names = { nameA: nameOf(players?.A), ...(isTwoPeople && { nameB: nameOf(players?.B) }) };
  return { options: Object.keys(errors).length === 0 ? options : null, rules, names, errors };
}
