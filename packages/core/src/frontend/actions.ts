import { SIDES, type Side } from "../game/sides.js";
import { type Autoplay, SPEED_RANGE, type Speed } from "../match/autoplay.js";
import type { Match } from "../match/match.js";
import { areTwoPeople } from "../match/players.js";
import type { MatchSnapshot } from "../match/snapshot.js";
import type { Action } from "../text/action.js";
import { type Language, TEXTS } from "../text/languages.js";
import type { Guess } from "./whoWon.js";

/** The circumstances of a key press. */
export interface KeyContext {
  /** In Portuguese, `s` (sim) also answers yes. */
  readonly language?: Language | undefined;
  /** Whether the key is being held down. A held key moves through a game and does nothing else. */
  readonly repeat?: boolean | undefined;
}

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

export type Panel = "inside" | "odds" | "help";

/** What decides whether an action is open. */
interface State extends Pick<MatchSnapshot, "can" | "players" | "partial"> {
  /** Whether "Who won?" is waiting for an answer. */
  readonly isGuessing: boolean;
  /** Whether the stacks are showing, to be worked one operation at a time. */
  readonly isByMoves: boolean;
  readonly speed: Speed;
  readonly hasOdds: boolean;
  /** Whether neither the help nor a question is in the way. */
  readonly isFree: boolean;
}

/** What an action works on. */
interface Table extends MatchSnapshot {
  readonly match: Match;
  readonly autoplay: Autoplay;
  readonly toggle: (panel: Panel) => void;
  readonly turn: (sides: readonly Side[]) => void;
  readonly guess: (guess: Guess) => void;
}

interface ActionRow {
  readonly group: ActionGroup;
  /** The first is the one shown. Where actions share a key, the first that is open has it. */
  readonly keys: readonly [string, ...string[]];
  /** Whether holding its key repeats it. */
  readonly repeats?: true;
  /** Whether it answers, scores or leaves the screen, so that no stray press may do it. */
  readonly isFinal?: true;
  /** Whether it swaps the screen and swaps it back, so that a double tap must count as one. */
  readonly swapsScreen?: true;
  readonly isOpen: (state: State) => boolean;
  /** Absent where the action reaches beyond the table. `AppModel` carries those out. */
  readonly run?: (table: Table) => void;
}

const whenFree = ({ isFree }: State) => isFree;
const whenAsked = ({ can }: State) => can.answer;
const whenMatchCan = (command: keyof State["can"]) => (state: State) =>
  state.isFree && state.can[command];

const whenGuessing = ({ isFree, isGuessing }: State) => isFree && isGuessing;
const whenPlayable = (state: State) => whenMatchCan("advance")(state) && !state.isGuessing;
/** The stacks follow the code, which decides whose card is laid when. */
const whenOwnCard = (side: Side) => (state: State) =>
  whenPlayable(state) &&
  areTwoPeople(state.players) &&
  !state.isByMoves &&
  !state.partial?.turned[side];

function changeSpeed({ autoplay }: Table, by: number): void {
  autoplay.speed = (autoplay.speed + by) as Speed;
}

