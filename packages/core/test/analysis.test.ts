import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  binLengths,
  mergeSimulations,
  odds,
  simulate,
  simulateInParallel,
} from "../src/analysis/index.js";
import { Kernel } from "../src/analysis/kernel/kernel.js";
import { Random } from "../src/cards/random.js";
import { describeOdds, RULE_CHOICES, resolveRules } from "../src/frontend/index.js";
import { Game, play, viewOf } from "../src/index.js";
import vectors from "./fixtures/vectors.json";
import { anyHands, anyRules, anySetup, catchInvalidInput, finished, hands } from "./support.js";

/** An endless game has no length in a simulation, so the kernel does not work one out. */
const ending = ({ reason, winner, battles }) => ({
  reason,
  winner,
  battles: reason === "endless" ? null : battles,
});

function expectSameEnding(setup, expected = finished(setup).result) {
  const kernel = new Kernel(setup.rules, setup.hands);
  kernel.play(setup.seed);
  expect(ending(kernel)).toEqual(ending(expected));
}

describe("the kernel ends games as Game does", () => {
  test("for random rules and deals", () => {
    fc.assert(
      fc.property(anySetup, (setup) => expectSameEnding(setup)),
      { numRuns: 400 },
    );
  });

  test("for each of the 504 combinations of rules", () => {
    const { preset: _, ...choices } = RULE_CHOICES;
    const combinations = Object.entries(choices).reduce(
      (all, [key, values]) =>
        all.flatMap((rules) => values.map((value) => ({ ...rules, [key]: value }))),
      [{}],
    );
    const deals = fc.sample(anyHands, combinations.length);
    expect(combinations).toHaveLength(504);
    for (const [seed, rules] of combinations.entries()) {
      expectSameEnding({ rules: resolveRules({ ...rules, maxBattles: 300 }), seed });
      expectSameEnding({
        rules: resolveRules({ ...rules, maxBattles: 300 }),
        seed,
        hands: deals[seed],
      });
    }
  });

  test("when play switches between the fast loop and the general one", () => {
    fc.assert(
      fc.property(anySetup, (setup) => {
        const rules = resolveRules({
          preset: "classic",
          faceDown: setup.rules.faceDown,
          shortTie: "last-card",
        });
        expectSameEnding({ ...setup, rules });
      }),
      { numRuns: 300 },
    );
  });

  test("for a battle limit that is reached inside a cycle", () => {
    for (const maxBattles of [1248, 1249, 3001]) {
      expectSameEnding({ rules: resolveRules({ pickup: "a-first", maxBattles }), seed: 18 });
      expectSameEnding({
        rules: resolveRules({ maxBattles }),
        seed: 0,
        hands: hands("6C 4H", "3D 5S 2C"),
      });
    }
  });

  test("for the vectors", () => {
    for (const { ended, ...setup } of vectors.games) expectSameEnding(setup, ended);
  });
});

describe("simulate", () => {
  test("counts what Game plays", () => {
    const results = Array.from({ length: 10 }, (_, at) => finished({ seed: 30 + at }).result);
    const lengths = results.map(({ battles }) => battles).sort((x, y) => x - y);
    const total = lengths.reduce((sum, battles) => sum + battles);
    const result = simulate({ firstSeed: 30, games: 10 });
    expect(result.wins.A).toBe(results.filter(({ winner }) => winner === "A").length);
    expect(result.battles).toEqual({
      total,
      mean: total / 10,
      median: lengths[4],
      p90: lengths[8],
      p99: lengths[9],
    });
    expect(result.shortest).toEqual({ seed: 36, battles: 41 });
  });

  test("has no lengths when every game is endless, and reports when all games are the same", () => {
    expect(simulate({ hands: hands("6C 4H", "3D 5S 2C"), games: 1e9 })).toMatchObject({
      allAlike: true,
      endless: 1e9,
      battles: { total: 0, mean: null, median: null, p90: null, p99: null },
      longest: null,
      histogram: [],
    });
  });

  test("adjacent ranges merge exactly, in either order", () => {
    const size = fc.integer({ min: 1, max: 20 });
    fc.assert(
      fc.property(anyRules, size, size, (rules, first, second) => {
        const merged = mergeSimulations(
          simulate({ rules, firstSeed: first, games: second }),
          simulate({ rules, games: first }),
        );
        expect(JSON.stringify(merged)).toBe(
          JSON.stringify(simulate({ rules, games: first + second })),
        );
      }),
      { numRuns: 40 },
    );
    for (const other of [{ firstSeed: 3 }, { firstSeed: 2, rules: "batalha" }]) {
      expect(
        catchInvalidInput(() =>
          mergeSimulations(simulate({ games: 2 }), simulate({ ...other, games: 2 })),
        ).problem,
      ).toBe("not-adjacent");
    }
  });

  test.each([
    [{ games: 0 }, "games"],
    [{ games: 2, firstSeed: 2 ** 32 - 1 }, "games"],
    [{ games: 1, firstSeed: -1 }, "firstSeed"],
    [{ games: 1, seed: 1 }, "options"],
  ])("rejects %j", (options, field) => {
    expect(catchInvalidInput(() => simulate(options)).field).toBe(field);
  });

  test("bins hold every game that ended", () => {
    const results = [simulate({ games: 500 }), simulate({ games: 300, rules: { maxBattles: 50 } })];
    const bins = binLengths(results, 12);
    expect(bins.length).toBeLessThanOrEqual(12);
    expect([0, 1].map((at) => bins.reduce((sum, { games }) => sum + games[at], 0))).toEqual([
      500, 300,
    ]);
  });
});

