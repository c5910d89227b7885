import type { CardCode } from "../cards/cartaBaralho.js";
import type { Step } from "../game/events.js";
import type { PileName } from "../game/jogador.js";
import type { Rules } from "../game/rules.js";
import type { Move } from "./moves.js";
import type { View } from "./table.js";

/** The pile that won cards go to under these rules. */
export function winningsPile(rules: Rules): PileName {
  return rules.winnings === "bottom" ? "hand" : "prisoners";
}

/** The piles that a side has under these rules, in the order in which a card passes through them. */
export function pilesOf(rules: Rules): PileName[] {
  return winningsPile(rules) === "hand" ? ["hand", "combat"] : ["hand", "combat", "prisoners"];
}

/** How A's card compares with B's, or null before any are laid. A forfeit follows a tie. */
export function signOf({ lastBattle, ties }: View): ">" | "<" | "=" | null {
  if (lastBattle && !lastBattle.forfeit) return lastBattle.winner === "A" ? ">" : "<";
  return ties > 0 ? "=" : null;
}

/** What was played in a step, without the game's end, which a result tells in its own words. */
export function playOf(step: Step): Step {
  return step.filter(({ type }) => type !== "game-ended");
}

/** The cards worth marking after some moves. The deal moves every card, so it marks none. */
export function movedCards(moves: readonly Move[]): CardCode[] {
  return moves.filter(({ from }) => from !== "deck").map(({ card }) => card);
}
