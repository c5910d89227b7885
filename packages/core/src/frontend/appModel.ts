import { GuerraError } from "../errors.js";
import type { FileContents } from "../fileText.js";
import { readLink } from "../formats/link.js";
import { looksLikeSave, readSave } from "../formats/save.js";
import type { Store } from "../formats/slot.js";
import { type Clock, checkSpeed, type Speed } from "../match/autoplay.js";
import { Listeners } from "../match/listeners.js";
import { Match } from "../match/match.js";
import type { MatchOptions } from "../match/matchOptions.js";
import { againstComputer } from "../match/players.js";
import type { Action } from "../text/action.js";
import { type Language, nextLanguage, parseLanguage, pickLanguage } from "../text/languages.js";
import {
  ACTIONS,
  CONTINUE_KEY,
  type KeyContext,
  meaningsOf,
  plainKey,
  QUICK_KEY,
} from "./actions.js";
import type { AppSnapshot, Switches } from "./appSnapshot.js";
import type { ControlsSnapshot } from "./controls.js";
import { JobQueue, type StartWorker } from "./jobQueue.js";
import { type KeptGame, KeptGames } from "./keptGames.js";
import { KeptPreferences } from "./keptPreferences.js";
import type { KeptTable } from "./keptTable.js";
import type { Form } from "./menus.js";
import { type Notice, Notices } from "./notices.js";
import { OpenTable } from "./openTable.js";
import { type Press, PressGuard } from "./pressGuard.js";
import { StartState } from "./startState.js";
import { type AppStorage, memoryStorage } from "./storage.js";
import { Tables } from "./tables.js";

/** What a front end gives an {@link AppModel}. Any part may be left out. */
export interface AppModelOptions {
  /** Where games and preferences are kept. The default forgets them when the program ends. */
  readonly storage?: AppStorage | undefined;
  /** A file that the player named. Games are kept there, as plain saves, in place of `storage`. */
  readonly file?: Store | undefined;
  /** Puts each save off, say until its step has been drawn. The default saves at once. */
  readonly defer?: ((save: () => void) => void) | undefined;
  /** Starts a worker for the odds. Without it, `odds` is never open. */
  readonly startWorker?: StartWorker | undefined;
  /** Times autoplay. The default uses `setTimeout`. */
  readonly clock?: Clock | undefined;
  /** The time in milliseconds since 1970. The default is `Date.now`. */
  readonly now?: (() => number) | undefined;
  /** The system's languages, best first, for a player who has never switched. */
  readonly locales?: readonly string[] | undefined;
  /** A language asked for this time only. */
  readonly language?: Language | undefined;
  /** A speed asked for this time only. */
  readonly speed?: Speed | undefined;
  /** Whether to ask "Who won?", this time only. */
  readonly whoWon?: boolean | undefined;
  /** What `quit` does. The default is to show the start screen. */
  readonly onQuit?: (() => void) | undefined;
}

/**
 * A whole front end but its input, storage and drawing: which screen is up, the start form, the
 * kept games and the preferences. Draw `getSnapshot()`, and send it keys and actions.
 *
 * It lives outside any UI library, so the second of two quick keys always sees what the first did.
 *
 * @example
 * ```ts
 * const app = new AppModel({ storage });
 * app.subscribe(() => draw(app.getSnapshot()));
 * app.press("Enter"); // deals
 * app.press(" "); // plays
 * ```
 */
export class AppModel {
  readonly #options: AppModelOptions;
  readonly #listeners = new Listeners();
  readonly #notices = new Notices();
  readonly #preferences: KeptPreferences;
  readonly #tables: Tables;
  readonly #start: StartState;
  readonly #guard: PressGuard;
  readonly #jobs: JobQueue | undefined;
  #language: Language;
  #speed: Speed | undefined;
  #switches: Switches;
  #table: OpenTable | undefined;
  #isSaveDue = false;
  #snapshot: AppSnapshot;

  /**
   * Reads what was kept, and starts on the start screen. It writes nothing until asked to play.
   * @throws `InvalidInputError` if `language` or `speed` is refused.
   */
  constructor(options: AppModelOptions = {}) {
    const { storage = memoryStorage(), file, now = Date.now, startWorker, locales = [] } = options;
    this.#options = options;
    this.#preferences = new KeptPreferences(storage, this.#notices);
    this.#tables = new Tables(new KeptGames(storage, file, this.#notices, now), this.#notices, now);
    this.#guard = new PressGuard(now);
    this.#jobs = startWorker && new JobQueue(startWorker);
    const {
      language,
      speed,
      sound = false,
      study = false,
      whoWon = false,
      faceToFace = false,
    } = this.#preferences.values;
    this.#switches = { sound, study, whoWon: options.whoWon ?? whoWon, faceToFace };
    this.#language = parseLanguage(options.language ?? language ?? pickLanguage(locales));
    this.#speed = options.speed === undefined ? speed : checkSpeed(options.speed);
    this.#start = new StartState(this.#preferences.values, this.#tables.list());
    this.#snapshot = this.#takeSnapshot();
  }