describe("in parallel", () => {
  /** Answers out of order, as real workers do. */
  const worker = (delay) => async (options) => {
    for (let turn = 0; turn < delay; turn++) await null;
    return simulate(options);
  };

  test.each([1, 3, 7])(
    "%i workers give the same result, and report only unbroken ranges",
    async (workers) => {
      let started = 0;
      const onProgress = (soFar) =>
        expect(soFar).toEqual(simulate({ firstSeed: 5, games: soFar.games }));
      const result = await simulateInParallel(
        { firstSeed: 5, games: 150 },
        { workers, start: () => worker(40 - 6 * started++), onProgress },
      );
      expect(result).toEqual(simulate({ firstSeed: 5, games: 150 }));
    },
  );

  test("a worker that dies fails the run", async () => {
    const runners = [worker(1), () => Promise.reject(new Error("died"))];
    await expect(
      simulateInParallel({ games: 99 }, { workers: 2, start: () => runners.pop() }),
    ).rejects.toThrow("died");
  });
});

describe("odds", () => {
  test.each([null, 50])(
    "agree with games played from the position, with a limit of %s",
    (maxBattles) => {
      const game = new Game({ seed: 36, rules: { maxBattles } });
      for (let step = 0; step < 12; step++) game.step();
      const view = viewOf(game.steps);
      const { shuffle } = new Random(99);
      const rules = { maxBattles: maxBattles && maxBattles - view.battle };
      const cardsOf = ({ hand, prisoners }) => [...shuffle(hand), ...shuffle(prisoners)];
      const { A, B } = game.inspect();
      let wins = 0;
      for (let games = 0; games < 3000; games++) {
        const kernel = new Kernel(resolveRules(rules), { A: cardsOf(A), B: cardsOf(B) });
        kernel.play(0);
        if (kernel.winner === "A") wins++;
      }
      const share = wins / 3000;
      const standardError = Math.sqrt(share * (1 - share) * (1 / 2000 + 1 / 3000));
      expect(Math.abs(odds(view).A - share)).toBeLessThanOrEqual(3 * standardError);
    },
  );

  test.each(["guerra", "batalha"])(
    "in %s, play newly won cards only after the rest of the hand",
    (preset) => {
      // A wins the first battle with a king, and must lose the last with the 2 that is still in hand.
      const game = new Game({
        hands: hands("KC 2C", "QD 5D 6D"),
        rules: { preset, maxBattles: 2 },
      });
      game.step();
      const view = viewOf(game.steps);
      expect(odds(view)).toEqual({ A: 0, B: 1, noWinner: 0 });
      expect(describeOdds({ odds: odds(view), view })).toBe("Odds: A under 1% · B over 99%");
    },
  );

  test("are the same whether won cards are prisoners or go under the hand", () => {
    const [captured, under] = ["prisoners", "bottom"].map(
      (winnings) => finished({ seed: 36, rules: { winnings } }).steps,
    );
    for (const step of [5, 26, 27, 30, 38])
      expect(odds(viewOf(under.slice(0, step + 1)))).toEqual(
        odds(viewOf(captured.slice(0, step + 1))),
      );
  });

  test("ignore the real order of the cards, and are null in a tie or after the end", () => {
    const at = (a, b) =>
      odds(viewOf(new Game({ hands: hands(a, b), rules: { maxBattles: 1 } }).steps));
    expect(at("KC 2C", "5D 6D")).toEqual(at("2C KC", "6D 5D"));
    expect(at("KC 2C", "5D 6D").A).toBeCloseTo(0.5, 1);
    const { steps } = finished({ seed: 15 });
    expect([odds(viewOf(steps.slice(0, 2))), odds(viewOf(steps))]).toEqual([null, null]);
  });
});

test("the longest of all deals takes 5,401 battles, in the kernel and in the game", () => {
  const seed = 4_114_661_704;
  expect(simulate({ firstSeed: seed, games: 1 }).longest).toEqual({ seed, battles: 5401 });
  expect([...play({ seed })].at(-1)).toMatchObject({ reason: "out-of-cards", battles: 5401 });
});
