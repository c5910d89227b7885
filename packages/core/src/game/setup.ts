import { checkDeck, checkRanks } from "../cards/baralho.js";
import { type CardCode, CartaBaralho, type KeptRanks } from "../cards/cartaBaralho.js";
import { checkSeed, randomSeed } from "../cards/random.js";
import { checkKeys, invalidInput, quote } from "../checks.js";
import * as english from "../text/en/errors.js";
import { type Rules, type RulesInput, resolveRules } from "./rules.js";
import { type BySide, bySide, SIDES } from "./sides.js";

/** Both hands of a deal, top card first. */
export type Hands = BySide<readonly CardCode[]>;

/** What decides a game. The same setup always gives the same events. */
export interface Setup {
  /** Every rule. */
  readonly rules: Rules;
  /** The deal number, 0 to 4,294,967,295. */
  readonly seed: number;
  /** A custom deal. With one, the seed drives only the shuffles in play. */
  readonly hands?: Hands;
  /** The size of a short deck. It is absent with all 52 cards, and with a custom deal. */
  readonly deck?: number;
  /** Present if a short deck keeps the lowest ranks, and not the highest. */
  readonly ranks?: "lowest";
}

/** A setup as a caller gives it. Any part may be left out. */
export interface SetupOptions {
  /** A preset's name, or a preset and the keys that differ. The default is `guerra`. */
  readonly rules?: RulesInput | undefined;
  /** The deal number. The default is a random one, or 0 with `hands`. */
  readonly seed?: number | undefined;
  /** A custom deal as card codes, top first: at least one card each, and no card twice. */
  readonly hands?: BySide<readonly string[]> | undefined;
  /** How many cards to deal: a multiple of 4 from 8 to 52. Not with `hands`. */
  readonly deck?: number | undefined;
  /** Which ranks a short deck keeps. The default is `highest`. */
  readonly ranks?: KeptRanks | undefined;
}

export const SETUP_KEYS = ["rules", "seed", "hands", "deck", "ranks"] as const;

export function resolveSetup(options: SetupOptions): Setup {
  const { rules, hands, seed = hands === undefined ? randomSeed() : 0 } = options;
  return Object.freeze({
    rules: resolveRules(rules),
    seed: checkSeed(seed),
    ...checkHandsOrDeck(options),
  });
}

/** Checks which cards are to be dealt. A deck of 52 is the same as none. */
export function checkHandsOrDeck({
  hands,
  deck = 52,
  ranks = "highest",
}: SetupOptions): Pick<Setup, "hands" | "deck" | "ranks"> {
  checkRanks(ranks);
  if (checkDeck(deck) === 52) return hands === undefined ? {} : { hands: checkHands(hands) };
  if (hands === undefined) return ranks === "lowest" ? { deck, ranks } : { deck };
  throw invalidInput(
    "invalid-deal",
    { problem: "conflict", field: "deck", other: "hands" },
    english.conflict,
  );
}

export function checkHands(
  input: unknown,
  fields: BySide<string> = { A: "hands.A", B: "hands.B" },
): Hands {
  const given = checkKeys(input, SIDES, { code: "invalid-deal", field: "hands" });
  const dealt = new Set<CardCode>();
  return bySide((side) => {
    const field = fields[side];
    const hand = given[side];
    if (!Array.isArray(hand) || hand.length === 0) {
      throw invalidInput("invalid-deal", { problem: "empty-hand", field }, english.emptyHand);
    }
    const codes = Array.from(hand, (text) => CartaBaralho.parse(text, field).code);
    for (const code of codes) {
      if (dealt.has(code)) {
        throw invalidInput(
          "invalid-deal",
          { problem: "card-twice", field, value: quote(code) },
          english.cardTwice,
        );
      }
      dealt.add(code);
    }
    return Object.freeze(codes);
  });
}
