import { Baralho } from "../cards/baralho.js";
import { type CardCode, CartaBaralho, toCodes } from "../cards/cartaBaralho.js";
import { Random } from "../cards/random.js";
import { checkKeys, invalidInput } from "../checks.js";
import { GameOverError } from "../errors.js";
import * as english from "../text/en/errors.js";
import type { EndReason, GameEnded, GameEvent, Step } from "./events.js";
import { Jogador, type Piles } from "./jogador.js";
import { checkNames } from "./names.js";
import { inPickupOrder } from "./pickup.js";
import { PositionLog } from "./positionLog.js";
import { BATTLE_CEILING, repeatsAreEndless } from "./rules.js";
import { resolveSetup, SETUP_KEYS, type Setup, type SetupOptions } from "./setup.js";
import { type BySide, bySide, opponentOf, SIDES, type Side, sideAhead } from "./sides.js";

/** What a {@link Game} starts from. Any part may be left out. */
export interface GameOptions extends SetupOptions {
  /** The players' names, which must differ. The defaults are `A` and `B`. */
  readonly names?: Partial<BySide<string>> | undefined;
}

/**
 * One game of War: the rules, played on the six stacks of two {@link Jogador} objects. It has no
 * listeners and no clock. Each call plays one step and returns what happened.
 *
 * @example
 * ```ts
 * const game = new Game({ rules: "batalha", seed: 15 });
 * while (!game.isOver) console.log(game.step());
 * ```
 */
export class Game {
  readonly #setup: Setup;
  readonly #random: Random;
  readonly #players: BySide<Jogador>;
  readonly #positions: PositionLog | undefined;
  readonly #steps: Step[] = [];
  #stepsCopy: readonly Step[] = [];
  #events: GameEvent[] = [];
  #battle = 0;
  #result: GameEnded | null = null;

  /**
   * Checks the options and deals.
   * @param baralho - A standard deck to deal from, so that one can serve many games.
   * @throws {@link InvalidInputError} if an option is unknown or its value is rejected.
   */
  constructor(options: GameOptions = {}, baralho: Baralho = new Baralho()) {
    checkKeys(options, [...SETUP_KEYS, "names"], { code: "invalid-option", field: "options" });
    const names = checkNames(options.names);
    this.#setup = resolveSetup(options);
    const { rules, seed } = this.#setup;
    this.#random = new Random(seed);

    const dealt = this.#deal(baralho);
    this.#players = bySide((side) => new Jogador(names[side], dealt[side]));
    this.#positions = repeatsAreEndless(rules) ? new PositionLog() : undefined;
    this.#positions?.record(this.#players, 0);

    const hands = bySide((side) => toCodes(dealt[side]));
    this.#emit({ type: "game-started", rules, seed, names, hands });
    this.#finishStep();
  }

  /** The rules, the deal number and any hands or deck: all it takes to play this game again. */
  get setup(): Setup {
    return this.#setup;
  }

  /** A frozen list of the steps played so far. Step 0 is the deal. */
  get steps(): readonly Step[] {
    if (this.#stepsCopy.length < this.#steps.length) {
      this.#stepsCopy = Object.freeze(this.#steps.slice());
    }
    return this.#stepsCopy;
  }

  /** Whether the game has ended. */
  get isOver(): boolean {
    return this.#result !== null;
  }

  /** How the game ended, or null while it goes on. */
  get result(): GameEnded | null {
    return this.#result;
  }

  /** What the six stacks hold right now, top first. */
  inspect(): BySide<Piles<CardCode>> {
    return bySide((side) => {
      const { hand, prisoners, combat } = this.#players[side].inspect();
      return { hand: toCodes(hand), prisoners: toCodes(prisoners), combat: toCodes(combat) };
    });
  }

