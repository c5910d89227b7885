import { checkDeck, checkRanks } from "../cards/baralho.js";
import { ranksOf } from "../cards/cartaBaralho.js";
import { type RulesInput, resolveRules } from "../game/rules.js";
import type { SetupOptions } from "../game/setup.js";
import { SIDES } from "../game/sides.js";
import type { Move, Place } from "../view/moves.js";
import type { Odds, View } from "../view/table.js";
import { describeResult } from "./result.js";
import { resolveTextOptions, type TextOptions } from "./textOptions.js";
import { midSentence } from "./who.js";

const MOST_NAMED = 4;

/** The rules in force, with the order of ranks, as six or seven short sentences. */
export function describeRules(
  input?: RulesInput,
  options: TextOptions & Pick<SetupOptions, "deck" | "ranks"> = {},
): string[] {
  const { ace, winnings, pickup, faceDown, shortTie, maxBattles } = resolveRules(input);
  const texts = resolveTextOptions(options).texts.rules;
  const ranks = ranksOf(ace, checkDeck(options.deck ?? 52), checkRanks(options.ranks ?? "highest"));
  return [
    texts.battle,
    texts.order(ranks.join(" ")),
    texts.winnings[winnings],
    ...(pickup === "winner-first" ? [] : [texts.pickup[pickup]]),
    texts.tie(faceDown),
    texts.shortTie[shortTie],
    texts.end(maxBattles),
  ];
}

/**
 * The title and caption above the cards, such as "Battle 14 of 50" and "WAR! 2 cards at stake". It
 * works after any event, even in the middle of a step.
 */
export function describeView(
  { rules, battle, ties, held, lastBattle, result }: View,
  options: TextOptions = {},
): { readonly title: string; readonly caption: string } {
  const { texts, who } = resolveTextOptions(options);
  const { table, step } = texts;
  const title = battle === 0 ? table.deal : table.battle(battle, rules.maxBattles);
  if (result && !lastBattle) return { title, caption: describeResult(result, options).headline };
  if (battle === 0) return { title, caption: table.ready };
  if (!lastBattle)
    return { title, caption: ties > 0 ? `${table.war(ties)} ${step.held(held)}` : table.turning };
  const taken = step.takes(who[lastBattle.winner], lastBattle.cards.length);
  const how = lastBattle.forfeit ? ` ${table.byForfeit}` : "";
  return { title, caption: taken + how };
}

/**
 * A step's stack operations in words, one a line: "pop 7♣ from Ana's hand, push on Ana's combat".
 * It names face-down cards too.
 * @param most - With more moves than this, consecutive moves between the same two piles share a
 * line, as do all the cards dealt to one side.
 */
export function describeMoves(
  moves: readonly Move[],
  options: TextOptions = {},
  most: number = Number.POSITIVE_INFINITY,
): string[] {
  const { texts, who, card } = resolveTextOptions(options);
  const { deck, pile, pop, reorder, push, putUnder } = texts.move;
  const nameOf = (place: Place) => pile(midSentence(who[place.side]), place.pile);
  const trips: { move: Move; cards: string[] }[] = [];
  for (const move of moves) {
    // Dealing alternates between the hands, so those moves are grouped even when not consecutive.
    const candidates = move.from === "deck" ? trips : trips.slice(-1);
    const trip = moves.length > most && candidates.find((other) => isSameTrip(other.move, move));
    if (trip) trip.cards.push(card(move.card));
    else trips.push({ move, cards: [card(move.card)] });
  }
  return trips.map(({ move: { from, to, end, reordered }, cards }) =>
    [
      pop(
        cards.length > MOST_NAMED && !reordered
          ? `${cards[0]} … ${cards.at(-1)} (${cards.length})`
          : cards.join(" "),
        from === "deck" ? deck : nameOf(from),
      ),
      ...(reordered ? [reorder] : []),
      (end === "top" ? push : putUnder)(nameOf(to)),
    ].join(", "),
  );
}

function isSameTrip(one: Move, other: Move): boolean {
  return JSON.stringify([one.from, one.to]) === JSON.stringify([other.from, other.to]);
}

/** The odds in one line: "Odds: Ana 62% · Bia 38%". If there are no odds, it says why. */
export function describeOdds(
  {
    odds,
    oddsFailed,
    view,
  }: { readonly odds: Odds | null; readonly oddsFailed?: boolean; readonly view: View },
  options: TextOptions = {},
): string {
  const { texts, who } = resolveTextOptions(options);
  if (oddsFailed) return `${texts.odds.title}: ${texts.odds.failed}`;
  if (!odds) return `${texts.odds.title}: ${view.held > 0 ? texts.odds.afterTie : "…"}`;
  // The odds come from a sample, so never claim 0% or 100%.
  const write = (percent: number) => {
    if (percent === 0) return texts.odds.under("1%");
    return percent === 100 ? texts.odds.over("99%") : `${percent}%`;
  };
  const percents = toPercents(odds);
  const shares = SIDES.map((side) => `${who[side].label} ${write(percents[side])}`);
  if (percents.noWinner > 0) shares.push(`${texts.odds.noWinner} ${write(percents.noWinner)}`);
  return `${texts.odds.title}: ${shares.join(" · ")}`;
}

/** Rounds the running total, not each share, so that the three add up to 100. */
function toPercents({ A, B }: Odds): Odds {
  const [first, both] = [Math.round(A * 100), Math.round((A + B) * 100)];
  return { A: first, B: both - first, noWinner: 100 - both };
}
