import { cardsOfDeck } from "../../cards/baralho.js";
import { type CardCode, CartaBaralho } from "../../cards/cartaBaralho.js";
import type { EndReason } from "../../game/events.js";
import { BATTLE_CEILING, type Rules, shufflesInPlay } from "../../game/rules.js";
import type { Hands } from "../../game/setup.js";
import type { BySide, Side } from "../../game/sides.js";
import { anyBattle } from "./anyBattle.js";
import { CycleFinder } from "./cycleFinder.js";
import { createDealer } from "./dealer.js";
import { Queue } from "./queue.js";
import { createQuickBattles } from "./quickBattles.js";
import { createShuffledBattles } from "./shuffledBattles.js";
import { Shuffler } from "./shuffler.js";
import { createUntiedBattles } from "./untiedBattles.js";

/**
 * The kernel plays this many battles between checks for a cycle, so most games end before the first
 * check. Nearly every cycle's length is a small multiple of 52, and one that divides this number is
 * found at the first comparison. Other cycles take more bursts to find.
 */
const BURST = 12 * 52;

/** A battle moves a queue up by at most 52 places, and each burst starts again from 0. */
const ROOM = (BURST + 3) * 52;

// One set of arrays serves every kernel. A game runs to its end in one call, so games never
// overlap.
const a = new Queue(new Uint8Array(ROOM));
const b = new Queue(new Uint8Array(ROOM));
const shuffler = new Shuffler();
const deal = createDealer(a.cards, b.cards, new Uint8Array(new ArrayBuffer(52)), shuffler);
const quickBattles = createQuickBattles(a.cards, b.cards);
const shuffledBattles = createShuffledBattles(a.cards, b.cards, shuffler);
const untiedBattles = createUntiedBattles(a.cards, b.cards);

/**
 * A fast second implementation of the rules, which computes only how a game ends. It has no events
 * or suits, and allocates nothing during a game. It lets `Game` stay simple, and tests check that
 * the two agree.
 */
export class Kernel {
  /** How the last game ended. */
  reason: EndReason = "out-of-cards";
  winner: Side | null = null;
  /** The last game's length. For an endless one, only how long it took to notice. */
  battles = 0;

  readonly #rules: Rules;
  readonly #deck: Uint8Array;
  readonly #hands: readonly [Uint8Array, Uint8Array] | undefined;
  readonly #shuffles: boolean;
  readonly #cycles = new CycleFinder();

  constructor(rules: Rules, hands?: Hands, deck = 52) {
    const strengths = (codes: readonly CardCode[]) =>
      Uint8Array.from(codes, (code) => CartaBaralho.parse(code).strength(rules.ace));
    this.#rules = rules;
    this.#deck = Uint8Array.from(cardsOfDeck(deck, rules.ace), (card) => card.strength(rules.ace));
    this.#hands = hands && [strengths(hands.A), strengths(hands.B)];
    this.#shuffles = shufflesInPlay(rules);
  }

  /** Plays the game that `Game` plays with this deal number. */
  play(seed: number): void {
    this.#setUp(seed);
    this.#playFrom(0);
  }

  /**
   * Plays on as if `battles` had been fought already. Each side's first `inHand` cards are shuffled
   * among themselves, and so are the rest, which are its prisoners.
   */
  playReshuffled(seed: number, battles: number, inHand: BySide<number>): void {
    this.#setUp(seed);
    a.handEnd = inHand.A;
    b.handEnd = inHand.B;
    for (const { cards, handEnd, tail } of [a, b]) {
      shuffler.shuffle(cards, 0, handEnd);
      shuffler.shuffle(cards, handEnd, tail);
    }
    this.#playFrom(battles);
  }

  #setUp(seed: number): void {
    shuffler.restart(seed);
    const hands = this.#hands;
    if (hands) {
      a.cards.set(hands[0]);
      b.cards.set(hands[1]);
    } else deal(this.#deck);
    a.reset(hands ? hands[0].length : this.#deck.length / 2);
    b.reset(hands ? hands[1].length : this.#deck.length / 2);
  }

  #playFrom(battles: number): void {
    const { maxBattles } = this.#rules;
    const limit = maxBattles ?? BATTLE_CEILING;
    this.battles = battles;
    this.#cycles.forget();
    while (this.#playUntil(Math.min(this.battles + BURST, limit))) {
      const period = this.#shuffles ? 0 : this.#cycles.periodAt(a, b, this.battles);
      if (maxBattles === null && (period > 0 || this.battles === limit)) {
        this.#end("endless", 0);
        return;
      }
      // A game with a battle limit continues through a cycle, so skip the whole repetitions.
      if (period > 0) this.battles = limit - ((limit - this.battles) % period);
      if (this.battles === limit) {
        this.#end("battle-limit", a.size - b.size);
        return;
      }
      a.moveTo(0);
      b.moveTo(0);
    }
  }

  /** Returns false if the cards ran out first. */
  #playUntil(battle: number): boolean {
    while (this.battles < battle) {
      this.battles += this.#playEasyBattles(battle - this.battles);
      if (a.size === 0 || b.size === 0) return this.#end("out-of-cards", a.size - b.size);
      if (this.battles === battle) break;
      this.battles++;
      if (!anyBattle(a, b, this.#rules, shuffler)) return this.#end("out-of-cards", 0);
      if (a.size === 0 || b.size === 0) return this.#end("out-of-cards", a.size - b.size);
    }
    return true;
  }

  /** Plays up to `most` battles in a tight loop, and stops before one that needs `anyBattle`. */
  #playEasyBattles(most: number): number {
    const rules = this.#rules;
    const { pickup } = rules;
    if (a.head !== b.head) b.moveTo(a.head);
    if (pickup === "winner-first" && !this.#shuffles)
      return quickBattles(a, b, rules.faceDown, most);
    if (pickup === "winner-first" || pickup === "shuffled")
      return shuffledBattles(a, b, rules, most);
    // The cards that are in hand already need no shuffle.
    const inHand = this.#shuffles ? Math.min(a.handEnd, b.handEnd) - a.head : most;
    return untiedBattles(a, b, pickup, Math.min(most, inHand));
  }

  #end(reason: EndReason, lead: number): false {
    this.reason = reason;
    if (lead === 0) this.winner = null;
    else this.winner = lead > 0 ? "A" : "B";
    return false;
  }
}
