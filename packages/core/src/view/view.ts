import type { GameEvent } from "../game/events.js";
import type { Piles } from "../game/jogador.js";
import { resolveRules } from "../game/rules.js";
import { type BySide, bySide } from "../game/sides.js";
import { type Move, movesOf } from "./moves.js";
import { type Events, flatten } from "./steps.js";
import type { TableCard, View } from "./table.js";

/**
 * The table after these events or steps. With none, an empty table that is ready for
 * `game-started`.
 * @throws {@link InvalidInputError} if it is given anything but events.
 */
export function viewOf(events: Events = []): View {
  let view = emptyTable();
  for (const event of flatten(events)) view = reduceView(view, event);
  return view;
}

/** The table after one more event. Pure: `view` is left as it was. */
export function reduceView(view: View, event: GameEvent): View {
  return viewDuring(view, event, movesOf(view, event));
}

/** The table once an event is known, but only some of its cards, or none, have moved. */
export function viewDuring(view: View, event: GameEvent, moves: readonly Move[]): View {
  const before = event.type === "game-started" ? emptyTable() : view;
  const piles = moves.length > 0 ? afterMoves(before.piles, moves) : before.piles;
  const after = { ...before, piles, held: piles.A.combat.length + piles.B.combat.length };
  switch (event.type) {
    case "game-started": {
      const { rules, seed, hands } = event;
      return { ...after, rules, seed, totals: bySide((side) => hands[side].length) };
    }
    case "battle-started":
      return { ...after, battle: event.battle, ties: 0, laid: { A: [], B: [] }, lastBattle: null };
    case "card-played":
      return {
        ...after,
        laid: { A: piles.A.combat.toReversed(), B: piles.B.combat.toReversed() },
        wonUnder: wonUnderAfter(view, piles),
      };
    case "battle-tied":
      return { ...after, ties: view.ties + 1 };
    case "battle-won":
      return {
        ...after,
        totals: event.totals,
        lastBattle: event,
        wonUnder: wonUnderAfter(view, piles),
      };
    case "game-ended":
      return { ...after, result: event };
    default:
      return after;
  }
}

/** Counts the cards put under each hand. The count restarts when the first of them is played. */
function wonUnderAfter(before: View, piles: View["piles"]): BySide<number> {
  if (before.rules.winnings !== "bottom") return before.wonUnder;
  return bySide((side) => {
    const { length } = piles[side].hand;
    const won = before.wonUnder[side] + Math.max(0, length - before.piles[side].hand.length);
    return won > length ? 0 : won;
  });
}

function afterMoves(
  piles: BySide<Piles<TableCard>>,
  moves: readonly Move[],
): BySide<Piles<TableCard>> {
  const next = { A: { ...piles.A }, B: { ...piles.B } };
  for (const { card, from, to, end, faceUp } of moves) {
    if (from !== "deck") {
      const source = next[from.side][from.pile];
      const index = source.findIndex((lying) => lying.card === card);
      next[from.side][from.pile] = source.toSpliced(index, 1);
    }
    const target = next[to.side][to.pile];
    next[to.side][to.pile] = target.toSpliced(end === "top" ? 0 : target.length, 0, {
      card,
      faceUp,
    });
  }
  return next;
}

function emptyTable(): View {
  return {
    rules: resolveRules(),
    seed: 0,
    piles: bySide(() => ({ hand: [], prisoners: [], combat: [] })),
    totals: { A: 0, B: 0 },
    wonUnder: { A: 0, B: 0 },
    battle: 0,
    held: 0,
    ties: 0,
    laid: { A: [], B: [] },
    lastBattle: null,
    result: null,
  };
}
