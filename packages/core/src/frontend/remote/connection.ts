import { GuerraError } from "../../errors.js";
import { readSaveUnplayed, writeSave } from "../../formats/save.js";
import type { Seat } from "../../formats/seat.js";
import { opponentOf } from "../../game/sides.js";
import type { Clock } from "../../match/autoplay.js";
import { Match } from "../../match/match.js";
import { nameOf, UNNAMED } from "../../match/players.js";
import { type Message, readMessage, writeMessage } from "../../remote/messages.js";
import { RemoteMatch } from "../../remote/remoteMatch.js";

/** The part of a Socket.IO client that is used. docs/two-devices.md lists the relay's events. */
export interface RelaySocket {
  /** Listens to an event of the relay or of the client. */
  on(event: string, listener: (...values: string[]) => void): unknown;
  /** Sends a text to an address. */
  emit(event: "send", to: string, text: string): unknown;
  /** Disconnects for good. */
  close(): unknown;
}

/** Opens a socket that keeps reconnecting to a site's relay. It rejects if the site has none. */
export type Connect = (site: string, secret: string) => Promise<RelaySocket>;

/**
 * How things stand with the other device.
 * - `connecting`, `present`, `away`: it has not answered yet, is answering, or has gone silent.
 * - `offline`: the relay cannot be reached just now.
 * - `outdated`: it has another version of the protocol.
 * - `no-relay`, `full`, `moved`: the site has no relay, someone else took the seat, or the seat was
 *   opened elsewhere. These end the connection.
 */
export type RemoteStatus =
  "connecting" | "present" | "away" | "offline" | "outdated" | "no-relay" | "full" | "moved";

interface ConnectionOptions {
  readonly connect: Connect | undefined;
  readonly clock: Clock;
  /** Runs `change`, and then saves and publishes. */
  readonly update: (change: () => void) => void;
  /** Called each time the relay accepts this device. */
  readonly onConnect: () => void;
}

const BEAT_MS = 3000;
/** So the other player shows as away at most 12 s after their last message. */
const SILENT_BEATS = 4;
/** Keeps strangers from using up this device's share of the relay. */
const MOST_REPLIES_PER_BEAT = 20;

/** One device's line to the other, from the invitation to the last rematch. */
export class Connection {
  status: RemoteStatus = "connecting";
  /** The game. A guest has none until the host's offer arrives. */
  match: Match | null;
  /** Whether a guest has asked for the seat. */
  isJoining: boolean;
  /** Present once both players are seated. */
  remote: RemoteMatch | undefined;
  readonly #options: ConnectionOptions;
  #seat: Seat;
  #socket: RelaySocket | undefined;
  #cancelBeat: (() => void) | undefined;
  #isClosed = false;
  #silentBeats = 0;
  #replies = 0;

  constructor(seat: Seat, match: Match | null, options: ConnectionOptions) {
    this.#seat = seat;
    this.#options = options;
    this.match = match;
    this.isJoining = seat.side === "B" && match !== null;
    if (match && seat.notes) this.#sitDown(match);
    void this.#open();
  }

