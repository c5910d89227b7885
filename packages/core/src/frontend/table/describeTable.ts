import { CartaBaralho, type Rank, ranksOf } from "../../cards/cartaBaralho.js";
import { bySide, opponentOf, SIDES, type Side } from "../../game/sides.js";
import { describeView } from "../../text/describe.js";
import { labelsFor } from "../../text/labelsFor.js";
import { resolveTextOptions, type TextOptions } from "../../text/textOptions.js";
import type { View } from "../../view/table.js";
import type { TableSnapshot } from "../snapshot.js";
import { gameId } from "../storage/records.js";
import type { FrontendTexts } from "../texts/frontendTexts.js";
import { frontendTextsFor } from "../texts/index.js";

/** The texts shown in the middle of the table. */
export interface TableTexts {
  /** "Battle 14 of 50". */
  readonly title: string;
  /** Counts down the last three battles before the limit, and is otherwise null. */
  readonly countdown: string | null;
  /** "WAR!" while a tie is being fought, and otherwise null. */
  readonly war: string | null;
  /** Who took the cards, what is at stake, whose turn it is, or "Who won?". */
  readonly caption: string;
  /** Help after a wrong answer to "Who won?", and otherwise null. */
  readonly hint: string | null;
  /** With a hint, the deck's ranks from low to high, and who played each. Otherwise it is empty. */
  readonly hintRanks: readonly { readonly rank: Rank; readonly playedBy: readonly Side[] }[];
  /** "Right!" after a right answer, and otherwise null. */
  readonly praise: string | null;
  /** The cards turned so far in a step, for those who cannot see them: "Ana: 7♣." */
  readonly turned: readonly string[];
}

/** Like `describeView`, but also covers a half-played step and the "Who won?" question. */
export function describeTable(
  {
    view,
    partial,
    whoWon,
    remote,
    setup,
  }: Pick<TableSnapshot, "view" | "partial" | "whoWon" | "remote" | "setup">,
  options: TextOptions = {},
): TableTexts {
  const { language, texts, who, card } = resolveTextOptions(options);
  const words = frontendTextsFor(language);
  const { title, caption } = describeView(partial?.view ?? view, options);
  const isAtWar = view.held > 0 && !view.result;
  const war = isAtWar ? texts.table.war(view.ties) : null;
  const praise = whoWon.isSolved ? words.hints.right : null;
  const sides = SIDES.filter((side) => partial?.turned[side]);
  const turned = sides.flatMap((side) => {
    const [top] = partial?.view.piles[side].combat ?? [];
    return top ? `${who[side].label}: ${card(top.card)}.` : [];
  });
  const countdown = countDown(partial?.view ?? view, words);
  const told = { title, countdown, war, hint: null, hintRanks: [], praise, turned };
  if (!partial) {
    return { ...told, caption: isAtWar ? texts.step.held(view.held) : caption };
  }
  if (whoWon.isAsking) {
    if (!whoWon.wrongGuess) return { ...told, caption: words.whoWon };
    const played = bySide(
      (side) => CartaBaralho.parse(partial.view.laid[side].at(-1)?.card ?? "").rank,
    );
    const order = ranksOf(view.rules.ace, setup?.deck, setup?.ranks);
    const hintRanks = order.map((rank) => ({
      rank,
      playedBy: SIDES.filter((side) => played[side] === rank),
    }));
    const hint = hintFor([played.A, played.B], order, whoWon.wrongGuess === "tie", words);
    return { ...told, caption: words.whoWon, hint, hintRanks };
  }
  const [first, second] = sides;
  if (!first || second) return { ...told, caption: "" };
  const next = who[opponentOf(first)];
  if (first === remote?.side) return { ...told, caption: words.remote.waitingFor(next.name) };
  return { ...told, caption: remote ? words.remote.yourTurn : words.turnOf(next.name) };
}

function countDown(
  { rules, battle, lastBattle, result }: View,
  words: FrontendTexts,
): string | null {
  if (rules.maxBattles === null || result) return null;
  const isFighting = battle > 0 && !lastBattle;
  const left = rules.maxBattles - battle + Number(isFighting);
  if (left === 1) return isFighting ? words.countdown.last : words.countdown.lastIsNext;
  return left > 1 && left <= 3 ? words.countdown.left(left) : null;
}