/** Every action. `KEYS`, the help, the footers and the rows of buttons are derived from it. */
export const ACTIONS: { readonly [Name in Action]: ActionRow } = {
  play: {
    group: "play",
    keys: [" ", "Enter"],
    repeats: true,
    isOpen: whenPlayable,
    run: ({ turn }) => turn(SIDES),
  },
  turnA: { group: "turn", keys: ["1"], isOpen: whenOwnCard("A"), run: ({ turn }) => turn(["A"]) },
  turnB: { group: "turn", keys: ["2"], isOpen: whenOwnCard("B"), run: ({ turn }) => turn(["B"]) },
  guessA: {
    group: "guess",
    keys: ["1"],
    isFinal: true,
    isOpen: whenGuessing,
    run: ({ guess }) => guess("A"),
  },
  guessB: {
    group: "guess",
    keys: ["2"],
    isFinal: true,
    isOpen: whenGuessing,
    run: ({ guess }) => guess("B"),
  },
  guessTie: {
    group: "guess",
    keys: ["0"],
    isFinal: true,
    isOpen: whenGuessing,
    run: ({ guess }) => guess("tie"),
  },
  autoplay: {
    group: "play",
    keys: ["a"],
    isOpen: whenMatchCan("advance"),
    run: ({ autoplay, match, partial }) => {
      if (autoplay.isRunning) return autoplay.pause();
      // A card that is already up must not wait, with its question, for the first tick.
      if (partial && autoplay.unit === "step") match.advance();
      autoplay.start();
    },
  },
  slower: {
    group: "speed",
    keys: ["-", "_"],
    repeats: true,
    isOpen: ({ isFree, speed }) => isFree && speed > SPEED_RANGE.min,
    run: (table) => changeSpeed(table, -1),
  },
  faster: {
    group: "speed",
    keys: ["+", "="],
    repeats: true,
    isOpen: ({ isFree, speed }) => isFree && speed < SPEED_RANGE.max,
    run: (table) => changeSpeed(table, 1),
  },
  nextTie: {
    group: "skip",
    keys: ["t"],
    repeats: true,
    isOpen: whenMatchCan("skipToTie"),
    run: ({ match }) => match.skipTo("tie"),
  },
  end: {
    group: "skip",
    keys: ["e"],
    isFinal: true,
    isOpen: whenMatchCan("skipToEnd"),
    run: ({ match }) => match.skipTo("end"),
  },
  stop: {
    group: "skip",
    keys: ["s"],
    isFinal: true,
    isOpen: whenMatchCan("stop"),
    run: ({ match }) => match.askToStop(),
  },
  first: {
    group: "timeline",
    keys: ["Home"],
    isOpen: whenMatchCan("back"),
    run: ({ match }) => match.seek(0),
  },
  back: {
    group: "timeline",
    keys: ["ArrowLeft"],
    repeats: true,
    isOpen: whenMatchCan("back"),
    run: ({ match, step, partial }) => match.seek(partial?.step === step + 1 ? step : step - 1),
  },
  forward: {
    group: "timeline",
    keys: ["ArrowRight"],
    repeats: true,
    isOpen: whenMatchCan("forward"),
    run: ({ match }) => match.advance(),
  },
  latest: {
    group: "timeline",
    keys: ["End"],
    isOpen: whenMatchCan("forward"),
    run: ({ match, latestStep }) => match.seek(latestStep),
  },
  nextMove: {
    group: "move",
    keys: ["ArrowDown", "PageDown"],
    repeats: true,
    isOpen: (state) => state.isByMoves && whenMatchCan("advance")(state),
    run: ({ autoplay, match }) => {
      autoplay.pause();
      match.nextMove();
    },
  },
  previousMove: {
    group: "move",
    keys: ["ArrowUp", "PageUp"],
    repeats: true,
    isOpen: ({ isByMoves, isFree, partial }) =>
      isByMoves && isFree && !(partial?.step === 0 && partial.made.length === 0),
    run: ({ autoplay, match }) => {
      autoplay.pause();
      match.previousMove();
    },
  },
  no: {
    group: "question",
    keys: ["n", "Enter", "Escape"],
    isFinal: true,
    isOpen: whenAsked,
    run: ({ match }) => match.answer(false),
  },
  yes: {
    group: "question",
    keys: ["y"],
    isFinal: true,
    isOpen: whenAsked,
    run: ({ match }) => match.answer(true),
  },
  inside: {
    group: "panel",
    keys: ["x"],
    swapsScreen: true,
    isOpen: whenFree,
    run: ({ toggle }) => toggle("inside"),
  },
  odds: {
    group: "panel",
    keys: ["o"],
    isOpen: ({ isFree, hasOdds }) => isFree && hasOdds,
    run: ({ toggle }) => toggle("odds"),
  },
  help: {
    group: "panel",
    keys: ["?"],
    isOpen: ({ can }) => !can.answer,
    run: ({ autoplay, toggle }) => {
      autoplay.pause();
      toggle("help");
    },
  },
  playAgain: {
    group: "result",
    keys: ["n", "Enter"],
    isFinal: true,
    isOpen: whenMatchCan("playAgain"),
    run: ({ match }) => match.playAgain(),
  },
  replayDeal: {
    group: "result",
    keys: ["r"],
    isFinal: true,
    isOpen: whenMatchCan("replayDeal"),
    run: ({ match }) => match.replayDeal(),
  },
  change: { group: "result", keys: ["c"], isFinal: true, isOpen: whenFree },
  language: { group: "app", keys: ["l"], isOpen: () => true },
  quit: { group: "app", keys: ["q"], isFinal: true, isOpen: () => true },
};

const ACTION_NAMES = Object.keys(ACTIONS) as Action[];

/** Each action's key, named as the DOM's `KeyboardEvent.key` names it. */
export const KEYS: { readonly [Name in Action]: string } = byAction(({ keys }) => keys[0]);

/** The key that continues the latest game, on the start screen. */
export const CONTINUE_KEY: string = "c";

/** The key that deals a quick game, on the start screen. */
export const QUICK_KEY: string = "r";

/** The actions of these groups, group by group, in the order in which to show them. */
export function actionsIn(...groups: readonly ActionGroup[]): Action[] {
  return groups.flatMap((group) => ACTION_NAMES.filter((name) => ACTIONS[name].group === group));
}

export function byAction<T>(make: (row: ActionRow) => T): Record<Action, T> {
  return Object.fromEntries(ACTION_NAMES.map((name) => [name, make(ACTIONS[name])])) as Record<
    Action,
    T
  >;
}

/** A letter means the same with Shift or Caps Lock. */
export function plainKey(key: string): string {
  return key.length === 1 ? key.toLowerCase() : key;
}

/** What a key may mean, most likely first. */
export function meaningsOf(pressed: string, { language = "en", repeat }: KeyContext): Action[] {
  const key = plainKey(pressed);
  const localKeys = TEXTS[language]?.screens.localKeys;
  return ACTION_NAMES.filter((name) => {
    const { keys, repeats } = ACTIONS[name];
    return (keys.includes(key) || localKeys?.[name] === key) && (repeats || !repeat);
  });
}
