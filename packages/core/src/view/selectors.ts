import type { Step } from "../game/events.js";
import type { PileName } from "../game/jogador.js";
import type { Rules } from "../game/rules.js";
import { bySide, type Side } from "../game/sides.js";
import type { TableCard, View } from "./table.js";

/** The pile that won cards go to under these rules. */
export function winningsPile(rules: Rules): PileName {
  return rules.winnings === "bottom" ? "hand" : "prisoners";
}

/**
 * The piles that a side has under these rules, in the order in which a card passes through them.
 */
export function pilesOf(rules: Rules): PileName[] {
  return winningsPile(rules) === "hand" ? ["hand", "combat"] : ["hand", "combat", "prisoners"];
}

/**
 * How A's card compares with B's, or null until that is known. A forfeit gives `=`, since it
 * follows a tie.
 */
export function signOf({ lastBattle, laid, ties }: View): ">" | "<" | "=" | null {
  if (lastBattle?.forfeit) return "=";
  if (lastBattle) return lastBattle.winner === "A" ? ">" : "<";
  const { A, B } = bySide((side) => laid[side].at(-1));
  const isTied = ties > 0 && A?.faceUp && B?.faceUp && A.card.slice(0, -1) === B.card.slice(0, -1);
  return isTied ? "=" : null;
}

/** A step without its `game-ended` event, for a screen that shows the result separately. */
export function playOf(step: Step): Step {
  return step.filter(({ type }) => type !== "game-ended");
}

/** A finished game's table just before its last battle was gathered, for showing that battle. */
export function withBattleOnTable(view: View): View {
  const { lastBattle, laid, piles } = view;
  if (!lastBattle || view.held > 0) return view;
  const without = (pile: readonly TableCard[]) =>
    pile.filter(({ card }) => !lastBattle.cards.includes(card));
  return {
    ...view,
    held: lastBattle.cards.length,
    piles: bySide((side) => ({
      hand: without(piles[side].hand),
      prisoners: without(piles[side].prisoners),
      combat: laid[side].toReversed(),
    })),
  };
}

/**
 * The count to show on a pile, so that a side's piles add up to its total. While a won battle lies
 * on the table, its cards are `incoming` on the pile that will get them, and combat has no count.
 */
export function countPile(
  { piles, rules, held, lastBattle }: View,
  side: Side,
  pile: PileName,
): { readonly cards: number; readonly incoming: number } | null {
  const winner = held > 0 ? lastBattle?.winner : undefined;
  if (winner && pile === "combat") return null;
  const incoming = winner === side && pile === winningsPile(rules) ? held : 0;
  return { cards: piles[side][pile].length, incoming };
}

/** How the computer's face looks. */
export type Mood = "waiting" | "pleased" | "annoyed" | "tense" | "gracious";

/**
 * The mood of the computer that plays this side.
 * @param quiz - It smiles at a right answer to "Who won?", even one that costs it the battle.
 */
export function computerMood(
  { result, lastBattle, ties }: View,
  side: Side,
  quiz?: { readonly isSolved: boolean; readonly wrongGuess: unknown },
): Mood {
  if (result || quiz?.isSolved) return "gracious";
  if (quiz?.wrongGuess) return "annoyed";
  if (lastBattle) return lastBattle.winner === side ? "pleased" : "annoyed";
  return ties > 0 ? "tense" : "waiting";
}
