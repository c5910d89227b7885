import type { CardCode } from "../cards/cartaBaralho.js";
import type { Rules } from "./rules.js";
import type { Hands } from "./setup.js";
import type { BySide, Side } from "./sides.js";

/** The cards are dealt. This is the only event of step 0. */
export type GameStarted = {
  readonly type: "game-started";
  readonly rules: Rules;
  readonly seed: number;
  readonly names: BySide<string>;
  readonly hands: Hands;
};

/** A battle begins. The first is number 1. */
export type BattleStarted = { readonly type: "battle-started"; readonly battle: number };

/** A side with an empty hand turned its prisoners over. `hand` is the new hand, top first. */
export type PrisonersRecycled = {
  readonly type: "prisoners-recycled";
  readonly side: Side;
  readonly hand: readonly CardCode[];
};

/** A side popped its hand and pushed the card on its combat pile. */
export type CardPlayed = {
  readonly type: "card-played";
  readonly side: Side;
  readonly card: CardCode;
  readonly faceUp: boolean;
};

/** The face-up cards have the same rank. `held` counts the cards in both combat piles. */
export type BattleTied = {
  readonly type: "battle-tied";
  readonly battle: number;
  readonly held: number;
};

/** A side took both combat piles. `cards` are in pickup order, and `totals` include them. */
export type BattleWon = {
  readonly type: "battle-won";
  readonly battle: number;
  readonly winner: Side;
  readonly cards: readonly CardCode[];
  readonly forfeit: boolean;
  readonly totals: BySide<number>;
};

/** Why a game ended. More reasons may be added. */
export type EndReason = "out-of-cards" | "battle-limit" | "stopped" | "endless";

/** The last event of every game. `winner` is null for a draw and for an endless game. */
export type GameEnded = {
  readonly type: "game-ended";
  readonly reason: EndReason;
  readonly winner: Side | null;
  readonly battles: number;
  readonly totals: BySide<number>;
  /**
   * Only with `endless`: the battles between repeats, or null if it was stopped after 100,000
   * battles.
   */
  readonly period?: number | null;
};

/** Something that happened in a game, as a frozen JSON value. More types may be added. */
export type GameEvent =
  GameStarted | BattleStarted | PrisonersRecycled | CardPlayed | BattleTied | BattleWon | GameEnded;

/** The events of one play by both sides, of the deal, or of stopping. */
export type Step = readonly GameEvent[];
