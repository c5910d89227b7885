import { type Rank, ranksOf, SUITS, type Suit } from "../../cards/cartaBaralho.js";
import { type Rules, type RulesInput, resolveRules } from "../../game/rules.js";
import { SIDES } from "../../game/sides.js";
import type { Plays } from "./plays.js";
import { replay, type Variant } from "./replay.js";
import type { Mistake } from "./verdict.js";

/** A variant that the given rules allow. */
export interface AllowedVariant {
  readonly rules: Rules;
  readonly variant: Variant;
}

/**
 * Lists the variants that the rules allow, strictest first. The Guerra assignment specifies neither
 * the ace's rank nor the prisoners' order, so that preset allows both choices of each unless the
 * caller picks one.
 */
export function listAllowedVariants(input: RulesInput | undefined, deck: number): AllowedVariant[] {
  const given = resolveRules(input);
  const {
    preset = "guerra",
    ace,
    winnings,
  } = typeof input === "string" ? { preset: input } : { ...input };
  const isUnspecified = (choice: unknown) => preset === "guerra" && choice === undefined;
  const aces = isUnspecified(ace) ? (["high", "low"] as const) : [given.ace];
  const orders = isUnspecified(winnings)
    ? (["prisoners", "shuffled-prisoners"] as const)
    : [given.winnings];
  return orders.flatMap((winnings) =>
    aces.flatMap((ace) => {
      const variant: Variant = {
        deck,
        ace,
        ranks: ranksOf(ace),
        maxBattles: given.maxBattles,
        ties: "stay",
        // Prisoners that are turned over come back as they would from under the hand.
        comingBack: "oldest-first",
        refillsEarly: false,
        faceDown: 0,
        whenShort: "fewer",
      };
      const variants =
        winnings === "shuffled-prisoners" ? withPrisonerPile(variant, "shuffled") : [variant];
      return variants
        .flatMap((each) => withFaceDown(each, given.faceDown))
        .map((each) => ({ rules: { ...given, ace, winnings }, variant: each }));
    }),
  );
}

/** How many cards a tie may lay face down, the most common first. */
const FACE_DOWN_COUNTS = [3, 1, 2, 0];

/**
 * Ranks sorted as text: as letters, as Portuguese names with `As` or `Ás`, and as the numbers 1-13
 * or 2-14.
 */
const TEXT_ORDERS = [
  "10 2 3 4 5 6 7 8 9 A J K Q",
  "10 2 3 4 5 6 7 8 9 A Q K J",
  "10 2 3 4 5 6 7 8 9 Q K J A",
  "A 10 J Q K 2 3 4 5 6 7 8 9",
  "10 J Q K A 2 3 4 5 6 7 8 9",
];

/**
 * For each mistake, the variants that a program with that mistake would play. The least specific is
 * last.
 */
const MISTAKES: Record<Mistake, (right: Variant) => Variant[]> = {
  "other-ace": (variant) => [
    { ...variant, ranks: ranksOf(variant.ace === "high" ? "low" : "high") },
  ],
  "won-cards-on-top": (variant) => [{ ...variant, comingBack: "at-once" }],
  "prisoners-not-turned-over": (variant) => withPrisonerPile(variant, "newest-first"),
  "tied-cards-go-back": (variant) => [{ ...variant, ties: "go-back" }],
  "tied-cards-lost": (variant) => [{ ...variant, ties: "lost" }],
  "suits-break-ties": (variant) => permute(SUITS).map((ties) => ({ ...variant, ties })),
  "ties-go-to-one-side": (variant) => SIDES.map((ties) => ({ ...variant, ties })),
  "lower-card-wins": (variant) => [{ ...variant, ranks: variant.ranks.toReversed() }],
  "ranks-compared-as-text": (variant) =>
    TEXT_ORDERS.map((order) => ({ ...variant, ranks: order.split(" ") as Rank[] })),
  "cards-laid-face-down": (variant) =>
    FACE_DOWN_COUNTS.flatMap((count) => withFaceDown(variant, count)),
  "won-cards-shuffled": (variant) => withPrisonerPile(variant, "shuffled"),
};

/** Whether the plays can all happen in a program that makes only this mistake. */
export function fitsMistake(plays: Plays, variant: Variant, mistake: Mistake): boolean {
  return fitsAny(plays, MISTAKES[mistake](variant));
}

/** A number of face-down cards that makes the whole game possible, if any does. */
export function findFaceDown(plays: Plays, allowed: readonly AllowedVariant[]): number | undefined {
  return FACE_DOWN_COUNTS.find((count) =>
    allowed.some(
      ({ variant }) => variant.faceDown !== count && fitsAny(plays, withFaceDown(variant, count)),
    ),
  );
}

/** The first mistake that makes the whole game possible, and the rules under which it does. */
export function findMistake<Each extends AllowedVariant>(
  plays: Plays,
  allowed: readonly Each[],
): (Each & { readonly mistake: Mistake }) | undefined {
  const mistakes = Object.keys(MISTAKES) as Mistake[];
  for (const each of allowed) {
    const mistake = mistakes.find((name) => fitsMistake(plays, each.variant, name));
    if (mistake) return { ...each, mistake };
  }
  return undefined;
}

function fitsAny(plays: Plays, variants: readonly Variant[]): boolean {
  return variants.some((variant) => "verdict" in replay(plays, variant));
}

/** The assignment picks prisoners up "when the cards run out": at once, or at the next play. */
function withPrisonerPile(variant: Variant, comingBack: Variant["comingBack"]): Variant[] {
  return [false, true].map((refillsEarly) => ({ ...variant, comingBack, refillsEarly }));
}

/** Programs differ in what a side does when it is short of cards, so every variant is allowed. */
function withFaceDown(variant: Variant, faceDown: number): Variant[] {
  if (faceDown === 0) return [{ ...variant, faceDown }];
  const choices = ["fewer", "both-fewer", "none"] as const;
  return choices.map((whenShort) => ({ ...variant, faceDown, whenShort }));
}

function permute(suits: readonly Suit[]): Suit[][] {
  if (suits.length === 0) return [[]];
  return suits.flatMap((first) =>
    permute(suits.filter((suit) => suit !== first)).map((rest) => [first, ...rest]),
  );
}
