import { Random } from "../cards/random.js";
import { checkChoice, checkKeys, wrongType } from "../checks.js";
import type { Note } from "../formats/seat.js";
import { type BySide, bySide, opponentOf, SIDES, type Side } from "../game/sides.js";
import { Listeners } from "../match/listeners.js";
import { Match } from "../match/match.js";
import { readMessage, writeMessage } from "./messages.js";

/** What a {@link RemoteMatch} starts from. */
export interface RemoteMatchOptions {
  /** A match between two people. Both devices must start from the same one, with its deal number. */
  readonly match: Match;
  /** The side that this device plays. */
  readonly side: Side;
  /** Passes a text to the other device's `receive`. It may be lost, repeated or late. */
  readonly send: (text: string) => void;
  /** The `notes` that were stored along with the match, to continue after a restart. */
  readonly notes?: BySide<Note> | null | undefined;
}

/** Something that the player at this device can do. */
export type RemoteCommand = "turn" | "askToStop" | "answer" | "playAgain";

const BLANK: Note = { game: 0, turned: 0, asked: 0, refused: 0, again: false };

/**
 * Keeps this device's {@link Match} in step with another device's. War has no decisions, so each
 * device sends only a note of what its own player has done, and the table follows from the two notes.
 *
 * Draw `match`, but send commands here. A command that `can` does not list does nothing, because the
 * other player may have changed the table a moment earlier.
 */
export class RemoteMatch {
  /** The match to draw and listen to. */
  readonly match: Match;
  /** The side that this device plays. */
  readonly side: Side;
  readonly #send: (text: string) => void;
  readonly #listeners = new Listeners();
  #notes: BySide<Note>;
  #isSyncing = false;

  /** @throws `InvalidInputError` if an option is unknown or its value is rejected. */
  constructor(options: RemoteMatchOptions) {
    const code = "invalid-option";
    checkKeys(options, ["match", "side", "send", "notes"], { code, field: "options" });
    const { match, side, send, notes } = options;
    if (!(match instanceof Match)) throw wrongType(match, "Match", { code, field: "match" });
    if (typeof send !== "function") throw wrongType(send, "function", { code, field: "send" });
    const { players, latestStep } = match.getSnapshot();
    for (const each of SIDES)
      checkChoice(players[each].kind, ["person"], { code, field: `players.${each}.kind` });
    this.match = match;
    this.side = checkChoice(side, SIDES, { code, field: "side" });
    this.#send = send;
    this.#notes = notes ?? bySide(() => ({ ...BLANK, turned: latestStep }));
    this.#sync();
  }

  /** Calls `listener` after either player does something, until the returned function is called. */
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  /** What each player has done, as plain JSON. It stays the same object until that changes. */
  get notes(): BySide<Note> {
    return this.#notes;
  }

  /** Which commands this device's player can give now. */
  get can(): { readonly [Name in RemoteCommand]: boolean } {
    const { can, asking, latestStep } = this.match.getSnapshot();
    const { turned, again } = this.#notes[this.side];
    return {
      turn: can.advance && turned <= latestStep,
      askToStop: can.stop,
      answer: asking === this.side,
      playAgain: can.playAgain && !again,
    };
  }

  /** Turns this player's card. The step is played once both have. */
  turn(): void {
    if (this.can.turn) this.#act({ turned: this.#notes[this.side].turned + 1 });
  }

  /** Asks the other player to stop the game. */
  askToStop(): void {
    if (this.can.askToStop) this.#act({ asked: this.#notes[this.side].asked + 1 });
  }

  /** Answers the other player's request to stop. */
  answer(agrees: boolean): void {
    if (!this.can.answer) return;
    const [mine, theirs] = [this.#notes[this.side], this.#notes[opponentOf(this.side)]];
    this.#act(agrees ? { asked: mine.asked + 1 } : { refused: theirs.asked });
  }

  /** Asks for a rematch, which starts once both players have. */
  playAgain(): void {
    if (this.can.playAgain) this.#act({ again: true });
  }

  /** Sends this player's note again. Call it every few seconds, to make up for any lost text. */
  resend(): void {
    this.#send(writeMessage({ type: "note", note: this.#notes[this.side] }));
  }

  /** Takes a text from the other device. One that is not a valid note changes nothing. */
  receive(text: string): void {
    const message = readMessage(text);
    if (message?.type !== "note") return;
    const { note } = message;
    const other = opponentOf(this.side);
    const [mine, known] = [this.#notes[this.side], this.#notes[other]];
    if (note.game < known.game || note.game > mine.game + Number(mine.again)) return;
    const merged = note.game > known.game ? note : mergeNotes(known, note);
    if (JSON.stringify(merged) !== JSON.stringify(known)) this.#change(other, merged);
  }

  #act(changes: Partial<Note>): void {
    this.#change(this.side, { ...this.#notes[this.side], ...changes });
    this.resend();
  }

  #change(side: Side, note: Note): void {
    this.#notes = { ...this.#notes, [side]: note };
    // A listener of the match may give a command. The loop that is running then takes it up.
    if (this.#isSyncing) return;
    this.#sync();
    this.#listeners.notify();
  }

  #sync(): void {
    this.#isSyncing = true;
    for (let command = this.#nextCommand(); command; command = this.#nextCommand()) command();
    this.#isSyncing = false;
  }

  /** The next command that brings the match closer to what the two notes say, if it needs one. */
  #nextCommand(): (() => void) | undefined {
    const { match, notes } = this;
    const { can, asking, latestStep, partial, setup } = match.getSnapshot();
    if (can.playAgain) {
      const next = notes[this.side].game + 1;
      if (!SIDES.every((side) => notes[side].again || notes[side].game === next)) return undefined;
      return () => {
        const blank = { ...BLANK, game: next };
        this.#notes = bySide((side) => (notes[side].game === next ? notes[side] : blank));
        match.playAgain({ seed: new Random(setup.seed).next() });
      };
    }

    const [ahead, alsoAhead] = SIDES.filter((side) => notes[side].turned > latestStep);
    const [asker, alsoAsks] = SIDES.filter(
      (side) => notes[side].asked > notes[opponentOf(side)].refused,
    );
    const hasCardToTurn = alsoAhead || (ahead && !partial);
    if (asking && (hasCardToTurn || !asker || asker === asking || alsoAsks))
      return () => match.answer(false);
    if (alsoAhead) return () => match.advance();
    if (ahead && !partial) return () => match.turn(ahead);
    if (alsoAsks) return () => match.stop();
    return asker && !asking ? () => match.askToStop(asker) : undefined;
  }
}

function mergeNotes(one: Note, other: Note): Note {
  const most = (key: "turned" | "asked" | "refused") => Math.max(one[key], other[key]);
  const again = one.again || other.again;
  return { ...one, turned: most("turned"), asked: most("asked"), refused: most("refused"), again };
}
