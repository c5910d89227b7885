import { Match } from "../../match/match.js";
import { type Notices, PREFERENCES_NAME } from "../notices.js";
import { FILE_ID, isEntry, type KeptGame, type KeptGames } from "./keptGames.js";
import { KeptTable } from "./keptTable.js";

/** Opens and keeps one front end's tables. It never throws: what goes wrong becomes a notice. */
export class Tables {
  readonly #games: KeptGames;
  readonly #notices: Notices;
  readonly #now: () => number;
  /** Tables whose last write failed. They stay on offer, and are tried again with every other. */
  readonly #unsaved = new Set<KeptTable>();

  constructor(games: KeptGames, notices: Notices, now: () => number) {
    this.#games = games;
    this.#notices = notices;
    this.#now = now;
  }

  /** Every game that can be opened, the latest first. */
  list(): KeptGame[] {
    const unsaved = [...this.#unsaved].reverse().map((table) => table.describe(this.#now()));
    const all = [...unsaved, ...this.#games.list()];
    return all.filter((game, index) => all.findIndex(({ id }) => id === game.id) === index);
  }

  /** A table for a game that is not kept yet. */
  open(match: Match, { isFromLink }: { isFromLink: boolean }): KeptTable {
    return new KeptTable(match, this.#games, {
      id: this.#newPlace(),
      contents: null,
      hasMoved: false,
      isFromLink,
    });
  }

  /** A table for a kept game as it is now, or nothing if it has gone or cannot be read. */
  reopen(id: string): KeptTable | undefined {
    const unsaved = [...this.#unsaved].findLast((table) => table.id === id);
    if (unsaved) return unsaved;
    const games = this.#games;
    const staysInPlace = games.hasFile ? id === FILE_ID : isEntry(id);
    try {
      // Read first: if another table moves in between, this one then gives way to it.
      const contents = staysInPlace ? games.contentsOf(id) : null;
      const game = games.list().find((kept) => kept.id === id);
      if (!game) return undefined;
      const place = { ...game, id: staysInPlace ? id : this.#newPlace(), contents };
      const table = new KeptTable(new Match(game.saved), games, place);
      // A game that has moved to the player's file must not be on offer twice.
      if (!staysInPlace && isEntry(id) && this.keep(table)) games.remove(id);
      return table;
    } catch (error) {
      this.#notices.raiseFor(games.nameOf(id), error);
      return undefined;
    }
  }

  /** Writes a table, and any whose last write failed. Returns whether all are now kept. */
  keep(current: KeptTable | undefined, options?: { makeSure: boolean }): boolean {
    for (const table of new Set([...this.#unsaved, ...(current ? [current] : [])])) {
      try {
        table.keep(this.#now(), options);
        this.#unsaved.delete(table);
      } catch (error) {
        this.#unsaved.add(table);
        this.#notices.raise({
          kind: "not-saving",
          name: table.id === FILE_ID ? FILE_ID : "game",
          error,
        });
      }
    }
    if (this.#unsaved.size > 0) return false;
    if (current)
      this.#notices.clear(({ kind, name }) => kind === "not-saving" && name !== PREFERENCES_NAME);
    return true;
  }

  #newPlace(): string {
    return this.#games.hasFile ? FILE_ID : this.#games.newId();
  }
}
