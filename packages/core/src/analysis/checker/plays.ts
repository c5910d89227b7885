import { type CardCode, CartaBaralho } from "../../cards/cartaBaralho.js";
import { type BySide, bySide, SIDES, type Side } from "../../game/sides.js";
import { linePrefix, type Output, type OutputLine } from "./output.js";
import { normalizePrefix } from "./spelling.js";
import type { Doubt, PlayRead } from "./verdict.js";

/** A doubt, and where the line that raised it starts. */
export interface DoubtAt {
  readonly doubt: Doubt;
  readonly at?: number | undefined;
  readonly unseen?: readonly CardCode[];
}

/** A printed card takes at least this many characters, including its separator. */
const SHORTEST_CARD = 3;

const INDEX_OF = new Map(CartaBaralho.ALL.map((card, index) => [card, index]));

/** The plays in an output: a line with two cards, or two lines in a row with one each. */
export class Plays {
  readonly output: Output;
  /** Why the cards cannot all be paired into plays, if they cannot. */
  readonly unpaired: DoubtAt | undefined;
  /** The first play that starts with different text from the earlier plays, if any. */
  prefixMismatch: DoubtAt | undefined;
  // Typed arrays, because objects for millions of plays would take ten times the memory.
  readonly #cards: Uint8Array;
  readonly #places: Uint32Array;
  #size = 0;
  /** The face-up cards of the battle that is being read. */
  readonly #table = new Set<CartaBaralho>();
  #wasReprint = false;

  constructor(output: Output) {
    this.output = output;
    const most = Math.ceil(output.text.length / SHORTEST_CARD) + 1;
    this.#cards = new Uint8Array(most);
    this.#places = new Uint32Array(most);
    this.unpaired = this.#read();
  }

  get length(): number {
    return Math.floor(this.#size / 2);
  }

  card(play: number, side: Side): CartaBaralho {
    return CartaBaralho.ALL[this.#cards[cardIndex(play, side)] ?? 0] as CartaBaralho;
  }

  isTie(play: number): boolean {
    return this.card(play, "A").rank === this.card(play, "B").rank;
  }

  firstTie(): number | undefined {
    for (let play = 0; play < this.length; play++) if (this.isTie(play)) return play;
    return undefined;
  }

  /** The cards of the plays from `from` up to `to`, skipping any that do not exist. */
  cardsBetween(from: number, to: number): CartaBaralho[] {
    const indices = this.#cards.subarray(2 * Math.max(0, from), 2 * Math.min(to, this.length));
    return Array.from(indices, (index) => CartaBaralho.ALL[index] as CartaBaralho);
  }

  /** Where the line with this card starts. */
  place(play: number, side: Side = "A"): number {
    return this.#places[cardIndex(play, side)] ?? 0;
  }

  /** The text before each card of a play, back to the previous card or the start of the line. */
  textsBefore(play: number): BySide<string> {
    const isOneLine = this.place(play, "A") === this.place(play, "B");
    return bySide((side) => {
      const { text = "", cards = [] } =
        this.output.lines(this.place(play, side)).next().value ?? {};
      const [first, second] = cards;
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
    /** The normalized prefixes of the first play's lines. */
    const usual: string[] = [];
    let halfAt: number | undefined;
    for (const line of this.output.lines()) {
      const { at, cards, isSelected } = line;
      if (!isSelected) continue;
      if (halfAt !== undefined && cards.length !== 1)
        return { doubt: "card-outside-a-play", at: halfAt };
      if (cards.length === 0) continue;

      const shape = `${cards.length} ${normalizePrefix(linePrefix(line))}`;
      if (halfAt === undefined && !usual.includes(shape) && this.#listsWonCards(line)) continue;
      if (cards.length > 2) return { doubt: "card-outside-a-play", at };
      if (this.#size < 2) usual.push(shape);
      else if (shape !== usual[this.#size % 2])
        this.prefixMismatch ??= { doubt: "plays-open-differently", at };
      for (const { card } of cards) {
        this.#cards[this.#size] = INDEX_OF.get(card) ?? 0;
        this.#places[this.#size++] = at;
      }
      halfAt = this.#size % 2 === 1 ? at : undefined;
      if (halfAt === undefined) this.#endPlay();
    }
    // An output that was cut short, as by `head`, can end with half a play.
    if (halfAt !== undefined && (this.length === 0 || this.prefixMismatch?.at === halfAt))
      return { doubt: "card-outside-a-play", at: halfAt };
    return this.length === 0 ? { doubt: "no-cards" } : undefined;
  }

  /**
   * Puts the last play's cards on the table, or drops the play if it is a tie printed a second
   * time.
   */
  #endPlay(): void {
    const play = this.length - 1;
    const isAfterTie = play > 0 && this.isTie(play - 1);
    const isSame =
      isAfterTie && SIDES.every((side) => this.card(play, side) === this.card(play - 1, side));
    // A third copy is kept, since the program may be stuck on the tie.
    this.#wasReprint = isSame && !this.#wasReprint;
    if (!isAfterTie) this.#table.clear();
    for (const side of SIDES) this.#table.add(this.card(play, side));
    if (this.#wasReprint) this.#size -= 2;
  }

  /**
   * Whether a line only shows the last battle's cards again, perhaps with some that were face down.
   */
  #listsWonCards({ cards }: OutputLine): boolean {
    const known = cards.filter(({ card }) => this.#table.has(card)).length;
    return known === cards.length || (this.#table.size > 2 && known === this.#table.size);
  }
}

function cardIndex(play: number, side: Side): number {
  return 2 * play + (side === "A" ? 0 : 1);
}
