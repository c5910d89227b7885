/**
 * What only a full front end needs: `AppModel`, and the menus, selectors and worker jobs around it.
 * @packageDocumentation
 */

export { JobQueue, type JobWorker, type StartWorker } from "../analysis/jobQueue.js";
export { DECK_SIZES, KEPT_RANKS } from "../cards/baralho.js";
export { ranksOf } from "../cards/cartaBaralho.js";
export { DEAL_NUMBERS } from "../cards/random.js";
export { MAX_FILE_BYTES } from "../fileText.js";
export type { PairRecord, Streak } from "../formats/records.js";
export type { Origin, SavedGame, Standing, Tally } from "../formats/savedGame.js";
export type { Seat } from "../formats/seat.js";
export {
  formatSetup,
  parseInteger,
  parseSetup,
  RULE_PARAMETERS,
  type SetupKey,
  type SetupText,
} from "../formats/setupText.js";
export { type ExampleDeal, exampleDeals } from "../game/exampleDeals.js";
export { parseName } from "../game/names.js";
export { RULE_CHOICES, resolveRules, shortenRules } from "../game/rules.js";
export { bySide } from "../game/sides.js";
export { areTwoPeople } from "../match/players.js";
export { cardsOnTable } from "../match/snapshot.js";
export { ACTION_KEYS } from "../text/action.js";
export { describeOdds } from "../text/describe.js";
export { type Figure, type Figures, figuresOf } from "../text/figures.js";
export { LANGUAGES, nextLanguage, parseLanguage } from "../text/languages.js";
export {
  computerMood,
  countPile,
  type Mood,
  pilesOf,
  playOf,
  signOf,
  winningsPile,
  withBattleOnTable,
} from "../view/selectors.js";
export { AppModel } from "./appModel.js";
export type { Press } from "./debounce.js";
export { CHILDREN_KEY, CONTINUE_KEY, QUICK_KEY } from "./keymap.js";
export { isAboutGame, type Notice, PREFERENCES_NAME, RECORDS_NAME } from "./notices.js";
export type { AppModelOptions } from "./options.js";
export type { Connect, RelaySocket, RemoteStatus } from "./remote/connection.js";
export {
  describeInvitation,
  describeRemote,
  type InvitationTexts,
} from "./remote/describeRemote.js";
export type {
  AppSnapshot,
  InvitationScreen,
  RemoteState,
  StartScreen,
  Switches,
  TableScreen,
  TableSnapshot,
} from "./snapshot.js";
export {
  describeDeals,
  describeKeptGame,
  describeRecord,
  type RecordTexts,
  type SavedGameTexts,
} from "./start/describeStart.js";
export {
  type DealKind,
  type Form,
  type FormErrors,
  forOneGame,
  LENGTH_CHOICES,
  QUICK_GAME,
  type StartField,
  usualLength,
} from "./start/form.js";
export {
  type Choice,
  describeChanges,
  exampleMenu,
  lengthMenu,
  type Menu,
  opponentMenu,
  presetMenu,
  ruleMenus,
} from "./start/menus.js";
export { FILE_ID, type KeptGame } from "./storage/savedGames.js";
export {
  type AppStorage,
  browserStorage,
  memoryStorage,
  type SaveFile,
} from "./storage/storage.js";
export { type ActionGroup, actionsIn, isOffered, sharesScreen } from "./table/actions.js";
export {
  describeEnding,
  describeQuestion,
  describeScore,
  describeTable,
  type Ending,
  type ScoreTexts,
  type TableTexts,
} from "./table/describeTable.js";
export { shortenNames } from "./table/shortenNames.js";
export { stagesBetween } from "./table/stages.js";
export type { Guess, WhoWonState } from "./table/whoWon.js";
export type { Excerpt } from "./workbench/code.js";
export { describeOperation, type OperationTexts } from "./workbench/describeOperation.js";
export { type Stacks, stacksAt } from "./workbench/stacks.js";
export {
  type Attempt,
  type StackName,
  type StackOperation,
  type StackState,
  TwoStacks,
} from "./workbench/twoStacks.js";
