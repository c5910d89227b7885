import { RANKS } from "../cards/cartaBaralho.js";
import { type RulesInput, resolveRules } from "../game/rules.js";
import type { Move, Place } from "../view/moves.js";
import type { View } from "../view/table.js";
import { type TextOptions, voiceOf } from "./voice.js";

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

/** A stack operation in words: "pop 7♣ from Ana's hand, push on Ana's combat". It names any card. */
export function describeMove(move: Move, options: TextOptions = {}): string {
  const { words, names, card } = voiceOf(options);
  const { deck, pile, pop, reorder, push, putUnder } = words.move;
  const nameOf = (place: Place) => pile(names[place.side], place.pile);
  return [
    pop(card(move.card), move.from === "deck" ? deck : nameOf(move.from)),
    ...(move.reordered ? [reorder] : []),
    (move.end === "top" ? push : putUnder)(nameOf(move.to)),
  ].join(", ");
}
