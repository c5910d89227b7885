import { JobQueue } from "../analysis/jobQueue.js";
import { GuerraError } from "../errors.js";
import type { FileContents } from "../fileText.js";
import { readLink } from "../formats/link.js";
import type { Preferences } from "../formats/preferences.js";
import { looksLikeSave, readSave } from "../formats/save.js";
import { originOfDeal, readSavedGame, writeSaveFile } from "../formats/savedGame.js";
import type { Seat } from "../formats/seat.js";
import type { SetupOptions } from "../game/setup.js";
import { checkSpeed } from "../match/autoplay.js";
import { EventStream, type GameListener, type ListenOptions } from "../match/eventStream.js";
import { Listeners } from "../match/listeners.js";
import { Match } from "../match/match.js";
import type { MatchOptions } from "../match/matchOptions.js";
import { againstComputer, UNNAMED } from "../match/players.js";
import { ACTION_KEYS, type Action } from "../text/action.js";
import { type Language, nextLanguage, parseLanguage, pickLanguage } from "../text/languages.js";
import { Debounce, type Intent, type Press, tableOf } from "./debounce.js";
import { keymap } from "./keymap.js";
import { type Notice, RECORDS_NAME } from "./notices.js";
import type { AppModelOptions } from "./options.js";
import { newSeat, RemoteTable } from "./remote/remoteTable.js";
import { type AppSnapshot, reuse, type Switches } from "./snapshot.js";
import { editForm, type Form, fillFromGame, firstForm } from "./start/form.js";
import { planDeal, readForm, startScreen } from "./start/startScreen.js";
import { clearRecord, findRecord, gameId, recordsFrom } from "./storage/records.js";
import { type KeptGame, nameFor, newId, SavedGames, type Slot } from "./storage/savedGames.js";
import { openStore, type Store } from "./storage/store.js";
import { perform } from "./table/perform.js";
import { type Background, Session } from "./table/session.js";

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
  readonly #store: Store;
  readonly #games: SavedGames;
  readonly #debounce: Debounce;
  readonly #jobs: JobQueue | undefined;
  /** The stored preferences, apart from those that the options or a link override. */
  #settings: Preferences & Switches & { readonly language: Language };
  #form: Form;
  /** The hands that were last read from a deal file. */
  #fileHands: Form["hands"] | undefined;
  #listed: readonly KeptGame[];
  #session: Session | undefined;
  #remote: RemoteTable | undefined;
  #isUpdating = false;
  #snapshot: AppSnapshot;

  /**
   * Reads what was saved, and starts on the start screen. It imports what earlier releases saved.
   * @throws `InvalidInputError` if `storage`, `language` or `speed` is rejected.
   */
  constructor(options: AppModelOptions = {}) {
    const { now = Date.now, startWorker, locales = [] } = options;
    this.#options = options;
    this.#store = openStore(options.storage);
    this.#games = new SavedGames(this.#store, options.file, now());
    this.#debounce = new Debounce(now);
    this.#jobs = startWorker && new JobQueue(startWorker);
    const stored = this.#store.preferences.read();
    this.#settings = {
      sound: false,
      study: false,
      faceToFace: false,
      ...stored,
      language: parseLanguage(options.language ?? stored.language ?? pickLanguage(locales)),
      speed: options.speed === undefined ? stored.speed : checkSpeed(options.speed),
      whoWon: options.whoWon ?? stored.whoWon ?? false,
    };
    this.#form = firstForm(stored);
    this.#buildMissingRecords();
    this.#listed = this.#games.listInProgress();
    this.#snapshot = this.#takeSnapshot();
  }

  /** The start form, even while a game is on screen. */
  get form(): Form {
    return this.#form;
  }

  /** Calls `listener` after each change, until the returned function is called. */
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  /** Like `Match.onEvent`, for the current game. Opening a game sends its events so far. */
  readonly onEvent = (listener: GameListener, options?: ListenOptions): (() => void) =>
    this.#stream.add(listener, options);

  /** Everything to draw. It stays the same object until something changes. */
  readonly getSnapshot = (): AppSnapshot => this.#snapshot;

  /** The enabled action for a key, or null. `repeat` says that the key is being held. */
  actionFor(key: string, { repeat }: { readonly repeat?: boolean } = {}): Action | null {
    const action = keymap(this.#snapshot, key, repeat);
    return action && action in ACTION_KEYS ? (action as Action) : null;
  }

  /**
   * Does what a key means on this screen. On the start screen, Space, Enter, `r` and `k` deal, and `c`
   * continues. On a result, Space and Enter play again once no key has come for two seconds.
   */
  press(key: string, { repeat }: { readonly repeat?: boolean } = {}): void {
    const { screen } = this.#snapshot;
    const action = keymap(this.#snapshot, key, repeat);
    const latest = screen.name === "start" ? screen.games[0] : undefined;
    if (action === "deal" || action === "quick" || action === "children")
      this.deal(key, { quick: action === "quick", children: action === "children" });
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
    const session = this.#session;
    this.#onPress(action, press, () => {
      if (action === "language") this.#choose({ language: nextLanguage(this.#settings.language) });
      else if (action === "quit" && onQuit) onQuit();
      else if (action === "quit" && this.#remote) this.showStart();
      else if (!session?.table().open[action]) return;
      else if (action === "quit" || action === "change") this.showStart();
      else if (action === "playAgain") this.#playAgain(session);
      else perform(session, action);
      if (action === "slower" || action === "faster")
        this.#choose({ speed: session?.autoplay.speed });
    });
  }

  /**
   * Tells the debounce about a press that the front end handles itself.
   * @returns False if it only repeats the press that opened this screen.
   */
  notePress(press: Press): boolean {
    return !this.#debounce.isRepeated(press);
  }

  /** Restarts the result's pause. A front end that animates the last step calls it until that ends. */
  noteResultShown(): void {
    this.#debounce.showResult(!!tableOf(this.#snapshot.screen)?.summary);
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
    this.#form = editForm(this.#form, changes);
    this.#update();
  }

  /**
   * Deals from the start screen, unless a field is wrong. Against another device, it invites.
   * @param options - With `quick` or `children`, it deals that game, and leaves the form as it is.
   */
  deal(
    press?: Press,
    options: { readonly quick?: boolean; readonly children?: boolean } = {},
  ): void {
    const kind = options.children ? "children" : options.quick ? "quick" : "deal";
    this.#onPress("open", press, () => {
      const deal = this.#snapshot.screen.name === "start" && planDeal(this.#form, kind);
      if (!deal) return;
      this.#form = deal.nextForm;
      this.#choose(deal.choices);
      if (this.#form.opponent === "remote") this.invite(deal.game);
      else
        this.#startSession(new Match(deal.game), {
          origin: originOfDeal(deal.game),
          asksWhoWon: options.children || undefined,
        });
    });
  }

  /**
   * Shows an invitation to this game, with a link for the player at B. It needs `connect` and `site`.
   * @throws `InvalidInputError` if an option is unknown or its value is rejected.
   */
  invite(game: SetupOptions & Pick<MatchOptions, "players">): void {
    const match = new Match({ ...game, players: { A: game.players?.A ?? UNNAMED, B: UNNAMED } });
    this.#connect(newSeat(this.#options.site ?? "", "A"), match);
  }

  /** Accepts the invitation on screen with the name that was typed, unless that is wrong. */
  join(): void {
    const { screen, language } = this.#snapshot;
    if (screen.name !== "invitation" || !screen.canJoin || screen.error) return;
    this.#update(() => {
      const name = this.#remote?.readName(screen.typedName, language).name;
      this.#remote?.connection?.join(name);
      if (name) this.#choose({ nameA: name });
    });
  }

  /**
   * Goes to the table with a new game or a save. No saved game is replaced. A save keeps its own
   * score, and stays out of the records.
   * @param how - An `unattended` game, which plays itself, also keeps its own score.
   * @throws `InvalidInputError` if an option is unknown or its value is rejected.
   */
  open(options: MatchOptions, how: { readonly unattended?: boolean } = {}): void {
    const match = new Match(options);
    const origin = options.replay || options.score ? "file" : originOfDeal(options);
    this.#openSaved(match, { origin: how.unattended ? "unattended" : origin });
  }

  /** Opens the game, step, invitation and language that a link names. An invalid link raises a notice. */
  openLink(address: Parameters<typeof readLink>[0]): void {
    const { notices, preferences } = this.#store;
    this.#update(() => {
      notices.clear(({ kind }) => kind === "bad-link");
      try {
        const { replay, language, stacks, join } = readLink(address);
        if (language) this.#settings = { ...this.#settings, language };
        if (join) return this.#openInvitation(join);
        if (!replay) return;
        const match = new Match({ replay, players: againstComputer(preferences.read().nameA) });
        if (stacks?.move !== undefined) match.seekMove(replay.step, stacks.move);
        this.#startSession(match, { origin: "link" });
        if (stacks) this.perform("inside");
      } catch (error) {
        if (!(error instanceof GuerraError)) throw error;
        notices.raise({ kind: "bad-link", name: String(address), error });
      }
    });
  }

  /**
   * Opens a save, or puts a deal file's hands in the start form and shows the form. The promise
   * never rejects. An invalid or unreadable file raises a notice, and clears the previous file's
   * hands.
   */
  async openFile(name: string, reading: FileContents | Promise<FileContents>): Promise<void> {
    this.#store.notices.clear(({ kind }) => kind === "bad-file");
    try {
      const contents = await reading;
      if (looksLikeSave(contents)) {
        const match = new Match(readSave(contents));
        this.#openSaved(match, { ...readSavedGame(contents, 0, "file"), origin: "file" });
      } else {
        // Few players open a deal file, so a page fetches the reader only when one does.
        const { readDeal } = await import("../formats/deal/readDeal.js");
        this.#fileHands = readDeal(contents);
        this.#form = editForm(this.#form, { hands: this.#fileHands });
        if (this.#snapshot.screen.name !== "start") this.showStart();
      }
    } catch (error) {
      if (this.#form.hands === this.#fileHands) this.#form = editForm(this.#form, { hands: null });
      this.#store.notices.raise({ kind: "bad-file", name, error });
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
    this.#relist();
  }

  /**
   * Resets the record of the players in the form. Ask the player first. If the stored records cannot
   * be read, their text is kept under another name.
   */
  resetRecord(): void {
    const { records, notices } = this.#store;
    const { players } = readForm(this.#form);
    if (!players) return;
    try {
      records.read();
      if (records.state === "unreadable") {
        const name = `${RECORDS_NAME}-damaged-${newId()}`;
        records.moveTo(name);
        notices.raise({ kind: "records-copied", name, error: undefined });
        this.#buildMissingRecords();
      }
      records.update((book) => clearRecord(book, players));
    } catch (error) {
      notices.raiseFor(RECORDS_NAME, error);
    }
    this.#relist();
  }

  /** The current game as the text of a save, with its players' score. Null on the start screen. */
  exportSave(): string | null {
    return this.#session ? writeSaveFile(this.#session.toSavedGame()) : null;
  }

  /** Reads a saved game and resumes it. If it no longer exists, shows the start screen. */
  resume(id: string, press?: Press): void {
    this.#onPress("open", press, () => {
      const found = this.#games.open(id);
      try {
        if (found?.game.seat)
          return this.#connect(found.game.seat, new Match(found.game.saved), found.slot);
        if (found) return this.#openSaved(new Match(found.game.saved), found.game, found.slot);
      } catch (error) {
        if (!(error instanceof GuerraError)) throw error;
        this.#store.notices.raise({ kind: "unreadable", name: nameFor(id), error });
      }
      this.showStart();
    });
  }

  /** Shows the start screen, and reads the saved games again. */
  showStart(): void {
    this.#endSession();
    this.#relist();
  }

  /** Switches something on or off, and remembers it. A children's game keeps its own `whoWon`. */
  setSwitch(name: keyof Switches, isOn: boolean): void {
    const table = this.#session?.table();
    this.#update(() => {
      const session = this.#session;
      if (name === "whoWon" && session?.asksWhoWon !== undefined)
        Object.assign(session, { asksWhoWon: Boolean(isOn), needsSaving: true });
      else this.#choose({ [name]: Boolean(isOn) });
      if (isOn || !table) return;
      // Play a step that was waiting for an answer, and hide the odds along with their button.
      if (name === "whoWon" && table.whoWon.isAsking && table.can.advance)
        this.#session?.match.advance();
      if (name === "study" && table.showing.odds) this.#session?.toggle("odds");
    });
  }

  /**
   * Pauses autoplay, as when one of the front end's menus covers the table.
   * @param press - The press that opened the menu, so that a repeat of it is ignored.
   */
  pause(press?: Press): void {
    this.#session?.autoplay.pause();
    if (press !== undefined) this.#debounce.watch(press);
  }

  /** Takes a notice off the screen. */
  dismiss(notice: Notice): void {
    this.#update(() => this.#store.notices.dismiss(notice));
  }

  /**
   * Makes sure that the current game is saved under the screen's `id`, and stops the timer, the worker
   * and any connection.
   * @returns The notice that says why a game is not saved, even if it was dismissed. Null if all
   * games are saved.
   */
  close(): Notice | null {
    this.pause();
    this.#jobs?.end();
    this.#remote?.close();
    const session = this.#remote ? undefined : this.#session;
    if (session && !this.#games.isIntact(session.slot))
      this.#games.put(session.slot, session.toSavedGame());
    const isSaved = this.#flush();
    this.#update();
    return isSaved ? null : this.#store.notices.failure;
  }

  #onPress(intent: Intent, press: Press | undefined, work: () => void): void {
    const before = this.#snapshot;
    if (press !== undefined && this.#debounce.blocks(intent, press, before)) return;
    this.#update(work);
    if (press !== undefined) this.#debounce.performed(intent, press, before, this.#snapshot);
  }

  /** Makes any number of changes, and then saves and publishes once. */
  #update(work?: () => void): void {
    if (this.#isUpdating) return void work?.();
    this.#isUpdating = true;
    try {
      work?.();
      if (this.#remote) this.#followRemote(this.#remote);
      else if (this.#session?.needsSaving) this.#save(this.#session);
    } finally {
      this.#isUpdating = false;
    }
    const [before, after] = [this.#snapshot, this.#takeSnapshot(this.#snapshot)];
    this.#snapshot = after;
    this.#debounce.follow(before, after);
    if (this.#session) this.#stream.emit(this.#session.newEvents.splice(0));
    else this.#stream.forgetGame();
    if (after !== before) this.#listeners.notify();
  }

  #save(session: Session): void {
    const { defer = (save) => save() } = this.#options;
    session.needsSaving = false;
    this.#games.put(session.slot, session.toSavedGame());
    defer(() => this.#update(() => this.#flush()));
  }

  /** Writes whatever is waiting or failed earlier, and returns whether all games are saved. */
  #flush(): boolean {
    this.#store.preferences.flush();
    this.#store.records.flush();
    return this.#games.flush();
  }

  #choose(choices: Preferences): void {
    this.#settings = { ...this.#settings, ...choices };
    this.#store.preferences.update((stored) => ({ ...stored, ...choices }));
  }

  #relist(): void {
    this.#listed = this.#games.listInProgress();
    this.#update();
  }

  #buildMissingRecords(): void {
    const { records } = this.#store;
    records.read();
    if (records.state !== "missing") return;
    const built = recordsFrom(this.#games.list());
    if (Object.keys(built).length > 0) records.update((book) => ({ ...built, ...book }));
  }

  /** Chosen cards come with rules for that game alone, so their rematch has the usual ones. */
  #playAgain({ match, remote }: Session): void {
    const { rules, deck, ranks } = this.#settings;
    if (remote) remote.playAgain();
    else match.playAgain(match.getSnapshot().setup.hands && rules ? { rules, deck, ranks } : {});
  }

  /** A game that the record has counted already, in another tab or on another day, is a replay. */
  #markReplay(match: Match): Match {
    const { players, setup, can } = match.getSnapshot();
    const { games } = findRecord(this.#store.records.read(), players);
    const isReplay = !can.playAgain && games.includes(gameId(setup, players));
    return isReplay ? new Match({ ...match.toJSON(), replayed: true }) : match;
  }

  #openSaved(match: Match, background: Background, slot?: Slot): void {
    const hasOwnRules = background.origin === "link" || background.asksWhoWon !== undefined;
    if (!hasOwnRules) this.#form = fillFromGame(this.#form, match.getSnapshot());
    this.#startSession(match, background, slot);
  }

  #startSession(dealt: Match, background: Background, slot?: Slot): void {
    this.#endSession();
    const origin = this.#options.file ? "file" : background.origin;
    const match = origin === "shuffled" ? this.#markReplay(dealt) : dealt;
    this.#session = this.#newSession(
      match,
      { ...background, origin },
      slot ?? this.#games.newSlot(),
    );
    this.#update();
  }

  #newSession(match: Match, background: Background, slot: Slot): Session {
    this.#store.notices.clear(({ kind }) => kind === "bad-link" || kind === "bad-file");
    return new Session(match, background, {
      slot,
      speed: this.#settings.speed,
      clock: this.#options.clock,
      now: this.#options.now ?? Date.now,
      records: this.#store.records,
      connection: this.#remote?.connection,
      jobs: this.#jobs,
      prefersWhoWon: () => this.#settings.whoWon,
      onChange: () => this.#update(),
    });
  }

  /** Someone who has a seat at this table returns to it. A host's open invitation is for a guest. */
  #openInvitation(host: string): void {
    const seats = this.#games.list().filter(({ seat }) => seat?.addresses.A === host);
    const own =
      seats.find(({ seat }) => seat?.side === "B") ?? seats.find(({ seat }) => seat?.notes);
    if (own) this.resume(own.id);
    else this.#connect(newSeat(this.#options.site ?? "", "B", host), null);
  }

  #connect(seat: Seat, match: Match | null, slot: Slot = { id: newId(), seen: null }): void {
    this.#endSession();
    this.#remote = new RemoteTable(seat, match, {
      ...this.#options,
      games: this.#games,
      slot,
      update: (change) => this.#update(change),
      onStale: () => this.resume(slot.id),
    });
    this.#update();
  }

  /** The table is on screen from when both players are seated, until the seat moves elsewhere. */
  #followRemote(table: RemoteTable): void {
    const remote = table.connection?.remote;
    table.save();
    if (table.hasEnded) {
      this.#session?.close();
      this.#session = undefined;
    } else if (remote)
      this.#session ??= this.#newSession(remote.match, { origin: "remote" }, table.slot);
  }

  #endSession(): void {
    this.#remote?.close();
    this.#remote = undefined;
    this.#session?.close();
    this.#session = undefined;
    this.#flush();
  }

  #takeSnapshot(before?: AppSnapshot): AppSnapshot {
    const { language, sound, study, faceToFace, rules } = this.#settings;
    const whoWon = this.#session?.asksWhoWon ?? this.#settings.whoWon;
    const { notices } = this.#store;
    // Games in the player's file do not use the record, so the start screen leaves it out.
    const records = this.#options.file ? undefined : this.#store.records;
    const inputs = {
      form: this.#form,
      games: this.#listed,
      isReturning: !!rules || this.#listed.length > 0,
      language,
    };
    return reuse(before, {
      screen:
        this.#session?.screen(before?.screen) ??
        this.#remote?.screen(this.#form.nameA, language, before) ??
        startScreen(inputs, records, before),
      language,
      switches: reuse(before?.switches, { sound, study, whoWon, faceToFace }),
      notices: reuse(before?.notices, notices.shown),
    });
  }
}
