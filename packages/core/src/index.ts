/**
 * The card game War: stacks, rules, events, texts, and a controller for any front end.
 * @packageDocumentation
 */

export { Baralho } from "./cards/baralho.js";
export {
  type AceOrder,
  type CardCode,
  CartaBaralho,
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
export { type FileContents, MAX_FILE_BYTES } from "./fileText.js";
export { readDeal } from "./formats/deal/readDeal.js";
export { type Link, readLink, writeLink } from "./formats/link.js";
export type { Preferences } from "./formats/preferences.js";
export { readSave, writeSave } from "./formats/save.js";
export {
  formatSetup,
  parseInteger,
  parseSetup,
  type SetupKey,
  type SetupText,
} from "./formats/setupText.js";
export { preferencesSlot, type Slot, type Store, saveSlot } from "./formats/slot.js";
export { KEYS, type KeyContext } from "./frontend/actions.js";
export { Controls, type ControlsOptions, type ControlsSnapshot } from "./frontend/controls.js";
export { labelsFor } from "./frontend/labels.js";
export {
  LENGTH_CHOICES,
  readStartForm,
  type StartField,
  type StartForm,
  type StartFormReading,
  startFormFrom,
} from "./frontend/startForm.js";
export type { Guess, WhoWonState } from "./frontend/whoWon.js";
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
export { type ExampleDeal, type ExampleName, exampleDeals } from "./game/exampleDeals.js";
export { Game, type GameOptions } from "./game/game.js";
export { Jogador, type PileName, type Piles } from "./game/jogador.js";
export { parseName } from "./game/names.js";
export { play } from "./game/play.js";
export {
  type Pickup,
  type PresetName,
  RULE_CHOICES,
  type Rules,
  type RulesInput,
  resolveRules,
  type ShortTie,
  shortenRules,
  type Winnings,
} from "./game/rules.js";
export type { Hands, Setup, SetupOptions } from "./game/setup.js";
export { type BySide, bySide, SIDES, type Side } from "./game/sides.js";
export { Autoplay, type AutoplayOptions, type Clock, type Speed } from "./match/autoplay.js";
export type { CursorPlace } from "./match/cursor.js";
export { Match } from "./match/match.js";
export type { MatchOptions, MatchState } from "./match/matchOptions.js";
export { type Player, playerNames, type Score } from "./match/players.js";
export type { Replay, SavedMatch } from "./match/replay.js";
export type { Command, MatchSnapshot, PartialStep } from "./match/snapshot.js";
export type { LeadPoint, RecordedStep } from "./match/timeline.js";
export type { InputProblem } from "./problems.js";
export type { Action } from "./text/action.js";
export { describeMoves, describeOdds, describeRules, describeView } from "./text/describe.js";
export { explain } from "./text/explain.js";
export type { Labels } from "./text/labels.js";
export { type Language, parseLanguage, pickLanguage } from "./text/languages.js";
export { narrateStep } from "./text/narrate.js";
export { describeResult, describeSummary } from "./text/result.js";
export { describeCard, type TextOptions } from "./text/textOptions.js";
export { type Move, movesOf, type Place } from "./view/moves.js";
export { type Summary, summarize } from "./view/summary.js";
export type { Odds, TableCard, View } from "./view/table.js";
export { reduceView, viewOf } from "./view/view.js";