  /** Calls `listener` after each change, until the returned function is called. */
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  /** Everything to draw. It stays the same object until something changes. */
  readonly getSnapshot = (): AppSnapshot => this.#snapshot;

  /** The open action that a key stands for now, or null. What plays never leaves the result. */
  actionFor(key: string, { repeat }: Pick<KeyContext, "repeat"> = {}): Action | null {
    const action = this.#table?.controls.actionFor(key, { language: this.#language, repeat });
    if (action)
      return ACTIONS.play.keys.includes(key) && ACTIONS[action].group === "result" ? null : action;
    // With no table up, only the actions that belong to no screen are open.
    const meanings = this.#table ? [] : meaningsOf(key, { repeat });
    return meanings.find((meaning) => ACTIONS[meaning].group === "app") ?? null;
  }

  /** Does what a key means on this screen. On the start screen, Enter and `r` deal, and `c` continues. */
  press(key: string, context: Pick<KeyContext, "repeat"> = {}): void {
    const { screen } = this.#snapshot;
    const action = this.actionFor(key, context);
    const isAtStart = screen.name === "start" && !context.repeat;
    if (action) this.perform(action, key);
    else if (isAtStart && key === "Enter") this.deal(key);
    else if (isAtStart && plainKey(key) === QUICK_KEY) this.deal(key, { quick: true });
    else if (isAtStart && plainKey(key) === CONTINUE_KEY && screen.games[0])
      this.resume(screen.games[0].id, key);
    else this.notePress(key);
  }

