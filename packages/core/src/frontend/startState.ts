import type { Preferences } from "../formats/preferences.js";
import type { BySide } from "../game/sides.js";
import type { MatchOptions } from "../match/matchOptions.js";
import { arePlayersSame, checkPlayers, type Player, type Score } from "../match/players.js";
import type { Language } from "../text/languages.js";
import type { StartScreen } from "./appSnapshot.js";
import { type KeptGame, MOST_KEPT } from "./keptGames.js";
import type { KeptTable } from "./keptTable.js";
import { labelsFor } from "./labels.js";
import { type Form, formOf } from "./menus.js";
import { readStartForm, startFormFrom } from "./startForm.js";

/** What the start screen holds: the form, the games on offer, and the table just left. */
export class StartState {
  #form: Form;
  #games: readonly KeptGame[];
  #justLeft: KeptTable | undefined;
  #drawn: { readonly language: Language; readonly screen: StartScreen } | undefined;

  /** Fills the form in as the player last dealt from it. */
  constructor(
    { rules, opponent, nameA = "", nameB = "" }: Preferences,
    games: readonly KeptGame[],
  ) {
    const length = rules && { rules, length: rules.maxBattles?.toString() ?? null };
    this.#form = formOf({
      ...startFormFrom(),
      ...length,
      ...(opponent && { opponent }),
      nameA,
      nameB,
    });
    this.#games = games;
  }

  edit(changes: Partial<Form>): void {
    this.#form = formOf({ ...this.#form, ...changes });
    this.#drawn = undefined;
  }

  /** Offers these games and, after a table, its players and rules. */
  refresh(games: readonly KeptGame[], left: KeptTable | undefined): void {
    if (left) {
      const form = startFormFrom(left.match.getSnapshot());
      this.#form = formOf({
        ...form,
        nameB: form.opponent === "person" ? form.nameB : this.#form.nameB,
      });
      this.#justLeft = left;
    }
    this.#games = games;
    this.#drawn = undefined;
  }

  /** The game that the form asks for and what to remember of it, or null while a field is wrong. */
  read(games: readonly KeptGame[]): { options: MatchOptions; choices: Preferences } | null {
    const previous = this.#justLeft?.match.getSnapshot();
    const { options, names, rules } = readStartForm(this.#form, labelsFor().form, previous);
    if (!options) return null;
    const score = options.score ?? scoreOf(checkPlayers(options.players), games);
    return {
      options: { ...options, score },
      choices: { ...names, rules, opponent: this.#form.opponent },
    };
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
  let room = MOST_KEPT - unfinished.filter(({ hasMoved }) => hasMoved).length;
  return unfinished
    .sort((one, other) => Number(other.id === justLeft) - Number(one.id === justLeft))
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
