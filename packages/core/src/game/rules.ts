import type { AceOrder } from "../cards/cartaBaralho.js";
import { checkChoice, checkInteger, checkKeys, type Range, type Source } from "../checks.js";

/** Where won cards go: to the prisoners, to prisoners that get shuffled, or under the hand. */
export type Winnings = "prisoners" | "shuffled-prisoners" | "bottom";

/** The order in which the winner gathers the cards of a battle. */
export type Pickup = "winner-first" | "loser-first" | "a-first" | "highest-first" | "shuffled";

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

/** A game that is still going after this many battles is called off. */
export const BATTLE_CEILING = 100_000;

export const FACE_DOWN_RANGE: Range = { min: 0, max: 3 };
export const BATTLES_RANGE: Range = { min: 1, max: BATTLE_CEILING };

/** The values that each rule can take, for menus and help texts. */
export const RULE_CHOICES: {
  readonly preset: readonly PresetName[];
  readonly ace: readonly AceOrder[];
  readonly winnings: readonly Winnings[];
  readonly faceDown: readonly number[];
  readonly pickup: readonly Pickup[];
  readonly shortTie: readonly ShortTie[];
} = {
  preset: ["guerra", "batalha", "classic"],
  ace: ["high", "low"],
  winnings: ["prisoners", "shuffled-prisoners", "bottom"],
  faceDown: [0, 1, 2, 3],
  pickup: ["winner-first", "loser-first", "a-first", "highest-first", "shuffled"],
  shortTie: ["lose", "draw", "last-card"],
};

const GUERRA: Rules = {
  ace: "high",
  winnings: "prisoners",
  faceDown: 0,
  pickup: "winner-first",
  shortTie: "lose",
  maxBattles: null,
};

const PRESETS: Record<PresetName, Rules> = {
  guerra: GUERRA,
  batalha: { ...GUERRA, ace: "low", winnings: "bottom" },
  classic: { ...GUERRA, winnings: "bottom", faceDown: 3 },
};

export const RULE_KEYS = [
  "ace",
  "winnings",
  "faceDown",
  "pickup",
  "shortTie",
  "maxBattles",
] as const;

/**
 * Checks rules, and fills in what they leave out from their preset (`guerra` if none is named).
 * @throws {@link InvalidInputError} for an unknown preset, key or value.
 */
export function resolveRules(input: RulesInput = "guerra"): Rules {
  const given =
    typeof input === "string"
      ? { preset: checkChoice(input, RULE_CHOICES.preset, source("rules")) }
      : checkKeys(input, ["preset", ...RULE_KEYS], source("rules"));
  const { preset: name = "guerra" } = given;
  const preset = PRESETS[checkChoice(name, RULE_CHOICES.preset, source("preset"))];
  const {
    ace = preset.ace,
    winnings = preset.winnings,
    faceDown = preset.faceDown,
    pickup = preset.pickup,
    shortTie = preset.shortTie,
    maxBattles = preset.maxBattles,
  }: { readonly [Key in keyof Rules | "preset"]?: unknown } = given;
  return Object.freeze({
    ace: checkChoice(ace, RULE_CHOICES.ace, source("ace")),
    winnings: checkChoice(winnings, RULE_CHOICES.winnings, source("winnings")),
    faceDown: checkInteger(faceDown, FACE_DOWN_RANGE, source("faceDown")),
    pickup: checkChoice(pickup, RULE_CHOICES.pickup, source("pickup")),
    shortTie: checkChoice(shortTie, RULE_CHOICES.shortTie, source("shortTie")),
    maxBattles:
      maxBattles === null
        ? null
        : checkInteger(maxBattles, { ...BATTLES_RANGE, or: "null" }, source("maxBattles")),
  });
}

/** The shortest way to name some rules: the nearest preset, and only the keys that differ. */
export function shortenRules(rules: Rules): Partial<Rules> & { readonly preset: PresetName } {
  const changesFrom = (preset: PresetName) =>
    RULE_KEYS.filter((key) => rules[key] !== PRESETS[preset][key]);
  const preset = RULE_CHOICES.preset.reduce((nearest, next) =>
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

function source(field: string): Source {
  return { code: "invalid-rules", field };
}