/** The hint shows how to find the answer, without giving it away. */
function hintFor(
  ranks: Rank[],
  order: Rank[],
  calledTie: boolean,
  { hints }: FrontendTexts,
): string {
  if (ranks[0] === ranks[1]) return hints.same;
  if (calledTie) return hints.different(`${ranks[0]}`, `${ranks[1]}`);
  const [low = 0, high = 0] = ranks
    .map((rank) => order.indexOf(rank))
    .sort((one, other) => one - other);
  const run = order.slice(low, high + 1);
  return hints.count(
    (run.length > 7 ? [...run.slice(0, 3), "…", ...run.slice(-3)] : run).join("\u00A0"),
  );
}

/** The question that waits for `yes` or `no`, and what a yes means. Null if there is none. */
export function describeQuestion(
  { asking, isAskingToEnd, remote }: Pick<TableSnapshot, "asking" | "isAskingToEnd" | "remote">,
  options: TextOptions = {},
): { readonly question: string; readonly meaning: string } | null {
  const { language, who } = resolveTextOptions(options);
  const { askEnd, endMeans, askYouToStop } = frontendTextsFor(language);
  if (isAskingToEnd) return { question: askEnd, meaning: endMeans };
  if (!asking || (remote && asking !== remote.side)) return null;
  const { askStop, stopMeans } = labelsFor(language).table;
  const { wantsToStop } = frontendTextsFor(language).remote;
  if (remote) return { question: wantsToStop(who[opponentOf(asking)].name), meaning: stopMeans };
  const { name, isYou } = who[asking];
  return { question: isYou ? askYouToStop : askStop(name), meaning: stopMeans };
}

/** How to present a result. */
export interface Ending {
  /** The last two `cards` if a side ran out, and otherwise both `piles`, as tall as their totals. */
  readonly picture: "cards" | "piles";
  /** Whether a person at this screen has won, and so gets a crown, confetti and a fanfare. */
  readonly isCelebrated: boolean;
  /** Invites a player who has lost to a rematch, and is otherwise null. */
  readonly invitation: string | null;
}

/** Chooses the picture and the mood of a result. */
export function describeEnding(
  { view: { result }, players, remote }: Pick<TableSnapshot, "view" | "players" | "remote">,
  options: TextOptions = {},
): Ending {
  const winner = result?.winner;
  const isHere = (side: Side) => (remote ? side === remote.side : players[side].kind === "person");
  const isLost = winner && !isHere(winner) && isHere(opponentOf(winner));
  return {
    picture: winner && result.reason === "out-of-cards" ? "cards" : "piles",
    isCelebrated: !!winner && isHere(winner),
    invitation: isLost ? frontendTextsFor(resolveTextOptions(options).language).rematch : null,
  };
}

/** The score as a result shows it. */
export interface ScoreTexts {
  /** "Score 2–1", or "Score in this saved game: 1–3" if it is not the players' record. */
  readonly score: string;
  /** "2 wins in a row for Ana", or null for fewer than two wins. */
  readonly streak: string | null;
  /** One short line on a record that this game set, or on why it does not count. Otherwise null. */
  readonly remark: string | null;
}

/** The score that is on the table and, for the result screen, the streak and any new record. */
export function describeScore(
  { score, record, replayed, origin, setup, players, view }: TableSnapshot,
  options: TextOptions = {},
): ScoreTexts {
  const { language, who } = resolveTextOptions(options);
  const texts = frontendTextsFor(language).record;
  const { table } = labelsFor(language);
  const line = table.score(score, texts.ownScore[origin]);
  const whyNot =
    texts.notCounted[origin] ??
    (view.result && view.battle === 0 ? texts.unplayed : replayed && table.notScored);
  if (whyNot) return { score: line, streak: null, remark: whyNot };

  const game = gameId(setup, players);
  const { streak, bestStreak, longestWar } = record ?? {};
  const news = [
    ...(bestStreak?.game === game && bestStreak.wins > 1 ? [texts.newBestStreak] : []),
    ...(longestWar?.game === game && longestWar.ties > 1
      ? [texts.newLongestWar(longestWar.ties)]
      : []),
  ];
  return {
    score: line,
    streak: streak && streak.wins > 1 ? texts.streak(who[streak.side], streak.wins) : null,
    remark: news.join(" ") || null,
  };
}
