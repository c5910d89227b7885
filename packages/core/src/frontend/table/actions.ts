import type { Side } from "../../game/sides.js";
import { SPEED_RANGE } from "../../match/autoplay.js";
import { areTwoPeople } from "../../match/players.js";
import type { Command } from "../../match/snapshot.js";
import type { RemoteMatch } from "../../remote/remoteMatch.js";
import type { Action } from "../../text/action.js";
import type { TableSnapshot } from "../snapshot.js";

/** The actions that sit together in a footer, a bar of buttons or a list of keys. */
export type ActionGroup =
  | "play"
  | "turn"
  | "guess"
  | "speed"
  | "skip"
  | "timeline"
  | "move"
  | "question"
  | "panel"
  | "result"
  | "app";

const GROUPS: Record<ActionGroup, readonly Action[]> = {
  play: ["play", "autoplay"],
  turn: ["turnA", "turnB"],
  guess: ["guessA", "guessB", "guessTie"],
  speed: ["slower", "faster"],
  skip: ["nextTie", "end", "stop"],
  timeline: ["first", "back", "forward", "latest"],
  move: ["nextMove", "previousMove"],
  question: ["no", "yes"],
  panel: ["inside", "odds", "help"],
  result: ["playAgain", "replayDeal", "change"],
  app: ["language", "quit"],
};

/** The actions of these groups, group by group, in the order in which to show them. */
export function actionsIn(...groups: readonly ActionGroup[]): Action[] {
  return groups.flatMap((group) => GROUPS[group] ?? []);
}

/** The actions of a game between two devices. The rest would need both players, or spoil the game. */
const BETWEEN_DEVICES: readonly Action[] = [
  ...(["play", "stop", "help", "playAgain"] as const),
  ...actionsIn("question", "app"),
];

/** Whether this table ever has this action, and so should list it. */
export function isOffered(action: Action, { remote }: Pick<TableSnapshot, "remote">): boolean {
  return !remote || BETWEEN_DEVICES.includes(action);
}

/** Whether two people play at this screen, and so each turns their own card. */
export function sharesScreen(table: Pick<TableSnapshot, "players" | "remote">): boolean {
  return areTwoPeople(table.players) && !table.remote;
}

export function enabledActions(
  table: Omit<TableSnapshot, "open">,
  hasOdds: boolean,
  remote: RemoteMatch | undefined,
): TableSnapshot["open"] {
  const open = enabledLocally(table, hasOdds);
  if (!remote) return open;
  const { turn, answer, playAgain } = remote.can;
  const offered = Object.entries(open).map(([action, isOn]) => [
    action,
    isOn && isOffered(action as Action, table),
  ]);
  return {
    ...Object.fromEntries(offered),
    play: open.play && turn,
    playAgain: open.playAgain && playAgain,
    no: answer,
    yes: answer,
    help: !answer,
  };
}

function enabledLocally(
  table: Omit<TableSnapshot, "open">,
  hasOdds: boolean,
): TableSnapshot["open"] {
  const { showing, partial, whoWon, speed } = table;
  const hasQuestion = table.asking !== null || table.isAskingToEnd;
  const isFree = !showing.help && !hasQuestion;
  const can = (command: Command) => isFree && table.can[command];
  const canPlay = can("advance") && !whoWon.isAsking;
  // The workbench follows the order of the code, so the players cannot choose who goes first.
  const canTurn = (side: Side) =>
    canPlay && areTwoPeople(table.players) && !showing.inside && !partial?.turned[side];
  const canGuess = isFree && whoWon.isAsking;
  const isUndealt = partial?.step === 0 && partial.made.length === 0;
  return {
    play: canPlay,
    autoplay: can("advance"),
    turnA: canTurn("A"),
    turnB: canTurn("B"),
    guessA: canGuess,
    guessB: canGuess,
    guessTie: canGuess,
    slower: isFree && speed > SPEED_RANGE.min,
    faster: isFree && speed < SPEED_RANGE.max,
    nextTie: can("skipToTie"),
    end: can("skipToEnd"),
    stop: can("stop"),
    first: can("back"),
    back: can("back"),
    forward: can("forward"),
    latest: can("forward"),
    nextMove: showing.inside && can("advance"),
    previousMove: showing.inside && isFree && !isUndealt,
    no: hasQuestion,
    yes: hasQuestion,
    inside: isFree,
    odds: isFree && hasOdds,
    help: !hasQuestion,
    playAgain: can("playAgain"),
    replayDeal: can("replayDeal"),
    change: isFree,
    language: true,
    quit: true,
  };
}
