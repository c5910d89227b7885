import { type Rank, ranksOf, SUITS, type Suit } from "../../cards/cartaBaralho.js";
import { type Rules, type RulesInput, resolveRules } from "../../game/rules.js";
import { SIDES } from "../../game/sides.js";
import type { Plays } from "./plays.js";
import { replay, type Way } from "./replay.js";
import type { Mistake } from "./verdict.js";

/** A way to play that the rules allow. */
export interface Allowed {
  readonly rules: Rules;
  readonly way: Way;
}

/**
 * The strictest first. Guerra's brief does not rank the ace and leaves the prisoners' order free, so
 * under that preset either choice is allowed unless it was made.
 */
export function allowedBy(input: RulesInput | undefined, deck: number): Allowed[] {
  const given = resolveRules(input);
  const {
    preset = "guerra",
    ace,
    winnings,
  } = typeof input === "string" ? { preset: input } : { ...input };
  const isOpen = (choice: unknown) => preset === "guerra" && choice === undefined;
  const aces = isOpen(ace) ? (["high", "low"] as const) : [given.ace];
  const orders = isOpen(winnings)
    ? (["prisoners", "shuffled-prisoners"] as const)
    : [given.winnings];
  return orders.flatMap((winnings) =>
    aces.flatMap((ace) => {
      const way: Way = {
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
      const ways = winnings === "shuffled-prisoners" ? withPile(way, "shuffled") : [way];
      return ways
        .flatMap((each) => withFaceDown(each, given.faceDown))
        .map((each) => ({ rules: { ...given, ace, winnings }, way: each }));
    }),
  );
}

/** How many cards a tie may lay face down, the commonest first. */
const FACE_DOWN_COUNTS = [3, 1, 2, 0];

/** How ranks sort as text: as letters, as Portuguese names with `As` or `Ás`, and as 1 to 13 or 2 to 14. */
const TEXT_ORDERS = [
  "10 2 3 4 5 6 7 8 9 A J K Q",
  "10 2 3 4 5 6 7 8 9 A Q K J",
  "10 2 3 4 5 6 7 8 9 Q K J A",
  "A 10 J Q K 2 3 4 5 6 7 8 9",
  "10 J Q K A 2 3 4 5 6 7 8 9",
];

/** Each mistake, and the ways in which a program that makes it would play. The vaguest is last. */
const MISTAKES: Record<Mistake, (right: Way) => Way[]> = {
  "other-ace": (way) => [{ ...way, ranks: ranksOf(way.ace === "high" ? "low" : "high") }],
  "won-cards-on-top": (way) => [{ ...way, comingBack: "at-once" }],
  "prisoners-not-turned-over": (way) => withPile(way, "newest-first"),
  "tied-cards-go-back": (way) => [{ ...way, ties: "go-back" }],
  "tied-cards-lost": (way) => [{ ...way, ties: "lost" }],
  "suits-break-ties": (way) => ordersOf(SUITS).map((ties) => ({ ...way, ties })),
  "ties-go-to-one-side": (way) => SIDES.map((ties) => ({ ...way, ties })),
  "lower-card-wins": (way) => [{ ...way, ranks: way.ranks.toReversed() }],
  "ranks-compared-as-text": (way) =>
    TEXT_ORDERS.map((order) => ({ ...way, ranks: order.split(" ") as Rank[] })),
  "cards-laid-face-down": (way) => FACE_DOWN_COUNTS.flatMap((count) => withFaceDown(way, count)),
  "won-cards-shuffled": (way) => withPile(way, "shuffled"),
};

/** Whether the plays can all happen in a program that is right but for this mistake. */
export function fitsMistake(plays: Plays, way: Way, mistake: Mistake): boolean {
  return fitsAny(plays, MISTAKES[mistake](way));
}

/** A number of face-down cards that makes the whole game possible, if any does. */
export function findFaceDown(plays: Plays, allowed: readonly Allowed[]): number | undefined {
  return FACE_DOWN_COUNTS.find((count) =>
    allowed.some(({ way }) => way.faceDown !== count && fitsAny(plays, withFaceDown(way, count))),
  );
}

/** The first mistake that makes the whole game possible, with the rules that it does so under. */
export function findMistake<Each extends Allowed>(
  plays: Plays,
  allowed: readonly Each[],
): (Each & { readonly mistake: Mistake }) | undefined {
  const mistakes = Object.keys(MISTAKES) as Mistake[];
  for (const each of allowed) {
    const mistake = mistakes.find((name) => fitsMistake(plays, each.way, name));
    if (mistake) return { ...each, mistake };
  }
  return undefined;
}

function fitsAny(plays: Plays, ways: readonly Way[]): boolean {
  return ways.some((way) => "verdict" in replay(plays, way));
}

/** The brief has prisoners picked up "when the cards run out", which may be read either way. */
function withPile(way: Way, comingBack: Way["comingBack"]): Way[] {
  return [false, true].map((refillsEarly) => ({ ...way, comingBack, refillsEarly }));
}

/** Programs differ in what a side does when it is short of cards, so every variant is allowed. */
function withFaceDown(way: Way, faceDown: number): Way[] {
  if (faceDown === 0) return [{ ...way, faceDown }];
  const variants = ["fewer", "both-fewer", "none"] as const;
  return variants.map((whenShort) => ({ ...way, faceDown, whenShort }));
}

function ordersOf(suits: readonly Suit[]): Suit[][] {
  if (suits.length === 0) return [[]];
  return suits.flatMap((first) =>
    ordersOf(suits.filter((suit) => suit !== first)).map((rest) => [first, ...rest]),
  );
}
