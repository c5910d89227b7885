/**
 * The card game War: stacks, rules, events, texts, and a controller for any front end.
 * @packageDocumentation
 */

export { Baralho } from "./cards/baralho.js";
export {
  type AceOrder,
  type CardCode,
  CartaBaralho,
  type KeptRanks,
  type Rank,
  type Suit,
} from "./cards/cartaBaralho.js";
export { Lista } from "./cards/lista.js";
export { Pilha } from "./cards/pilha.js";
export { CombatPile, HandPile, PilhaCarta, PrisonerPile } from "./cards/pilhaCarta.js";
export type { Shuffle } from "./cards/random.js";
export {
  EmptyStackError,
  FullStackError,
  GameOverError,
  GuerraError,
  type InvalidInputCode,
  InvalidInputError,
} from "./errors.js";
export type { FileContents } from "./fileText.js";
export { readDeal } from "./formats/deal/readDeal.js";
export { type Link, readLink, writeLink } from "./formats/link.js";
export { readSave, writeSave } from "./formats/save.js";
export type { Note } from "./formats/seat.js";
export type {
  BattleStarted,
  BattleTied,
  BattleWon,
  CardPlayed,
  EndReason,
  GameEnded,
  GameEvent,
  GameStarted,
  PrisonersRecycled,
  Step,
} from "./game/events.js";
export type { ExampleName } from "./game/exampleDeals.js";
export { Game, type GameOptions } from "./game/game.js";
export { Jogador, type PileName, type Piles } from "./game/jogador.js";
export { play } from "./game/play.js";
export type {
  Pickup,
  PresetName,
  Rules,
  RulesInput,
  ShortTie,
  Winnings,
} from "./game/rules.js";
export type { Hands, Setup, SetupOptions } from "./game/setup.js";
export { type BySide, SIDES, type Side } from "./game/sides.js";
export { Autoplay, type AutoplayOptions, type Clock, type Speed } from "./match/autoplay.js";
export type { CursorPlace } from "./match/cursor.js";
export type { GameListener, ListenOptions } from "./match/eventStream.js";
export { Match } from "./match/match.js";
export type { MatchOptions, MatchState } from "./match/matchOptions.js";
export { type Player, playerNames, type Score, textOptionsFor } from "./match/players.js";
export type { Replay, SavedMatch } from "./match/replay.js";
export type { Command, MatchSnapshot, PartialStep } from "./match/snapshot.js";
export type { LeadPoint, RecordedStep } from "./match/timeline.js";
export type { InputProblem } from "./problems.js";
export { type RemoteCommand, RemoteMatch, type RemoteMatchOptions } from "./remote/remoteMatch.js";
export type { Action } from "./text/action.js";
export { describeMoves, describeRules, describeView } from "./text/describe.js";
export { explain } from "./text/explain.js";
export type { Labels } from "./text/labels.js";
export { labelsFor } from "./text/labelsFor.js";
export { type Language, pickLanguage } from "./text/languages.js";
export { narrateStep } from "./text/narrate.js";
export { describeResult, describeSummary } from "./text/result.js";
export { describeCard, type TextOptions } from "./text/textOptions.js";
export { type Move, movesOf, type Place } from "./view/moves.js";
export { type Events, stepsOf } from "./view/steps.js";
export type { Summary } from "./view/summary.js";
export type { TableCard, View } from "./view/table.js";
export { reduceView, viewOf } from "./view/view.js";