  /**
   * Carries an action out, if it is open.
   * @param press - The key or place that asked for it. A press that has just brought this screen
   * or question does nothing final until it has rested for 700 ms.
   */
  perform(action: Action, press?: Press): void {
    const { isFinal, swapsScreen } = ACTIONS[action] ?? {};
    this.#onPress(press, isFinal || (swapsScreen && typeof press === "object"), () => {
      const controls = this.#table?.controls;
      if (action === "language") this.#switchLanguage();
      else if (action === "quit" && this.#options.onQuit) this.#options.onQuit();
      else if (!controls?.getSnapshot().open[action]) return;
      else if (action === "quit" || action === "change") this.showStart();
      else controls.perform(action);
    });
  }

  /**
   * Takes note of a press that asked the model for nothing: its key or place has not rested.
   * @returns Whether it was meant for this screen, and not for the one before.
   */
  notePress(press: Press): boolean {
    return !this.#guard.isStray(press);
  }

  /** Says that the player has moved to a choice, or typed one, so the next press is no stray. */
  trustNextPress(): void {
    this.#guard.release();
  }

  /**
   * Changes the start form.
   * @throws `InvalidInputError` for a value that no player could have typed or chosen.
   */
  editForm(changes: Partial<Form>): void {
    this.#start.edit(changes);
    this.#publish();
  }

  /**
   * Deals from the start screen, unless a field is wrong. The same players carry their score on.
   * @param options - With `quick`, it deals a quick game, and leaves the form's length as it is.
   */
  deal(press?: Press, options: { readonly quick?: boolean } = {}): void {
    this.#onPress(press, true, () => {
      const game = this.#table
        ? null
        : this.#start.read(this.#tables.list(), options.quick === true);
      if (!game) return;
      this.#preferences.keep(game.choices);
      this.open(game.options);
    });
  }

  /**
   * Goes to the table with a new game or a save. No kept game is replaced.
   * @throws `InvalidInputError` if an option is unknown or its value is refused.
   */
  open(options: MatchOptions): void {
    this.#showTable(this.#tables.open(new Match(options), { isFromLink: false }));
  }

  /** Follows a link's query, to its language and its own step or move. A bad one becomes a notice. */
  openLink(query: string): void {
    this.#notices.clear(({ kind }) => kind === "bad-link");
    try {
      const { replay, language, stacks } = readLink(query);
      const players = againstComputer(this.#preferences.values.nameA);
      this.#language = language ?? this.#language;
      if (replay) {
        const match = new Match({ replay, players });
        if (stacks?.move !== undefined) match.seekMove(replay.step, stacks.move);
        this.#showTable(this.#tables.open(match, { isFromLink: true }));
        if (stacks) this.perform("inside");
      }
    } catch (error) {
      if (!(error instanceof GuerraError)) throw error;
      this.#notices.raise({ kind: "bad-link", name: query, error });
    }
    this.#publish();
  }

  /**
   * Opens a save, or puts a deal file's hands in the form and shows it. It never rejects: a file
   * that is refused, or whose reading fails, becomes a notice, and clears the last file's hands.
   */
  async openFile(name: string, reading: FileContents | Promise<FileContents>): Promise<void> {
    this.#notices.clear(({ kind }) => kind === "bad-file");
    try {
      const contents = await reading;
      if (name.endsWith(".json") || looksLikeSave(contents)) this.open(readSave(contents));
      else {
        // Few players open a deal file, so a page fetches the reader only when one does.
        const { readDeal } = await import("../formats/deal/readDeal.js");
        const hands = readDeal(contents);
        if (this.#table) this.showStart();
        this.#start.takeFile(hands);
      }
    } catch (error) {
      this.#start.refuseFile();
      this.#notices.raise({ kind: "bad-file", name, error });
    }
    this.#publish();
  }

  /** Every kept game as it is now, finished ones too, the latest first. */
  keptGames(): KeptGame[] {
    return this.#tables.list();
  }

  /** Goes on with a kept game, which is read now. If it has gone, the start screen is shown. */
  resume(id: string, press?: Press): void {
    this.#onPress(press, true, () => {
      this.#save();
      const kept = this.#tables.reopen(id);
      if (kept) this.#showTable(kept);
      else this.showStart();
    });
  }

  /** Leaves the table, if one is up, and reads the kept games again. */
  showStart(): void {
    const left = this.#leaveTable();
    this.#start.refresh(this.#tables.list(), left);
    this.#publish();
  }

  /** Switches something on or off, and remembers it. */
  setSwitch(name: keyof Switches, isOn: boolean): void {
    this.#switches = { ...this.#switches, [name]: Boolean(isOn) };
    this.#preferences.keep({ [name]: this.#switches[name] });
    this.#table?.controls.askWhoWon(this.#switches.whoWon);
    this.#publish();
  }

  /**
   * Pauses autoplay, as when a menu of the front end's own covers the table.
   * @param press - What brought that up. It must rest before it does anything final there.
   */
  pause(press?: Press): void {
    this.#table?.controls.pause();
    if (press !== undefined) this.#guard.watch(press);
  }

  /** Takes a notice off the screen. */
  dismiss(notice: Notice): void {
    this.#notices.dismiss(notice);
    this.#publish();
  }

  /**
   * Makes sure that the table's `id` holds its game, and lets go of the timer and the worker.
   * @returns Why a game is not saved, even if that notice was dismissed, or null if all are.
   */
  close(): Notice | null {
    this.pause();
    this.#jobs?.end();
    const isKept = this.#save({ makeSure: true });
    this.#publish();
    return isKept ? null : this.#notices.failure;
  }

  #onPress(press: Press | undefined, isFinal: boolean | undefined, work: () => void): void {
    if (press !== undefined && this.#guard.isStray(press) && isFinal) return;
    const before = this.#snapshot.screen;
    work();
    if (press !== undefined && !showsTheSame(before, this.#snapshot.screen))
      this.#guard.watch(press);
  }

  #showTable(kept: KeptTable): void {
    this.#leaveTable();
    const askOdds = this.#jobs?.odds.bind(this.#jobs);
    this.#table = new OpenTable(
      kept,
      {
        speed: this.#speed,
        clock: this.#options.clock,
        askOdds,
        whoWon: this.#switches.whoWon,
        byMoves: true,
      },
      {
        onMove: () => this.#saveSoon(),
        onSpeed: (speed) => this.#keepSpeed(speed),
        onChange: () => this.#publish(),
      },
    );
    this.#notices.clear(({ kind }) => kind === "bad-link" || kind === "bad-file");
    this.#saveSoon();
    this.#publish();
  }

  #leaveTable(): KeptTable | undefined {
    const table = this.#table;
    if (!table) return undefined;
    table.close();
    this.#save();
    this.#table = undefined;
    return table.kept;
  }

  #saveSoon(): void {
    const { defer } = this.#options;
    if (!defer) this.#save();
    else if (!this.#isSaveDue) {
      this.#isSaveDue = true;
      defer(() => {
        this.#save();
        this.#publish();
      });
    }
  }

  #save(options?: { makeSure: boolean }): boolean {
    this.#isSaveDue = false;
    this.#preferences.flush();
    return this.#tables.keep(this.#table?.kept, options);
  }

  #keepSpeed(speed: Speed): void {
    this.#speed = speed;
    this.#preferences.keep({ speed });
  }

  #switchLanguage(): void {
    this.#language = nextLanguage(this.#language);
    this.#preferences.keep({ language: this.#language });
    this.#publish();
  }

  #publish(): void {
    const [before, after] = [this.#snapshot, this.#takeSnapshot()];
    const notices = isShallowEqual(before.notices, after.notices) ? before.notices : after.notices;
    if (isShallowEqual(before, { ...after, notices })) return;
    this.#snapshot = { ...after, notices };
    this.#listeners.notify();
  }

  #takeSnapshot(): AppSnapshot {
    return {
      screen: this.#table?.screen ?? this.#start.screenIn(this.#language),
      language: this.#language,
      switches: this.#switches,
      notices: this.#notices.shown,
    };
  }
}

/** Whether no new screen, game, question or result has come up between two snapshots. */
function showsTheSame(one: AppSnapshot["screen"], other: AppSnapshot["screen"]): boolean {
  if (one.name === "start" || other.name === "start") return one.name === other.name;
  const partsOf = ({ setup, asking, summary, whoWon, showing }: ControlsSnapshot) => [
    setup,
    asking,
    summary,
    whoWon.isAsking,
    showing.inside,
  ];
  return isShallowEqual(partsOf(one.table), partsOf(other.table));
}

function isShallowEqual(one: object, other: object): boolean {
  const [first, second] = [Object.values(one), Object.values(other)];
  return first.length === second.length && first.every((value, at) => value === second[at]);
}
