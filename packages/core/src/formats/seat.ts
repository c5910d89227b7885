import * as v from "valibot";
import { type BySide, SIDES, type Side } from "../game/sides.js";

/** All that one player has done in a game between two devices. Within a game, it only grows. */
export interface Note {
  /** Which game of the series this is, from 0. */
  readonly game: number;
  /** How many steps the player has turned a card for. It can be one more than the steps played. */
  readonly turned: number;
  /** The number of the player's latest request to stop. Saying yes is also a request. */
  readonly asked: number;
  /** The number of the other player's latest request that this one said no to. */
  readonly refused: number;
  /** Whether the player wants a rematch. */
  readonly again: boolean;
}

/** What a device needs to return to its seat. It is stored, and never shared or downloaded. */
export interface Seat {
  /** The address of the site whose relay carries the game. */
  readonly site: string;
  /** Proves to the relay who this device is. */
  readonly secret: string;
  /** The host is A, and the guest is B. */
  readonly side: Side;
  /** Each device's address on the relay, once it is known. */
  readonly addresses: BySide<string | null>;
  /** Both players' notes, or null until the host has given the guest the seat. */
  readonly notes: BySide<Note> | null;
}

export const ADDRESS: RegExp = /^[0-9a-f]{24}$/;

export function noteSchema(): v.GenericSchema<Note> {
  const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32));
  return v.object({ game: count, turned: count, asked: count, refused: count, again: v.boolean() });
}

export function seatSchema(): v.GenericSchema<Seat> {
  const address = v.nullable(v.string());
  return v.object({
    site: v.string(),
    secret: v.string(),
    side: v.picklist(SIDES),
    addresses: v.object({ A: address, B: address }),
    notes: v.nullable(v.object({ A: noteSchema(), B: noteSchema() })),
  });
}
