import { InvalidInputError } from "../../errors.js";
import { writeInvitation } from "../../formats/link.js";
import { summarizeMatch } from "../../formats/savedGame.js";
import type { Seat } from "../../formats/seat.js";
import { parseName } from "../../game/names.js";
import type { Side } from "../../game/sides.js";
import { systemClock } from "../../match/autoplay.js";
import type { Match } from "../../match/match.js";
import { checkPlayers } from "../../match/players.js";
import { type Language, TEXTS } from "../../text/languages.js";
import type { AppModelOptions } from "../options.js";
import { type AppSnapshot, type InvitationScreen, reuse } from "../snapshot.js";
import type { SavedGames, Slot } from "../storage/savedGames.js";
import type { Connection } from "./connection.js";

interface RemoteTableOptions extends Pick<AppModelOptions, "connect" | "clock" | "now"> {
  readonly games: SavedGames;
  readonly slot: Slot;
  readonly update: (change: () => void) => void;
  /** Called if another tab or terminal played this seat while this one was disconnected. */
  readonly onStale: () => void;
}

export function newSeat(site: string, side: Side, host: string | null = null): Seat {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const secret = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return { site, secret, side, addresses: { A: host, B: null }, notes: null };
}

/** A game between two devices as the model holds it: its connection, its save and its invitation. */
export class RemoteTable {
  /** Most players never need its code, so it is missing until that has loaded. */
  connection: Connection | undefined;
  readonly slot: Slot;
  readonly #options: RemoteTableOptions;
  readonly #firstSeat: Seat;
  readonly #isOwnLink: boolean;
  #stored: string;
  #isClosed = false;

  constructor(seat: Seat, match: Match | null, options: RemoteTableOptions) {
    const { games, slot, connect, clock = systemClock, update, onStale } = options;
    this.slot = slot;
    this.#options = options;
    this.#firstSeat = seat;
    this.#isOwnLink =
      seat.side === "B" &&
      games
        .list()
        .some((game) => game.seat?.side === "A" && game.seat.addresses.A === seat.addresses.A);
    this.#stored = JSON.stringify(seat);
    const onConnect = () => slot.seen !== null && !games.isIntact(slot) && onStale();
    void import("./connection.js").then(({ Connection }) => {
      if (this.#isClosed) return;
      update(() => {
        this.connection = new Connection(seat, match, { connect, clock, update, onConnect });
      });
    });
  }

  /** Whether the game cannot go on here, so that there is only a reason to show. */
  get hasEnded(): boolean {
    const status = this.connection?.status;
    return status === "moved" || status === "no-relay" || status === "full";
  }

  close(): void {
    this.#isClosed = true;
    this.connection?.close();
  }

  /** Saves the game if anything in it has changed. A guest has nothing to lose before Join. */
  save(): void {
    if (!this.connection) return;
    const { games, now = Date.now } = this.#options;
    const { seat, match, isJoining, status } = this.connection;
    const state = status === "full" ? status : JSON.stringify(seat);
    if (!match || state === this.#stored || (seat.side === "B" && !isJoining)) return;
    this.#stored = state;
    const [saved, standing, at] = [match.toSaved(), summarizeMatch(match), now()];
    games.put(this.slot, {
      saved,
      standing,
      at,
      order: at,
      hasMoved: true,
      origin: "remote",
      seat,
    });
    if (status === "full") games.delete(this.slot.id);
    games.flush();
  }

  /** Checks the name that a guest has typed. An empty one means the default. */
  readName(typed: string, language: Language): { name?: string; error?: InvalidInputError } {
    if (typed.trim() === "") return {};
    try {
      const name = parseName(typed, TEXTS[language].screens.form.nameA);
      checkPlayers({ A: this.connection?.match?.getSnapshot().players.A, B: name });
      return { name };
    } catch (error) {
      if (error instanceof InvalidInputError) return { error };
      throw error;
    }
  }

  screen(typedName: string, language: Language, before?: AppSnapshot): InvitationScreen {
    const { seat = this.#firstSeat, status = "connecting", isJoining } = this.connection ?? {};
    const match = this.hasEnded ? null : this.connection?.match;
    const { side, site, addresses } = seat;
    const earlier = before?.screen.name === "invitation" ? before.screen : undefined;
    const canJoin = side === "B" && !!match && !isJoining;
    return reuse(earlier, {
      name: "invitation",
      id: this.slot.id,
      side,
      status,
      link: side === "A" && addresses.A && match ? writeInvitation(site, addresses.A) : null,
      game: match?.getSnapshot() ?? null,
      canJoin,
      isOwnLink: this.#isOwnLink,
      typedName,
      error: canJoin ? this.readName(typedName, language).error : undefined,
    });
  }
}
