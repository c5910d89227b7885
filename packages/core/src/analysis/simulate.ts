import { checkSeed, SEED_RANGE } from "../cards/random.js";
import { checkInteger, checkKeys } from "../checks.js";
import { type Rules, resolveRules, shufflesInPlay } from "../game/rules.js";
import { checkHandsOrDeck, type Hands, type SetupOptions } from "../game/setup.js";
import { Kernel } from "./kernel/kernel.js";
import { type RecordDeal, type Simulation, summarizeLengths } from "./simulation.js";

/** Which games to simulate. */
export interface SimulationOptions extends Omit<SetupOptions, "seed"> {
  /** The first deal number. The default is 0. */
  readonly firstSeed?: number | undefined;
  /** How many consecutive deals. The range may not pass the last deal number. */
  readonly games: number;
}

export interface CheckedOptions {
  readonly rules: Rules;
  readonly hands?: Hands;
  readonly deck?: number;
  readonly firstSeed: number;
  readonly games: number;
}

export function checkSimulation(options: SimulationOptions): CheckedOptions {
  const code = "invalid-option";
  checkKeys(options, ["rules", "hands", "deck", "firstSeed", "games"], { code, field: "options" });
  const firstSeed = checkSeed(options.firstSeed ?? 0, "firstSeed");
  const most = SEED_RANGE.max - firstSeed + 1;
  return {
    rules: resolveRules(options.rules),
    ...checkHandsOrDeck(options),
    firstSeed,
    games: checkInteger(options.games, { min: 1, max: most }, { code, field: "games" }),
  };
}

/**
 * Plays consecutive deal numbers to their ends, on this thread, and counts the results.
 * @throws `InvalidInputError` if an option is unknown or its value is rejected.
 *
 * @example
 * ```ts
 * simulate({ rules: "batalha", games: 100_000 }).battles.median;
 * ```
 */
export function simulate(options: SimulationOptions): Simulation {
  const checked = checkSimulation(options);
  const { rules, hands, deck, firstSeed, games } = checked;
  const allAlike = hands !== undefined && !shufflesInPlay(rules);
  const kernel = new Kernel(rules, hands, deck);
  const tally = new Tally(allAlike ? games : 1);
  for (let played = 0; played < (allAlike ? 1 : games); played++) {
    kernel.play(firstSeed + played);
    tally.add(kernel, firstSeed + played);
  }
  return { ...checked, ...(allAlike && { allAlike }), ...tally.figures() };
}

class Tally {
  /** How many games each played game counts for. */
  readonly #weight: number;
  readonly #gamesByLength: number[] = [];
  readonly #wins = { A: 0, B: 0 };
  #draws = 0;
  #endless = 0;
  #longest: RecordDeal | null = null;
  #shortest: RecordDeal | null = null;

  constructor(weight: number) {
    this.#weight = weight;
  }

  add({ reason, winner, battles }: Kernel, seed: number): void {
    const weight = this.#weight;
    if (reason === "endless") {
      this.#endless += weight;
      return;
    }
    if (winner === null) this.#draws += weight;
    else if (winner === "A") this.#wins.A += weight;
    else this.#wins.B += weight;
    while (this.#gamesByLength.length <= battles) this.#gamesByLength.push(0);
    this.#gamesByLength[battles] = (this.#gamesByLength[battles] ?? 0) + weight;
    if (!this.#longest || battles > this.#longest.battles) this.#longest = { seed, battles };
    if (!this.#shortest || battles < this.#shortest.battles) this.#shortest = { seed, battles };
  }

  figures(): Omit<Simulation, keyof CheckedOptions> {
    const histogram: [number, number][] = [];
    for (let battles = 1; battles <= (this.#longest?.battles ?? 0); battles++) {
      const games = this.#gamesByLength[battles];
      if (games) histogram.push([battles, games]);
    }
    return {
      wins: this.#wins,
      draws: this.#draws,
      endless: this.#endless,
      battles: summarizeLengths(histogram),
      longest: this.#longest,
      shortest: this.#shortest,
      histogram,
    };
  }
}
