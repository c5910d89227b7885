import { checkChoice, wrongType } from "../../checks.js";
import type { Preferences } from "../../formats/preferences.js";
import { resolveRules } from "../../game/rules.js";
import { type Hands, resolveSetup } from "../../game/setup.js";
import type { BySide } from "../../game/sides.js";
import type { MatchOptions } from "../../match/matchOptions.js";
import { nameOf, type Player } from "../../match/players.js";
import type { MatchSnapshot } from "../../match/snapshot.js";
import { labelsFor } from "../../text/labelsFor.js";
import type { Language } from "../../text/languages.js";
import type { StartScreen } from "../snapshot.js";
import { countGames, type Records } from "../storage/records.js";
import { gamesInProgress, type KeptGame } from "../storage/savedGames.js";
import { type Form, LENGTH_CHOICES, QUICK_GAME, readForm, usualLength } from "./form.js";
import { exampleMenu } from "./menus.js";

interface Deal {
  readonly options: MatchOptions;
  /** The preferences to store for the next visit. */
  readonly choices: Preferences;
  /** Whether it is an example, whose result is known and so stays out of the records. */
  readonly isExample: boolean;
  /** What "Play again" deals, if this game's rules apply to one game only. */
  readonly rematch: MatchOptions | undefined;
}

/**
 * What the start screen holds: the form, its players' record, and the games that can be continued.
 */
export class StartState {
  readonly #records: Records;
  #form: Form;
  #games: readonly KeptGame[] = [];
  #fileHands: Hands | undefined;
  #cached: { readonly language: Language; readonly screen: StartScreen } | undefined;

  /** Fills in the form with the choices of the player's last deal. */
  constructor(stored: Preferences, records: Records) {
    // Only 9% of Guerra's deals end within 100 battles, so a first visit starts on 50.
    const {
      rules = resolveRules({ maxBattles: 50 }),
      opponent = "computer",
      deck,
      nameA = "",
      nameB = "",
    } = stored;
    const length = rules.maxBattles?.toString() ?? null;
    const blank = { typesLength: false, seed: "", hands: null, typedHands: "", usual: null };
    this.#records = records;
    this.#form = checkForm({ ...blank, rules, length, deck, opponent, nameA, nameB });
  }

  /** The players in the form, or undefined if a name is invalid. */
  get players(): BySide<Player> | undefined {
    const { players, errors } = readForm(this.#form, labelsFor().form);
    return errors.nameA || errors.nameB ? undefined : players;
  }

  edit(changes: Partial<Form>): void {
    let form = this.#form;
    if (changes.hands !== undefined) {
      // New hands replace any example and any typed hands.
      form = { ...form, ...(!changes.usual && form.usual), usual: null, typedHands: "" };
      if (changes.hands) form = { ...form, deck: undefined };
    }
    // If the length is still the old rules' default, switch to the new rules' default.
    if (changes.rules && !form.deck && !form.hands && form.length === usualLength(form.rules))
      form = { ...form, length: usualLength(changes.rules) };
    this.#form = checkForm({ ...form, ...changes });
    this.#cached = undefined;
  }

  importHands(hands: Hands): void {
    this.edit({ hands });
    this.#fileHands = hands;
  }

  /**
   * Called after an invalid file, so that Deal does not use the previous file's hands. Typed hands
   * stay.
   */
  clearImportedHands(): void {
    if (this.#form.hands === this.#fileHands) this.edit({ hands: null });
  }

  /**
   * Copies a saved game's players and rules into the form, so that "Change rules" starts from them.
   */
  fillFromGame({ players, setup }: MatchSnapshot): void {
    const opponent = players.B.kind;
    this.edit({
      opponent,
      nameA: nameOf(players.A) ?? "",
      ...(opponent === "person" && { nameB: nameOf(players.B) ?? "" }),
      ...(!setup.hands && { rules: setup.rules }),
    });
  }

  setGames(games: readonly KeptGame[]): void {
    this.#games = gamesInProgress(games);
    this.#records.importScores(games);
    this.#cached = undefined;
  }

  /**
   * Returns the game that the form describes and the choices to store, or null if a field is
   * invalid. It then clears the deal number and any example from the form.
   */
  deal(isQuick: boolean): Deal | null {
    const form = isQuick
      ? { ...this.#form, ...this.#form.usual, ...QUICK_GAME, hands: null }
      : this.#form;
    const { errors, players, rules, seed } = readForm(form, labelsFor().form);
    if (!players || Object.keys(errors).length > 0) return null;
    this.edit({ ...this.#form.usual, usual: null, seed: "" });
    const usual = { rules: readForm(this.#form, labelsFor().form).rules, deck: this.#form.deck };
    return {
      isExample: exampleMenu(form, "en").choices.some(({ isSelected }) => isSelected),
      rematch: form.usual && !isQuick ? { players, ...usual } : undefined,
      options: {
        players,
        rules,
        seed,
        ...(form.hands ? { hands: form.hands } : { deck: form.deck }),
      },
      choices: {
        ...usual,
        opponent: form.opponent,
        nameA: nameOf(players.A),
        ...(form.opponent === "person" && { nameB: nameOf(players.B) }),
      },
    };
  }

  screenIn(language: Language): StartScreen {
    if (this.#cached?.language === language) return this.#cached.screen;
    const form = this.#form;
    const { players } = this;
    const { rules, errors } = readForm(form, labelsFor(language).form);
    const found = players && { ...this.#records.find(players), players };
    const record = found && countGames(found.score) > 0 ? found : null;
    const deck = form.hands ? undefined : form.deck;
    const screen = {
      name: "start",
      form,
      rules,
      deck,
      errors,
      record,
      games: this.#games,
    } as const;
    this.#cached = { language, screen };
    return screen;
  }
}

/** Throws for a value that no player could have entered. Typos are shown in the form instead. */
function checkForm(form: Form): Form {
  const code = "invalid-option";
  const { length, nameA, nameB, seed, typedHands } = form;
  for (const [field, text] of Object.entries({
    nameA,
    nameB,
    seed,
    typedHands,
    length: length ?? "",
  }))
    if (typeof text !== "string") throw wrongType(text, "string", { code, field });
  resolveSetup({
    rules: form.rules,
    ...(form.hands ? { hands: form.hands } : { deck: form.deck }),
  });
  checkChoice(form.opponent, ["person", "computer"], { code, field: "opponent" });
  // A length that is not in the menu always counts as typed, and "to the last card" never does.
  return {
    ...form,
    typesLength: length !== null && (form.typesLength || !LENGTH_CHOICES.includes(length)),
  };
}
