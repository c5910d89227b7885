/**
 * What only a full front end needs: `AppModel`, and the menus, selectors and worker jobs around it.
 * @packageDocumentation
 */

export { DECK_SIZES } from "../cards/baralho.js";
export { DEAL_NUMBERS } from "../cards/random.js";
export type { KeptEntry, Standing } from "../formats/keptGame.js";
export { RULE_PARAMETERS } from "../formats/setupText.js";
export { charactersOf } from "../game/characters.js";
export { areTwoPeople } from "../match/players.js";
export { cardsOnTable } from "../match/snapshot.js";
export { LANGUAGES, nextLanguage } from "../text/languages.js";
export {
  pilesOf,
  playOf,
  signOf,
  winningsPile,
  withBattleOnTable,
} from "../view/selectors.js";
export type { Excerpt } from "../workbench/code.js";
export { describeOperation, type OperationTexts } from "../workbench/describeOperation.js";
export { type Stacks, stacksAt } from "../workbench/stacks.js";
export {
  type Attempt,
  type StackName,
  type StackOperation,
  type StackState,
  TwoStacks,
} from "../workbench/twoStacks.js";
export { type ActionGroup, actionsIn, CONTINUE_KEY, QUICK_KEY } from "./actions.js";
export { AppModel, type AppModelOptions } from "./appModel.js";
export type { AppSnapshot, StartScreen, Switches, TableScreen } from "./appSnapshot.js";
export { describeTable, type TableTexts } from "./describeTable.js";
export { type Figure, type Figures, figuresOf } from "./figures.js";
export { JobQueue, type JobWorker, type StartWorker } from "./jobQueue.js";
export { FILE_ID, type KeptGame } from "./keptGames.js";
export { describeKeptGame } from "./labels.js";
export {
  type Choice,
  describeChanges,
  type Form,
  lengthMenu,
  type Menu,
  opponentMenu,
  presetMenu,
  ruleMenus,
} from "./menus.js";
export { type Notice, PREFERENCES_NAME } from "./notices.js";
export type { Press } from "./pressGuard.js";
export { QUICK_GAME, usualLength } from "./startForm.js";
export type { AppStorage } from "./storage.js";
