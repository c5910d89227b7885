import { checkChoice, wrongType } from "../../checks.js";
import type { Preferences } from "../../formats/preferences.js";
import { type Hands, resolveSetup } from "../../game/setup.js";
import type { BySide } from "../../game/sides.js";
import type { MatchOptions } from "../../match/matchOptions.js";
import { arePlayersSame, checkPlayers, type Player, type Score } from "../../match/players.js";
import { labelsFor } from "../../text/labelsFor.js";
import type { Language } from "../../text/languages.js";
import type { StartScreen } from "../snapshot.js";
import { type KeptGame, MOST_KEPT } from "../storage/keptGames.js";
import type { KeptTable } from "../storage/keptTable.js";
import { type Form, QUICK_GAME, readStartForm, startFormFrom, usualLength } from "./form.js";
import { formOf } from "./menus.js";

/** What the start screen holds: the form, the games on offer, and the table just left. */
export class StartState {
  #form: Form;
  #games: readonly KeptGame[];
  #justLeft: KeptTable | undefined;
  /** Whether the last deal was a quick game that went past the length in the form. */
  #skippedLength = false;
  /** The last hands that were typed or chosen, and came from no file or table. */
  #typedHands: Hands | null = null;
  #drawn: { readonly language: Language; readonly screen: StartScreen } | undefined;

  /** Fills the form in as the player last dealt from it. */
  constructor(
    { rules, deck, opponent, nameA = "", nameB = "" }: Preferences,
    games: readonly KeptGame[],
  ) {
    const length = rules && { rules, length: rules.maxBattles?.toString() ?? null };
    this.#form = formOf({
      ...startFormFrom(),
      ...length,
      ...(opponent && { opponent }),
      deck,
      nameA,
      nameB,
    });
    this.#games = games;
  }

  /** What is typed may be wrong, and shows as an error. Anything else that is wrong throws. */
  edit(changes: Partial<Form>): void {
    const { rules, length, deck, hands } = this.#form;
    // A length that nobody has chosen follows the rules.
    const follows = !deck && !hands && length === usualLength(rules);
    const usual = follows && changes.rules && { length: usualLength(changes.rules) };
    const form = formOf({ ...this.#form, ...usual, ...changes });
    for (const field of ["nameA", "nameB", "length", "seed"] as const) {
      const text = field === "length" ? (form.length ?? "") : form[field];
      if (typeof text !== "string")
        throw wrongType(text, "string", { code: "invalid-option", field });
    }
    resolveSetup({ rules: form.rules, hands: form.hands ?? undefined, deck: form.deck });
    checkChoice(form.opponent, ["person", "computer"], {
      code: "invalid-option",
      field: "opponent",
    });
    this.#form = form;
    this.#typedHands = changes.hands ?? this.#typedHands;
    this.#drawn = undefined;
  }

  takeFile(hands: Hands): void {
    this.edit({ hands });
    this.#typedHands = null;
  }

  /** After a bad file, Deal would play the last one's hands in its place. Typed hands are not lost. */
  refuseFile(): void {
    if (this.#form.hands !== this.#typedHands) this.edit({ hands: null });
  }

  /** Offers these games and, after a table, its players and rules. */
  refresh(games: readonly KeptGame[], left: KeptTable | undefined): void {
    if (left) {
      const form = startFormFrom(left.match.getSnapshot());
      const { length, deck, nameB } = this.#form;
      this.#form = formOf({
        ...form,
        ...(form.opponent === "computer" && { nameB }),
        ...(this.#skippedLength && form.deck && { length, deck }),
      });
      this.#justLeft = left;
    }
    this.#games = games;
    this.#drawn = undefined;
  }

  /** The game that the form asks for and what to remember of it, or null while a field is wrong. */
  read(
    games: readonly KeptGame[],
    isQuick: boolean,
  ): { options: MatchOptions; choices: Preferences } | null {
    const form = this.#form;
    const previous = this.#justLeft?.match.getSnapshot();
    const reading = (changes = {}) =>
      readStartForm({ ...form, ...changes }, labelsFor().form, previous);
    const { options, names } = reading(isQuick ? QUICK_GAME : {});
    if (!options) return null;
    this.#skippedLength = isQuick;
    const score = options.score ?? scoreOf(checkPlayers(options.players), games);
    const choices = { ...names, rules: reading().rules, deck: form.deck, opponent: form.opponent };
    return { options: { ...options, score }, choices };
  }

  screenIn(language: Language): StartScreen {
    if (this.#drawn?.language !== language) {
      const { rules, errors } = readStartForm(this.#form, labelsFor(language).form);
      const games = gamesOnOffer(this.#games, this.#justLeft?.id);
      this.#drawn = { language, screen: { name: "start", form: this.#form, rules, errors, games } };
    }
    return this.#drawn.screen;
  }
}

/** The unfinished games to offer. Those where nobody has moved get only the places left over. */
function gamesOnOffer(games: readonly KeptGame[], justLeft: string | undefined): KeptGame[] {
  const unfinished = games.filter(({ standing }) => !standing.isOver);
  // A deal that was never played must not take the first place, and `c` with it, from one that was.
  const rankOf = ({ id, hasMoved, saved }: KeptGame) =>
    id === justLeft ? 0 : hasMoved || saved.replay.step > 0 ? 1 : 2;
  let room = MOST_KEPT - unfinished.filter(({ hasMoved }) => hasMoved).length;
  return unfinished
    .sort((one, other) => rankOf(one) - rankOf(other))
    .filter(({ hasMoved }) => hasMoved || room-- > 0);
}

/**
 * The score that these players have reached. It is that of their longest series, so that a link,
 * which starts at 0–0, or an old game that is continued, never sets it back.
 */
function scoreOf(players: BySide<Player>, games: readonly KeptGame[]): Score | undefined {
  const played = ({ A, B, draws }: Score) => A + B + draws;
  return games
    .filter(({ saved }) => arePlayersSame(saved.players, players))
    .map(({ standing }) => standing.score)
    .sort((one, other) => played(other) - played(one))[0];
}