  /**
   * Plays one step, in which each side lays a card face up, and returns its events.
   * @throws {@link GameOverError} if the game has ended.
   */
  step(): Step {
    this.#throwIfOver();
    const tieIsPending = this.#held() > 0;
    if (tieIsPending) this.#layFaceDownCards();
    else this.#emit({ type: "battle-started", battle: ++this.#battle });

    const { ace } = this.#setup.rules;
    const winner = sideAhead(bySide((side) => this.#lay(side, { faceUp: true }).strength(ace)));
    if (winner) this.#award(winner, { forfeit: false });
    else this.#tie();
    return this.#finishStep();
  }

  /**
   * Ends the game now, even in a tie. The higher total wins.
   * @throws {@link GameOverError} if the game has ended.
   */
  stop(): Step {
    this.#throwIfOver();
    this.#end("stopped", sideAhead(this.#totals()));
    return this.#finishStep();
  }

  #deal(baralho: Baralho): BySide<Iterable<CartaBaralho>> {
    const { hands, deck = 52, ranks, rules } = this.#setup;
    if (hands) return bySide((side) => hands[side].map((code) => CartaBaralho.parse(code)));
    if (!baralho.isStandard)
      throw invalidInput("invalid-deal", { problem: "other-cards" }, english.otherCards);
    baralho.refill(deck, rules.ace, ranks);
    baralho.shuffle(this.#random.shuffle);
    const [A, B] = baralho.deal();
    return { A, B };
  }

  #lay(side: Side, { faceUp }: { faceUp: boolean }): CartaBaralho {
    const player = this.#players[side];
    const shuffles = this.#setup.rules.winnings === "shuffled-prisoners";
    if (player.recyclePrisoners(shuffles ? this.#random.shuffle : undefined)) {
      this.#emit({ type: "prisoners-recycled", side, hand: toCodes(player.inspect().hand) });
    }
    const card = player.layCard();
    this.#emit({ type: "card-played", side, card: card.code, faceUp });
    return card;
  }

  #layFaceDownCards(): void {
    for (const side of SIDES) {
      // One card is always kept back, to be played face up.
      const count = Math.min(this.#setup.rules.faceDown, this.#players[side].cardsLeft - 1);
      for (let laid = 0; laid < count; laid++) this.#lay(side, { faceUp: false });
    }
  }

  #tie(): void {
    this.#emit({ type: "battle-tied", battle: this.#battle, held: this.#held() });
    const { faceDown, shortTie } = this.#setup.rules;
    const needed = shortTie === "last-card" ? 1 : faceDown + 1;
    const cardsLeft = bySide((side) => this.#players[side].cardsLeft);
    if (cardsLeft.A >= needed && cardsLeft.B >= needed) return;

    const stronger = sideAhead(cardsLeft);
    if (stronger === null || shortTie === "draw") this.#end("out-of-cards", null);
    else this.#forfeit(opponentOf(stronger));
  }

  #forfeit(loser: Side): void {
    while (this.#players[loser].cardsLeft > 0) this.#lay(loser, { faceUp: false });
    this.#award(opponentOf(loser), { forfeit: true });
  }

  #award(winner: Side, { forfeit }: { forfeit: boolean }): void {
    const { rules } = this.#setup;
    const popped = bySide((side) => this.#players[side].releaseCombat());
    const won = inPickupOrder(popped, winner, rules, this.#random.shuffle);
    this.#players[winner].takeWinnings(won, rules.winnings);
    this.#emit({
      type: "battle-won",
      battle: this.#battle,
      winner,
      cards: toCodes(won),
      forfeit,
      totals: this.#totals(),
    });
    this.#endIfDecided();
  }

  /** The order matters: the first reason that holds is the one reported. */
  #endIfDecided(): void {
    const totals = this.#totals();
    const cycleLength = this.#positions?.record(this.#players, this.#battle);
    const { maxBattles } = this.#setup.rules;
    if (totals.A === 0 || totals.B === 0) this.#end("out-of-cards", sideAhead(totals));
    else if (cycleLength !== undefined) this.#end("endless", null, { period: cycleLength });
    else if (this.#battle === maxBattles) this.#end("battle-limit", sideAhead(totals));
    else if (this.#battle === BATTLE_CEILING) this.#end("endless", null, { period: null });
  }

  #end(reason: EndReason, winner: Side | null, cycle?: Pick<GameEnded, "period">): void {
    const totals = this.#totals();
    this.#result = { type: "game-ended", reason, winner, battles: this.#battle, totals, ...cycle };
    this.#emit(this.#result);
  }

  #held(): number {
    return this.#players.A.cardsInCombat + this.#players.B.cardsInCombat;
  }

  #totals(): BySide<number> {
    return bySide((side) => this.#players[side].total);
  }

  #throwIfOver(): void {
    if (this.isOver) throw new GameOverError(this.#battle);
  }

  #emit(event: GameEvent): void {
    this.#events.push(Object.freeze(event));
  }

  #finishStep(): Step {
    const step = Object.freeze(this.#events.slice());
    this.#events = [];
    this.#steps.push(step);
    return step;
  }
}
