import { RANKS } from "../cards/cartaBaralho.js";
import type { Odds } from "../game/odds.js";
import { type RulesInput, resolveRules } from "../game/rules.js";
import { SIDES } from "../game/sides.js";
import type { Move, Place } from "../view/moves.js";
import type { View } from "../view/table.js";
import { type TextOptions, voiceOf } from "./voice.js";

const MOST_NAMED = 4;

/** The rules in force, with the order of ranks, as six or seven short sentences. */
export function describeRules(input?: RulesInput, options: TextOptions = {}): string[] {
  const { ace, winnings, pickup, faceDown, shortTie, maxBattles } = resolveRules(input);
  const words = voiceOf(options).words.rules;
  const ranks = ace === "low" ? RANKS : [...RANKS.slice(1), "A"];
  return [
    words.battle,
    words.order(ranks.join(" ")),
    words.winnings[winnings],
    ...(pickup === "winner-first" ? [] : [words.pickup[pickup]]),
    words.tie(faceDown),
    words.shortTie[shortTie],
    words.end(maxBattles),
  ];
}

/** The words over the cards in play: "Battle 14 of 50", and "Tie · 4 cards held". */
export function describeView(
  { rules, battle, ties, held, lastBattle }: View,
  options: TextOptions = {},
): { readonly title: string; readonly caption: string } {
  const { words, names } = voiceOf(options);
  const { table, step } = words;
  if (battle === 0) return { title: table.deal, caption: table.ready };
  const title = table.battle(battle, rules.maxBattles);
  if (!lastBattle) return { title, caption: `${table.tie(ties || 1)} · ${step.held(held)}` };
  const taken = step.takes(names[lastBattle.winner], lastBattle.cards.length);
  const how = lastBattle.forfeit ? ` ${table.byForfeit}` : "";
  return { title, caption: `${table.lastBattle}: ${taken}${how}` };
}

/**
 * A step's stack operations in words, one a line: "pop 7♣ from Ana's hand, push on Ana's combat".
 * It names face-down cards too.
 * @param most - With more moves than this, the cards that make the same trip share a line.
 */
export function describeMoves(
  moves: readonly Move[],
  options: TextOptions = {},
  most: number = Number.POSITIVE_INFINITY,
): string[] {
  const { words, names, card } = voiceOf(options);
  const { deck, pile, pop, reorder, push, putUnder } = words.move;
  const nameOf = (place: Place) => pile(names[place.side], place.pile);
  const trips = new Map<unknown, { move: Move; cards: string[] }>();
  for (const move of moves) {
    const key = moves.length > most ? JSON.stringify([move.from, move.to]) : move;
    const trip = trips.get(key) ?? { move, cards: [] };
    trips.set(key, trip);
    trip.cards.push(card(move.card));
  }
  return [...trips.values()].map(({ move: { from, to, end, reordered }, cards }) =>
    [
      pop(
        cards.length > MOST_NAMED
          ? `${cards[0]} … ${cards.at(-1)} (${cards.length})`
          : cards.join(" "),
        from === "deck" ? deck : nameOf(from),
      ),
      ...(reordered ? [reorder] : []),
      (end === "top" ? push : putUnder)(nameOf(to)),
    ].join(", "),
  );
}

/** The odds in one line: "Odds: Ana 62% · Bia 38%". With none yet, it says so. */
export function describeOdds(
  { odds, view }: { readonly odds: Odds | null; readonly view: View },
  options: TextOptions = {},
): string {
  const { words, names } = voiceOf(options);
  if (!odds) return `${words.odds.title}: ${view.held > 0 ? words.odds.afterTie : "…"}`;
  const percent = (share: number) => `${Math.round(share * 100)}%`;
  const shares = SIDES.map((side) => `${names[side]} ${percent(odds[side])}`);
  if (odds.noWinner >= 0.005) shares.push(`${words.odds.noWinner} ${percent(odds.noWinner)}`);
  return `${words.odds.title}: ${shares.join(" · ")}`;
}
