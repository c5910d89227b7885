import { GuerraError } from "../errors.js";
import type { FileContents } from "../fileText.js";
import { readLink } from "../formats/link.js";
import type { Preferences } from "../formats/preferences.js";
import { looksLikeSave, readSave } from "../formats/save.js";
import { readSavedGame, writeSaveFile } from "../formats/savedGame.js";
import type { GameEvent } from "../game/events.js";
import { checkSpeed, type Speed } from "../match/autoplay.js";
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
import type { AppModelOptions } from "./options.js";
import { reuse } from "./reuse.js";
import { JobQueue } from "./simulation/jobQueue.js";
import type { AppSnapshot, Switches } from "./snapshot.js";
import type { Form } from "./start/form.js";
import { StartState } from "./start/startState.js";
import { openPreferences } from "./storage/preferences.js";
import { Records } from "./storage/records.js";
import { type KeptGame, nameFor, SavedGames, type Slot } from "./storage/savedGames.js";
import { checkStorage, memoryStorage } from "./storage/storage.js";
import type { StoredDocument } from "./storage/storedDocument.js";
import { perform } from "./table/perform.js";
import { type Origin, Session } from "./table/session.js";

/**
 * The state and logic of a front end, without input, storage or drawing: the current screen, the
 * start form, the saved games and the preferences. Draw `getSnapshot()`, and send it keys and
 * actions.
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
  readonly #preferences: StoredDocument<Preferences>;
  readonly #records: Records;
  readonly #games: SavedGames;
  readonly #start: StartState;
  readonly #debounce: Debounce;
  readonly #jobs: JobQueue | undefined;
  /** Events that the match has sent since the last publish. */
  readonly #newEvents: GameEvent[] = [];
  #language: Language;
  #speed: Speed | undefined;
  #switches: Switches;
  #current: { session: Session; slot: Slot; stopListening: () => void } | undefined;
  #isUpdating = false;
  #isSaveDue = false;
  /** The value of `#progress()` at the last save. */
  #savedProgress: string | undefined;
  #snapshot: AppSnapshot;

  /**
   * Reads what was saved, and starts on the start screen. It imports what earlier releases saved.
   * @throws `InvalidInputError` if `storage`, `language` or `speed` is rejected.
   */
  constructor(options: AppModelOptions = {}) {
    const { file, now = Date.now, startWorker, locales = [] } = options;
    const storage = checkStorage(options.storage ?? memoryStorage());
    this.#options = options;
    this.#preferences = openPreferences(storage, this.#notices);
    this.#records = new Records(storage, this.#notices);
    this.#games = new SavedGames(storage, file, this.#records, this.#notices, now());
    this.#debounce = new Debounce(now);
    this.#jobs = startWorker && new JobQueue(startWorker);
    const stored = this.#preferences.read();
    const { sound = false, study = false, whoWon = false, faceToFace = false } = stored;
    this.#switches = { sound, study, whoWon: options.whoWon ?? whoWon, faceToFace };
    this.#language = parseLanguage(options.language ?? stored.language ?? pickLanguage(locales));
    this.#speed = options.speed === undefined ? stored.speed : checkSpeed(options.speed);
    this.#start = new StartState(stored, this.#records);
    this.#start.setGames(this.#games.list());
    this.#snapshot = this.#takeSnapshot();
  }

  /** Calls `listener` after each change, until the returned function is called. */
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  /** Like `Match.onEvent`, for the current game. Opening a game sends its events so far. */
  readonly onEvent = (listener: GameListener): (() => void) => this.#stream.add(listener);

  /** Everything to draw. It stays the same object until something changes. */
  readonly getSnapshot = (): AppSnapshot => this.#snapshot;

  /** The enabled action for a key, or null. `repeat` says that the key is being held. */
  actionFor(key: string, { repeat }: { readonly repeat?: boolean } = {}): Action | null {
    const action = keymap(this.#snapshot, key, repeat);
    return action && action in ACTION_KEYS ? (action as Action) : null;
  }

  /**
   * Does what a key means on this screen. On the start screen, Enter and `r` deal, and `c`
   * continues.
   */
  press(key: string, { repeat }: { readonly repeat?: boolean } = {}): void {
    const { screen } = this.#snapshot;
    const action = keymap(this.#snapshot, key, repeat);
    const latest = screen.name === "start" ? screen.games[0] : undefined;
    if (action === "deal" || action === "quickGame")
      this.deal(key, { quick: action === "quickGame" });
    else if (action === "continue" && latest) this.resume(latest.id, key);
    else if (action && action !== "continue") this.perform(action, key);
    else this.notePress(key);
  }

  /**
   * Performs an action, if it is enabled.
   * @param press - The key or place that asked for it. For 700 ms after a press opens a new screen,
   * repeating it cannot answer a question, end a game or leave the screen. This makes a double tap
   * harmless.
   */
  perform(action: Action, press?: Press): void {
    const { onQuit } = this.#options;
    const session = this.#current?.session;
    this.#onPress(press, isDebounced(action, press, this.#snapshot), () => {
      if (action === "language") {
        this.#language = nextLanguage(this.#language);
        this.#remember({ language: this.#language });
      } else if (action === "quit" && onQuit) onQuit();
      else if (!session?.snapshot.open[action]) return;
      else if (action === "quit" || action === "change") this.showStart();
      else if (action === "playAgain" && session.rematch)
        this.#startSession(new Match(session.rematch));
      else perform(session, action);

      if (action !== "slower" && action !== "faster") return;
      this.#speed = session?.autoplay.speed;
      this.#remember({ speed: this.#speed });
    });
  }

  /**
   * Tells the debounce about a press that the front end handles itself.
   * @returns False if it only repeats the press that opened this screen.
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
   * Deals from the start screen, unless a field is wrong.
   * @param options - With `quick`, it deals a quick game, and leaves the form's length as it is.
   */
  deal(press?: Press, options: { readonly quick?: boolean } = {}): void {
    this.#onPress(press, true, () => {
      const game = !this.#current && this.#start.deal(options.quick === true);
      if (!game) return;
      this.#remember(game.choices);
      this.#startSession(new Match(game.options), {
        isPractice: game.isExample,
        rematch: game.rematch,
      });
    });
  }

  /**
   * Goes to the table with a new game or a save. No saved game is replaced.
   * @param how - A `practice` game and its rematches keep their own score, and stay out of the
   * records.
   * @throws `InvalidInputError` if an option is unknown or its value is rejected.
   */
  open(options: MatchOptions, how: { readonly practice?: boolean } = {}): void {
    this.#update(() => this.#openSaved(new Match(options), { isPractice: how.practice }));
  }

  /** Opens the game, step and language that a link names. An invalid link raises a notice. */
  openLink(address: Parameters<typeof readLink>[0]): void {
    this.#update(() => {
      this.#notices.clear(({ kind }) => kind === "bad-link");
      try {
        const { replay, language, stacks } = readLink(address);
        this.#language = language ?? this.#language;
        if (!replay) return;
        const players = againstComputer(this.#preferences.read().nameA);
        const match = new Match({ replay, players });
        if (stacks?.move !== undefined) match.seekMove(replay.step, stacks.move);
        this.#startSession(match, { isFromLink: true });
        if (stacks) this.perform("inside");
      } catch (error) {
        if (!(error instanceof GuerraError)) throw error;
        this.#notices.raise({ kind: "bad-link", name: String(address), error });
      }
    });
  }

  /**
   * Opens a save, or puts a deal file's hands in the start form and shows the form. The promise
   * never rejects. An invalid or unreadable file raises a notice, and clears the previous file's
   * hands.
   */
  async openFile(name: string, reading: FileContents | Promise<FileContents>): Promise<void> {
    this.#notices.clear(({ kind }) => kind === "bad-file");
    try {
      const contents = await reading;
      if (looksLikeSave(contents)) {
        const match = new Match(readSave(contents));
        const { whoWon } = readSavedGame(contents, 0);
        this.#update(() => this.#openSaved(match, { whoWon }));
      } else {
        // Few players open a deal file, so a page fetches the reader only when one does.
        const { readDeal } = await import("../formats/deal/readDeal.js");
        const hands = readDeal(contents);
        if (this.#current) this.showStart();
        this.#start.importHands(hands);
      }
    } catch (error) {
      this.#start.clearImportedHands();
      this.#notices.raise({ kind: "bad-file", name, error });
    }
    this.#update();
  }

  /** Every saved game as it is now, finished ones too, the latest first. */
  keptGames(): KeptGame[] {
    return this.#games.list();
  }

  /** Deletes a saved game from the start screen's list. Ask the player first. */
  deleteGame(id: string): void {
    this.#games.delete(id);
    this.#update(() => this.#start.setGames(this.#games.list()));
  }

  /** Resets the record of the players in the form. Ask the player first. */
  resetRecord(): void {
    const { players } = this.#start;
    if (players) this.#records.reset(players);
    this.#update(() => this.#start.setGames(this.#games.list()));
  }

  /** The current game as the text of a save, with its players' score. Null on the start screen. */
  exportSave(): string | null {
    return this.#current ? writeSaveFile(this.#current.session.toSavedGame(0)) : null;
  }

  /** Reads a saved game and resumes it. If it no longer exists, shows the start screen. */
  resume(id: string, press?: Press): void {
    this.#onPress(press, true, () => {
      this.#save();
      const found = this.#games.open(id);
      try {
        if (found) this.#openSaved(new Match(found.game.saved), found.game, found.slot);
        else this.showStart();
      } catch (error) {
        if (!(error instanceof GuerraError)) throw error;
        this.#notices.raise({ kind: "unreadable", name: nameFor(id), error });
        this.showStart();
      }
    });
  }

  /** Shows the start screen, and reads the saved games again. */
  showStart(): void {
    this.#update(() => {
      this.#endSession();
      this.#start.setGames(this.#games.list());
    });
  }

  /** Switches something on or off, and remembers it. */
  setSwitch(name: keyof Switches, isOn: boolean): void {
    this.#update(() => {
      this.#switches = { ...this.#switches, [name]: Boolean(isOn) };
      this.#remember({ [name]: this.#switches[name] });
      const session = this.#current?.session;
      session?.setAsksWhoWon(this.#switches.whoWon);
      // The button that hides the odds is one of the study tools, so hide the odds with them.
      if (name === "study" && !isOn && session?.snapshot.showing.odds) session.toggle("odds");
    });
  }

  /**
   * Pauses autoplay, as when one of the front end's menus covers the table.
   * @param press - The press that opened the menu, so that a repeat of it is ignored.
   */
  pause(press?: Press): void {
    this.#current?.session.autoplay.pause();
    if (press !== undefined) this.#debounce.watch(press);
  }

  /** Takes a notice off the screen. */
  dismiss(notice: Notice): void {
    this.#update(() => this.#notices.dismiss(notice));
  }

  /**
   * Makes sure that the current game is saved under the screen's `id`, and stops the timer and the
   * worker.
   * @returns The notice that says why a game is not saved, even if it was dismissed. Null if all
   * games are saved.
   */
  close(): Notice | null {
    this.pause();
    this.#jobs?.end();
    if (this.#current && !this.#games.isIntact(this.#current.slot)) this.#savedProgress = undefined;
    const isSaved = this.#save();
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
      if (!isNested && this.#progress() !== this.#savedProgress) this.#saveSoon();
    } finally {
      this.#isUpdating = isNested;
    }
    if (!isNested) this.#publish();
  }

  #publish(): void {
    const [before, after] = [this.#snapshot, this.#takeSnapshot(this.#snapshot)];
    this.#snapshot = after;
    this.#stream.emit(this.#newEvents.splice(0));
    if (!this.#current) this.#stream.forgetGame();
    if (after !== before) this.#listeners.notify();
  }

  #openSaved(match: Match, origin: Origin, slot?: Slot): void {
    this.#startSession(match, origin, slot);
    if (!origin.isFromLink) this.#start.fillFromGame(match.getSnapshot());
  }

  #startSession(match: Match, origin: Origin = {}, slot?: Slot): void {
    this.#endSession();
    const session = new Session(match, origin, {
      speed: this.#speed,
      clock: this.#options.clock,
      records: this.#records,
      jobs: this.#jobs,
      asksWhoWon: this.#switches.whoWon,
      onChange: () => this.#update(),
    });
    const stopListening = match.onEvent((event) => this.#newEvents.push(event));
    this.#current = { session, slot: slot ?? this.#games.newSlot(), stopListening };
    this.#savedProgress = slot && this.#progress();
    this.#notices.clear(({ kind }) => kind === "bad-link" || kind === "bad-file");
  }

  #endSession(): void {
    this.#current?.stopListening();
    this.#current?.session.close();
    this.#save();
    this.#current = undefined;
    this.#savedProgress = undefined;
  }

  /** A text that changes whenever there is something new to save. */
  #progress(): string | undefined {
    const table = this.#current?.session.snapshot;
    return table && [table.setup.seed, table.latestStep, table.whoWon.answered].join();
  }

  #saveSoon(): void {
    const { defer } = this.#options;
    if (!defer) this.#save();
    else if (!this.#isSaveDue) {
      this.#isSaveDue = true;
      defer(() => this.#update(() => this.#save()));
    }
  }

  /** Saves the game if it has changed, and retries any writes that failed. */
  #save(): boolean {
    const { now = Date.now } = this.#options;
    const hasMoved = this.#progress() !== this.#savedProgress;
    this.#savedProgress = this.#progress();
    this.#isSaveDue = false;
    this.#preferences.flush();
    this.#records.flush();
    if (!this.#current || !hasMoved) return this.#games.flush();
    return this.#games.save(this.#current.slot, this.#current.session.toSavedGame(now()));
  }

  #remember(choices: Preferences): void {
    this.#preferences.update((stored) => ({ ...stored, ...choices }));
  }

  #takeSnapshot(before?: AppSnapshot): AppSnapshot {
    const table = this.#current;
    const screen: AppSnapshot["screen"] = table
      ? {
          name: "table",
          id: table.slot.id,
          isFromLink: table.session.snapshot.isFromLink,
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