  get seat(): Seat {
    return { ...this.#seat, notes: this.remote?.notes ?? null };
  }

  /** Asks the host for the seat. @throws `InvalidInputError` if the name is rejected. */
  join(name: string | undefined): void {
    this.match = this.#withGuest(name);
    this.isJoining = true;
    this.#greet();
  }

  close(): void {
    this.#isClosed = true;
    this.#cancelBeat?.();
    // Wait for the texts that `#send` has yet to pass on.
    void Promise.resolve().then(() => this.#socket?.close());
  }

  async #open(): Promise<void> {
    const { site, secret, side } = this.#seat;
    const socket = await this.#options.connect?.(site, secret).catch(() => undefined);
    if (this.#isClosed) return void socket?.close();
    if (!socket) return this.#options.update(() => this.#end("no-relay"));
    this.#socket = socket;
    const on = (event: string, handle: (...values: string[]) => void) =>
      socket.on(event, (...values) => {
        if (!this.#isClosed) this.#options.update(() => handle(...values));
      });
    on("address", (address) => {
      this.#seat = { ...this.#seat, addresses: { ...this.#seat.addresses, [side]: address } };
      [this.status, this.#silentBeats] = ["connecting", SILENT_BEATS - 2];
      this.#options.onConnect();
      this.#beat();
    });
    on("message", (from, text) => this.#receive(from, text));
    on("replaced", () => this.#end("moved"));
    for (const event of ["connect_error", "disconnect"])
      on(event, () => {
        this.status = "offline";
        this.#cancelBeat?.();
      });
  }

  #end(status: RemoteStatus): void {
    this.status = status;
    this.close();
  }

  get #peer(): string | null {
    return this.#seat.addresses[opponentOf(this.#seat.side)];
  }

  #beat(): void {
    if (this.#isClosed) return;
    this.#replies = 0;
    if (this.#silentBeats++ >= SILENT_BEATS - 1 && this.#peer) this.status = "away";
    this.#greet();
    this.#cancelBeat?.();
    this.#cancelBeat = this.#options.clock(() => this.#options.update(() => this.#beat()), BEAT_MS);
  }

  #greet(): void {
    const guest = nameOf(this.match?.getSnapshot().players.B);
    this.remote?.resend();
    if (this.isJoining && !this.remote) this.#say(this.#peer, { type: "join", name: guest });
    else if (!this.remote || this.status !== "present") this.#say(this.#peer, { type: "look" });
  }

  #receive(from: string, text: string): void {
    const message = readMessage(text);
    try {
      if (message && from === this.#peer) this.#hearPeer(message, text);
      else if (message && this.#seat.side === "A") this.#hearStranger(from, message);
    } catch (error) {
      // The message holds a name or a game that is not valid.
      if (!(error instanceof GuerraError)) throw error;
    }
  }

  #hearPeer(message: Message, text: string): void {
    const { type } = message;
    if (type === "offer" && !this.match) {
      const { players, replay } = readSaveUnplayed(message.save);
      const host = nameOf(players.A) ?? UNNAMED;
      this.match = new Match({ ...replay.setup, players: { A: host, B: UNNAMED } });
    }
    if (type === "note" && this.match && this.isJoining && !this.remote) this.#sitDown(this.match);
    [this.status, this.#silentBeats] = [type === "outdated" ? "outdated" : "present", 0];
    if (type === "note") this.remote?.receive(text);
    else if (type === "full" && !this.remote) this.#end("full");
    else if (type === "look" || type === "join") this.remote?.resend();
  }

  #hearStranger(from: string, message: Message): void {
    const { type } = message;
    const isRequest = type === "look" || type === "join" || type === "outdated";
    if (!isRequest || !this.match || this.#replies++ >= MOST_REPLIES_PER_BEAT) return;
    // Any reply in this version tells a stranger who has another one that they differ.
    if (this.remote || type === "outdated") this.#say(from, { type: "full" });
    else if (message.type === "join") {
      this.match = this.#withGuest(message.name);
      this.#seat = { ...this.#seat, addresses: { ...this.#seat.addresses, B: from } };
      [this.status, this.#silentBeats] = ["present", 0];
      this.#sitDown(this.match).resend();
    } else this.#say(from, { type: "offer", save: writeSave(this.match.toSaved()) });
  }

  #withGuest(name: string | undefined): Match {
    const saved = this.match?.toSaved();
    return new Match({ ...saved, players: { A: saved?.players.A, B: name ?? UNNAMED } });
  }

  #sitDown(match: Match): RemoteMatch {
    const { side, notes } = this.#seat;
    const send = (text: string) => this.#send(this.#peer, text);
    this.remote = new RemoteMatch({ match, side, notes, send });
    return this.remote;
  }

  #say(to: string | null, message: Message): void {
    this.#send(to, writeMessage(message));
  }

  /** Sends after the current change is saved, so the other device never knows more than the save. */
  #send(to: string | null, text: string): void {
    if (to && this.status !== "offline")
      void Promise.resolve().then(() => this.#socket?.emit("send", to, text));
  }
}
