import {
  Controls,
  exampleDeals,
  type Language,
  Match,
  type Odds,
  type Setup,
  type Speed,
  type StartForm,
  startFormFrom,
  type View,
} from "@guerra/core";
import { commandFor } from "../command/flags.js";
import type { Launch } from "../command/launch.js";
import type { Warning } from "../files/keeper.js";
import { wordsFor } from "../words/wordsFor.js";
import type { Thread } from "../workers/thread.js";
import { StartMenu } from "./start/startMenu.js";

/** A warning is given once, so a key that is being held must not wipe it unread. */
const WARNING_STAYS_MS = 5000;

/**
 * Which screen is up, and where each key goes. It lives outside React so that keys act at once and
 * in order: the second of two pasted keys always sees what the first one did.
 */
export class Session {
  language: Language;
  screen: StartMenu | Controls;
  warning: Warning | undefined;
  /** Whether the arrows have moved from No to Yes in the question of stopping. */
  leansToYes = false;

  readonly #launch: Launch;
  readonly #quit: () => void;
  readonly #listeners = new Set<() => void>();
  #version = 0;
  #warnedAt = 0;
  #speed: Speed | undefined;
  #unsaved: Match | undefined;
  #oddsThread: Promise<Thread> | undefined;

  constructor(launch: Launch, quit: () => void) {
    this.#launch = launch;
    this.#quit = quit;
    this.language = launch.language;
    this.#speed = launch.speed;
    launch.keeper.onWarning((warning) => {
      this.warning = warning;
      this.#warnedAt = performance.now();
      this.#changed();
    });
    if (launch.form) {
      const saved = launch.keeper.game.load();
      this.screen = new StartMenu(launch.form, saved ? new Match(saved) : undefined);
    } else {
      this.screen = this.#sitAt(new Match(launch.game));
      if (launch.auto) this.screen.perform("autoplay");
    }
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly getVersion = (): number => this.#version;

  press(key: string, repeat: boolean): void {
    if (performance.now() > this.#warnedAt + WARNING_STAYS_MS) this.warning = undefined;
    if (this.screen instanceof StartMenu) this.#pressInMenu(this.screen, key);
    else this.#pressAtTable(this.screen, key, repeat);
    this.#changed();
  }

  /** The command that deals this game again. Hands from a save have no file, so that is opened. */
  replayCommand(setup: Setup): string {
    const { hands } = setup;
    if (!hands) return commandFor(setup);
    const { game, deal, keeper } = this.#launch;
    const sources = [{ name: deal, hands: game.hands }, ...exampleDeals()];
    const name = sources.find(
      (source) => JSON.stringify(source.hands) === JSON.stringify(hands),
    )?.name;
    return name === undefined ? keeper.resumeCommand : commandFor(setup, name);
  }

  /** Saves for the last time, and returns the line to leave behind in the terminal. */
  close(): string {
    this.#save();
    const { keeper } = this.#launch;
    const isInPlay = this.screen instanceof Controls && this.screen.getSnapshot().can.stop;
    if (!isInPlay || keeper.hasFailed) return "";
    return `${wordsFor(this.language).resumeWith(keeper.resumeCommand)}\n`;
  }

  #pressInMenu(menu: StartMenu, key: string): void {
    const outcome = menu.press(key, this.language);
    if (outcome === "quit") this.#quit();
    else if (outcome === "language") this.#switchLanguage();
    else if (outcome) {
      const { names } = menu.reading(this.language);
      if (outcome !== menu.unfinished) this.#launch.keeper.preferences.keep(names);
      this.screen = this.#sitAt(outcome);
    }
  }

  #pressAtTable(controls: Controls, key: string, repeat: boolean): void {
    if (controls.getSnapshot().asking && /^(Arrow(Left|Right)|Tab)$/.test(key)) {
      this.leansToYes = !this.leansToYes;
      return;
    }
    const isYes = key === "Enter" && this.leansToYes;
    const action = isYes ? "yes" : controls.actionFor(key, { language: this.language, repeat });
    if (action === "yes" || action === "no") this.leansToYes = false;
    if (action === "quit") this.#quit();
    else if (action === "language") this.#switchLanguage();
    else if (action === "change") this.#showMenu(controls, startFormFrom(controls.getSnapshot()));
    else if (action) controls.perform(action);
    if (action === "faster" || action === "slower") {
      this.#speed = controls.getSnapshot().speed;
      this.#launch.keeper.preferences.keep({ speed: this.#speed });
    }
  }

  #showMenu(controls: Controls, form: StartForm): void {
    controls.pause();
    this.screen = new StartMenu(form, new Match(controls.match.toSaved()), { carriesScore: true });
  }

  #sitAt(match: Match): Controls {
    const controls = new Controls(match, {
      speed: this.#speed,
      askOdds: (view) => this.#askOdds(view),
    });
    const saveSoon = () => {
      // After the frame, so that a kill can never resume at a step that was not shown.
      if (!this.#unsaved) setImmediate(() => this.#save());
      this.#unsaved = match;
    };
    controls.subscribe(() => this.#changed());
    match.subscribe(saveSoon);
    saveSoon();
    return controls;
  }

  #save(): void {
    if (this.#unsaved) this.#launch.keeper.game.keep(this.#unsaved.toSaved());
    this.#unsaved = undefined;
  }

  async #askOdds(view: View): Promise<Odds | null> {
    this.#oddsThread ??= import("../workers/thread.js").then(({ Thread }) => new Thread());
    return (await this.#oddsThread).run({ odds: view });
  }

  #switchLanguage(): void {
    this.language = this.language === "en" ? "pt-BR" : "en";
    this.#launch.keeper.preferences.keep({ language: this.language });
  }

  #changed(): void {
    this.#version++;
    for (const listener of this.#listeners) listener();
  }
}
