import { type CardCode, CartaBaralho } from "../../cards/cartaBaralho.js";
import { type BySide, bySide, type Side } from "../../game/sides.js";
import type { Output } from "./output.js";
import { openingOf, type Spelling, shapeOf } from "./spelling.js";
import type { Doubt, PlayRead } from "./verdict.js";

/** A doubt, and where the line that raised it starts. */
export interface DoubtAt {
  readonly doubt: Doubt;
  readonly at?: number | undefined;
  readonly unseen?: readonly CardCode[];
}

/** No card is printed in fewer characters, counting what parts it from the next. */
const SHORTEST_CARD = 3;

const INDEX_OF = new Map(CartaBaralho.ALL.map((card, index) => [card, index]));

/** The plays in an output: a line with two cards, or two lines in a row with one each. */
export class Plays {
  readonly output: Output;
  readonly spelling: Spelling;
  /** Why the cards cannot all be paired into plays, if they cannot. */
  readonly unpaired: DoubtAt | undefined;
  #unlikeAt: number | undefined;
  // Objects for millions of plays would take ten times the memory.
  readonly #cards: Uint8Array;
  readonly #places: Uint32Array;
  #size = 0;

  constructor(output: Output, spelling: Spelling) {
    this.output = output;
    this.spelling = spelling;
    const most = Math.ceil(output.text.length / SHORTEST_CARD) + 1;
    this.#cards = new Uint8Array(most);
    this.#places = new Uint32Array(most);
    this.unpaired = this.#read();
  }

  /** The first play that opens differently from those before it, if any does. */
  get unlike(): DoubtAt | undefined {
    const at = this.#unlikeAt;
    return at === undefined ? undefined : { doubt: "plays-open-differently", at };
  }

  get length(): number {
    return Math.floor(this.#size / 2);
  }

  card(play: number, side: Side): CartaBaralho {
    return CartaBaralho.ALL[this.#cards[slotOf(play, side)] ?? 0] as CartaBaralho;
  }

  /** Whether two equal ranks meet in any play before `end`. */
  hasTie(end: number = this.length): boolean {
    for (let play = 0; play < Math.min(end, this.length); play++)
      if (this.card(play, "A").rank === this.card(play, "B").rank) return true;
    return false;
  }

  /** The cards of the plays from `from` up to `to`, as far as there are any. */
  cardsBetween(from: number, to: number): CartaBaralho[] {
    const indices = this.#cards.subarray(2 * Math.max(0, from), 2 * Math.min(to, this.length));
    return Array.from(indices, (index) => CartaBaralho.ALL[index] as CartaBaralho);
  }

  /** Where the line with this card starts. */
  place(play: number, side: Side = "A"): number {
    return this.#places[slotOf(play, side)] ?? 0;
  }

  /** All that is printed before each card of a play, back to the card or the line before. */
  textsBefore(play: number): BySide<string> {
    const isOneLine = this.place(play, "A") === this.place(play, "B");
    return bySide((side) => {
      const text = this.output.textAt(this.place(play, side));
      const [first, second] = this.spelling.cardsIn(text);
      return isOneLine && side === "B"
        ? text.slice(first?.to, second?.from)
        : text.slice(0, first?.from);
    });
  }

  quote(play: number): PlayRead {
    const places = new Set([this.place(play, "A"), this.place(play, "B")]);
    return {
      cards: bySide((side) => this.card(play, side).code),
      lines: [...places].map((at) => this.output.quote(at)),
    };
  }

  #read(): DoubtAt | undefined {
    /** How the first play's lines open. */
    const usual: string[] = [];
    let halfAt: number | undefined;
    for (const { at, text, isKept } of this.output.lines()) {
      if (!isKept) continue;
      const found = this.spelling.cardsIn(text);
      if (halfAt !== undefined && found.length !== 1)
        return { doubt: "card-outside-a-play", at: halfAt };
      if (found.length > 2) return { doubt: "card-outside-a-play", at };
      if (found.length === 0) continue;

      const shape = `${found.length} ${shapeOf(openingOf(text, found))}`;
      if (this.#size < 2) usual.push(shape);
      else if (shape !== usual[this.#size % 2]) this.#unlikeAt ??= at;
      for (const { card } of found) {
        this.#cards[this.#size] = INDEX_OF.get(card) ?? 0;
        this.#places[this.#size++] = at;
      }
      halfAt = this.#size % 2 === 1 ? at : undefined;
    }
    // An output that was cut short, as by `head`, can end with half a play.
    if (halfAt !== undefined && (this.length === 0 || this.#unlikeAt === halfAt))
      return { doubt: "card-outside-a-play", at: halfAt };
    return this.length === 0 ? { doubt: "no-cards" } : undefined;
  }
}

function slotOf(play: number, side: Side): number {
  return 2 * play + (side === "A" ? 0 : 1);
}
