import type { KeptRanks } from "../../cards/cartaBaralho.js";
import { checkChoice, checkKeys, wrongType } from "../../checks.js";
import type { InvalidInputError } from "../../errors.js";
import type { Preferences } from "../../formats/preferences.js";
import { type Rules, resolveRules, shortenRules } from "../../game/rules.js";
import { type Hands, resolveSetup } from "../../game/setup.js";
import { nameOf, type Player } from "../../match/players.js";
import type { MatchSnapshot } from "../../match/snapshot.js";

/** What a player has chosen and typed on a start screen, not yet checked. */
export interface Form {
  /** The rules. Their `maxBattles` is replaced by `length`. */
  readonly rules: Rules;
  /** Who plays side B. `remote` is a person on another device. */
  readonly opponent: Player["kind"] | "remote";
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
  /** Which ranks a short deck keeps. */
  readonly ranks?: KeptRanks | undefined;
  /** The values to restore after a deal for one game only, such as an example. Otherwise null. */
  readonly usual: Partial<Form> | null;
}

/** A field of a {@link Form} that can be typed wrong. */
export type StartField = "nameA" | "nameB" | "length" | "seed";

/** What is wrong with each field of a {@link Form}, to show beside it. */
export type FormErrors = { readonly [Field in StartField]?: InvalidInputError };

const code = "invalid-option";

/** The lengths that a start screen offers, besides any number and "to the last card". */
export const LENGTH_CHOICES: readonly string[] = ["25", "50", "100"];

/** A quick game: the five strongest ranks, to the last card. Half are over within 31 battles. */
export const QUICK_GAME: { readonly deck: number; readonly length: null } = {
  deck: 20,
  length: null,
};

/** The game for children: 2 to 6 to the last card, by Guerra's rules, whatever the form says. */
export const CHILDREN_GAME: Partial<Form> & typeof QUICK_GAME = {
  ...QUICK_GAME,
  ranks: "lowest",
  rules: /* @__PURE__ */ resolveRules("guerra"),
};

/** The three ways to deal: by the form, a quick game, or the game for children. */
export type DealKind = "deal" | "quick" | "children";

/** The default length for these rules. The Batalha assignment has no battle limit. */
export function usualLength(rules: Rules): string | null {
  return shortenRules(rules).preset === "batalha" ? null : "50";
}

/** The changes that put a custom deal and its rules in the form, for one game only. */
export function forOneGame(form: Form, changes: Partial<Form>): Partial<Form> {
  const { rules, length, typesLength, deck, ranks, hands, typedHands } = form;
  const usual = form.usual ?? { rules, length, typesLength, deck, ranks, hands, typedHands };
  return { length: null, seed: "", ...changes, usual };
}

/** The form with the choices of the player's last deal. */
export function firstForm(stored: Preferences): Form {
  // Only 9% of Guerra's deals end within 100 battles, so a first visit starts on 50.
  const { rules = resolveRules({ maxBattles: 50 }), deck, opponent = "computer" } = stored;
  const { nameA = "", nameB = "", ranks } = stored;
  const length = rules.maxBattles?.toString() ?? null;
  const blank = { typesLength: false, seed: "", hands: null, typedHands: "", usual: null };
  return checkForm({ ...blank, rules, length, deck, ranks, opponent, nameA, nameB });
}

export function editForm(before: Form, changes: Partial<Form>): Form {
  checkKeys(changes, Object.keys(before), { code, field: "changes" });
  let form = before;
  if (changes.hands !== undefined) {
    // New hands replace any example and any typed hands.
    form = { ...form, ...(!changes.usual && form.usual), usual: null, typedHands: "" };
    if (changes.hands) form = { ...form, deck: undefined };
  }
  // If the length is still the old rules' default, switch to the new rules' default.
  if (changes.rules && !form.deck && !form.hands && form.length === usualLength(form.rules))
    form = { ...form, length: usualLength(changes.rules) };
  return checkForm({ ...form, ...changes });
}

/** Copies a saved game's players and rules into the form, so "Change rules" starts from them. */
export function fillFromGame(form: Form, { players, setup }: MatchSnapshot): Form {
  return editForm(form, {
    opponent: players.B.kind,
    nameA: nameOf(players.A) ?? "",
    ...(players.B.kind === "person" && { nameB: nameOf(players.B) ?? "" }),
    ...(!setup.hands && { rules: setup.rules }),
  });
}

/** Throws for a value that no player could have entered. Typos are shown in the form instead. */
function checkForm(form: Form): Form {
  const { length, nameA, nameB, seed, typedHands, rules, hands, deck } = form;
  const ranks = deck ? form.ranks : undefined;
  const texts = { nameA, nameB, seed, typedHands, length: length ?? "" };
  for (const [field, text] of Object.entries(texts))
    if (typeof text !== "string") throw wrongType(text, "string", { code, field });
  resolveSetup({ rules, ...(hands ? { hands } : { deck, ranks }) });
  checkChoice(form.opponent, ["person", "computer", "remote"], { code, field: "opponent" });
  // A length that is not in the menu always counts as typed, and "to the last card" never does.
  const typesLength = length !== null && (form.typesLength || !LENGTH_CHOICES.includes(length));
  return { ...form, ranks, typesLength };
}
