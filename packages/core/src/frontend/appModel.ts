import { GuerraError } from "../errors.js";
import type { FileContents } from "../fileText.js";
import { readLink } from "../formats/link.js";
import { looksLikeSave, readSave } from "../formats/save.js";
import type { GameEvent } from "../game/events.js";
import { type Clock, checkSpeed, type Speed } from "../match/autoplay.js";
import { EventStream, type GameListener } from "../match/eventStream.js";
import { Listeners } from "../match/listeners.js";
import { Match } from "../match/match.js";
import type { MatchOptions } from "../match/matchOptions.js";
import { againstComputer } from "../match/players.js";
import { ACTION_KEYS, type Action } from "../text/action.js";
import { type Language, nextLanguage, parseLanguage, pickLanguage } from "../text/languages.js";
import { Debounce, isDebounced, isNewScreen, type Press } from "./debounce.js";
import { keymap } from "./keymap.js";
import { type Notice, Notices } from "./notices.js";
import { JobQueue, type StartWorker } from "./simulation/jobQueue.js";
import type { AppSnapshot, Switches } from "./snapshot.js";
import type { Form } from "./start/form.js";
import { StartState } from "./start/startState.js";
import { type KeptGame, KeptGames } from "./storage/keptGames.js";
import type { KeptTable } from "./storage/keptTable.js";
import { PreferenceStore } from "./storage/preferenceStore.js";
import { type AppStorage, checkStorage, memoryStorage } from "./storage/storage.js";
import type { Store } from "./storage/store.js";
import { Tables } from "./storage/tables.js";
import { perform } from "./table/perform.js";
import { Session } from "./table/session.js";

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
  readonly #stream = new EventStream();
  readonly #notices = new Notices();
  readonly #preferences: PreferenceStore;
  readonly #tables: Tables;
  readonly #start: StartState;
  readonly #debounce: Debounce;
  readonly #jobs: JobQueue | undefined;
  /** Events that the match has sent since the last publish. */
  readonly #newEvents: GameEvent[] = [];
  #language: Language;
  #speed: Speed | undefined;
  #switches: Switches;
  #table: { session: Session; kept: KeptTable; stopListening: () => void } | undefined;
  #isUpdating = false;
  #isSaveDue = false;
  #snapshot: AppSnapshot;

  /**
   * Reads what was saved, and starts on the start screen. It writes nothing until asked to play.
   * @throws `InvalidInputError` if `storage`, `language` or `speed` is refused.
   */
  constructor(options: AppModelOptions = {}) {
    const { file, now = Date.now, startWorker, locales = [] } = options;
    const storage = checkStorage(options.storage ?? memoryStorage());
    this.#options = options;
    this.#preferences = new PreferenceStore(storage, this.#notices);
    this.#tables = new Tables(new KeptGames(storage, file, this.#notices, now), this.#notices, now);
    this.#debounce = new Debounce(now);
    this.#jobs = startWorker && new JobQueue(startWorker);
    const stored = this.#preferences.values;
    const { sound = false, study = false, whoWon = false, faceToFace = false } = stored;
    this.#switches = { sound, study, whoWon: options.whoWon ?? whoWon, faceToFace };
    this.#language = parseLanguage(options.language ?? stored.language ?? pickLanguage(locales));
    this.#speed = options.speed === undefined ? stored.speed : checkSpeed(options.speed);
    this.#start = new StartState(stored, this.#tables.list());
    this.#snapshot = this.#takeSnapshot();
  }

  /** Calls `listener` after each change, until the returned function is called. */
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  /** Like `Match.onEvent`, for whichever game is on the table. Opening one sends its events so far. */
  readonly onEvent = (listener: GameListener): (() => void) => this.#stream.add(listener);

  /** Everything to draw. It stays the same object until something changes. */
  readonly getSnapshot = (): AppSnapshot => this.#snapshot;

  /** The enabled action that a key stands for now, or null. `repeat` says that the key is being held. */
  actionFor(key: string, { repeat }: { readonly repeat?: boolean } = {}): Action | null {
    const action = keymap(this.#snapshot, key, repeat);
    return action && action in ACTION_KEYS ? (action as Action) : null;
  }

  /** Does what a key means on this screen. On the start screen, Enter and `r` deal, and `c` continues. */
  press(key: string, { repeat }: { readonly repeat?: boolean } = {}): void {
    const { screen } = this.#snapshot;
    const action = keymap(this.#snapshot, key, repeat);
    const latest = screen.name === "start" ? screen.games[0] : undefined;
    if (action === "deal" || action === "quickGame") this.deal(key, { quick: action !== "deal" });
    else if (action === "continue" && latest) this.resume(latest.id, key);
    else if (action && action !== "continue") this.perform(action, key);
    else this.notePress(key);
  }

  /**
   * Performs an action, if it is enabled.
   * @param press - The key or place that asked for it. For 700 ms after a press brings a new screen,
   * the same press cannot answer, score or leave, so a double tap is harmless.
   */
  perform(action: Action, press?: Press): void {
    const { onQuit } = this.#options;
    const session = this.#table?.session;
    this.#onPress(press, isDebounced(action, press), () => {
      if (action === "language") {
        this.#language = nextLanguage(this.#language);
        this.#preferences.keep({ language: this.#language });
      } else if (action === "quit" && onQuit) onQuit();
      else if (!session?.snapshot.open[action]) return;
      else if (action === "quit" || action === "change") this.showStart();
      else perform(session, action);

      if (action !== "slower" && action !== "faster") return;
      this.#speed = session?.autoplay.speed;
      this.#preferences.keep({ speed: this.#speed });
    });
  }

  /**
   * Tells the debounce about a press that the front end handles itself.
   * @returns False if it only repeats the press that brought this screen.
   */
  notePress(press: Press): boolean {
    return !this.#debounce.isRepeated(press);
  }

  /** Ends the debounce, because the player has moved to a choice or typed one. */
  trustNextPress(): void {
    this.#debounce.release();
  }

  /**
   * Changes the start form.
   * @throws `InvalidInputError` for a value that no player could have typed or chosen.
   */
  editForm(changes: Partial<Form>): void {
    this.#update(() => this.#start.edit(changes));
  }

  /**
   * Deals from the start screen, unless a field is wrong. The same players carry their score on.
   * @param options - With `quick`, it deals a quick game, and leaves the form's length as it is.
   */
  deal(press?: Press, options: { readonly quick?: boolean } = {}): void {
    this.#onPress(press, true, () => {
      const game = !this.#table && this.#start.read(this.#tables.list(), options.quick === true);
      if (!game) return;
      this.#preferences.keep(game.choices);
      this.open(game.options);
    });
  }

  /**
   * Goes to the table with a new game or a save. No saved game is replaced.
   * @throws `InvalidInputError` if an option is unknown or its value is refused.
   */
  open(options: MatchOptions): void {
    this.#update(() =>
      this.#showTable(this.#tables.open(new Match(options), { isFromLink: false })),
    );
  }

  /** Follows a link to its language and its step or move. A bad link becomes a notice. */
  openLink(address: Parameters<typeof readLink>[0]): void {
    this.#update(() => {
      this.#notices.clear(({ kind }) => kind === "bad-link");
      try {
        const { replay, language, stacks } = readLink(address);
        this.#language = language ?? this.#language;
        if (!replay) return;
        const players = againstComputer(this.#preferences.values.nameA);
        const match = new Match({ replay, players });
        if (stacks?.move !== undefined) match.seekMove(replay.step, stacks.move);
        this.#showTable(this.#tables.open(match, { isFromLink: true }));
        if (stacks) this.perform("inside");
      } catch (error) {
        if (!(error instanceof GuerraError)) throw error;
        this.#notices.raise({ kind: "bad-link", name: String(address), error });
      }
    });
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
    this.#update();
  }

  /** Every saved game as it is now, finished ones too, the latest first. */
  keptGames(): KeptGame[] {
    return this.#tables.list();
  }

  /** Goes on with a saved game, which is read now. If it has gone, the start screen is shown. */
  resume(id: string, press?: Press): void {
    this.#onPress(press, true, () => {
      this.#save();
      const kept = this.#tables.reopen(id);
      if (kept) this.#showTable(kept);
      else this.showStart();
    });
  }

  /** Leaves the table, if one is up, and reads the saved games again. */
  showStart(): void {
    this.#update(() => {
      const left = this.#leaveTable();
      this.#start.refresh(this.#tables.list(), left);
    });
  }

  /** Switches something on or off, and remembers it. */
  setSwitch(name: keyof Switches, isOn: boolean): void {
    this.#update(() => {
      this.#switches = { ...this.#switches, [name]: Boolean(isOn) };
      this.#preferences.keep({ [name]: this.#switches[name] });
      this.#table?.session.setAsksWhoWon(this.#switches.whoWon);
    });
  }

  /**
   * Pauses autoplay, as when a menu of the front end's own covers the table.
   * @param press - The press that brought the menu, so that a repeat of it is ignored.
   */
  pause(press?: Press): void {
    this.#table?.session.autoplay.pause();
    if (press !== undefined) this.#debounce.watch(press);
  }

  /** Takes a notice off the screen. */
  dismiss(notice: Notice): void {
    this.#update(() => this.#notices.dismiss(notice));
  }

  /**
   * Makes sure that the table's `id` holds its game, and lets go of the timer and the worker.
   * @returns Why a game is not saved, even if that notice was dismissed, or null if all are.
   */
  close(): Notice | null {
    this.pause();
    this.#jobs?.end();
    const isSaved = this.#save({ makeSure: true });
    this.#update();
    return isSaved ? null : this.#notices.failure;
  }

  #onPress(press: Press | undefined, debounces: boolean, work: () => void): void {
    if (press !== undefined && this.#debounce.isRepeated(press) && debounces) return;
    const before = this.#snapshot;
    this.#update(work);
    if (press !== undefined && isNewScreen(before, this.#snapshot)) this.#debounce.watch(press);
  }

  /** Makes any number of changes, and then saves and publishes once. */
  #update(work?: () => void): void {
    const isNested = this.#isUpdating;
    this.#isUpdating = true;
    try {
      work?.();
      if (!isNested && this.#newEvents.length > 0) this.#saveSoon();
    } finally {
      this.#isUpdating = isNested;
    }
    if (!isNested) this.#publish();
  }

  #publish(): void {
    const [before, after] = [this.#snapshot, this.#takeSnapshot(this.#snapshot)];
    this.#snapshot = after;
    this.#stream.emit(this.#newEvents.splice(0));
    if (!this.#table) this.#stream.forgetGame();
    if (after !== before) this.#listeners.notify();
  }

  #showTable(kept: KeptTable): void {
    this.#leaveTable();
    const session = new Session(kept.match, {
      speed: this.#speed,
      clock: this.#options.clock,
      jobs: this.#jobs,
      asksWhoWon: this.#switches.whoWon,
      onChange: () => this.#update(),
    });
    const stopListening = kept.match.onEvent((event) => this.#newEvents.push(event));
    this.#table = { session, kept, stopListening };
    this.#notices.clear(({ kind }) => kind === "bad-link" || kind === "bad-file");
  }

  #leaveTable(): KeptTable | undefined {
    const table = this.#table;
    if (!table) return undefined;
    table.stopListening();
    table.session.close();
    this.#save();
    this.#table = undefined;
    return table.kept;
  }

  #saveSoon(): void {
    const { defer } = this.#options;
    if (!defer) this.#save();
    else if (!this.#isSaveDue) {
      this.#isSaveDue = true;
      defer(() => this.#update(() => this.#save()));
    }
  }

  #save(options?: { makeSure: boolean }): boolean {
    this.#isSaveDue = false;
    this.#preferences.flush();
    return this.#tables.keep(this.#table?.kept, options);
  }

  #takeSnapshot(before?: AppSnapshot): AppSnapshot {
    const table = this.#table;
    const screen: AppSnapshot["screen"] = table
      ? {
          name: "table",
          id: table.kept.id,
          isFromLink: table.kept.isFromLink,
          match: table.session.match,
          table: table.session.snapshot,
        }
      : this.#start.screenIn(this.#language);
    return reuse(before, {
      screen: reuse(before?.screen, screen),
      language: this.#language,
      switches: this.#switches,
      notices: reuse(before?.notices, this.#notices.shown),
    });
  }
}

/** The earlier object if nothing in it has changed, so that a UI library can skip drawing it. */
function reuse<T extends object>(before: T | undefined, after: T): T {
  const [old, now] = [Object.values(before ?? {}), Object.values(after)];
  const isSame = old.length === now.length && old.every((value, index) => value === now[index]);
  return before && isSame ? before : after;
}
