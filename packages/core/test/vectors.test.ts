import { expect, test } from "vitest";
import { simulate } from "../src/analysis/index.js";
import { Random } from "../src/cards/random.js";
import { Game } from "../src/index.js";
import more from "./fixtures/more-vectors.json";
import vectors from "./fixtures/vectors.json";
import { finished } from "./support.js";

test.each(vectors.random)("the generator's first numbers for seed $seed", ({ seed, next }) => {
  const random = new Random(seed);
  expect(next.map(() => random.next())).toEqual(next);
});

test("the generator draws again when a number would favour some results", () => {
  // With this limit a quarter of all draws are rejected; without that, half the results would be
  // multiples of 3.
  const random = new Random(1);
  const draws = Array.from({ length: 3000 }, () => random.below(3 * 2 ** 30));
  expect(draws.filter((draw) => draw % 3 === 0).length / 3000).toBeCloseTo(1 / 3, 1);
});

test.each([...vectors.deals, ...more.deals])(
  "the hands of deal $seed, deck $deck",
  ({ rules, seed, deck, hands }) => {
    expect(new Game({ rules, seed, deck }).steps[0][0].hands).toEqual(hands);
  },
);

test.each([...vectors.games, ...more.games])(
  "game %#, deal $seed",
  ({ rules, seed, deck, lastStep, ended }) => {
    const { steps } = finished({ rules, seed, deck });
    expect(steps.length - 1).toBe(lastStep);
    expect(steps.at(-1).at(-1)).toStrictEqual(ended);
  },
);

test.each([...vectors.transcripts, ...more.transcripts])(
  "$name",
  ({ rules, seed, deck, hands, stopAfterStep, steps }) => {
    const game = new Game({ rules, seed, deck, hands });
    while (!game.isOver) {
      if (game.steps.length - 1 === stopAfterStep) game.stop();
      else game.step();
    }
    expect(JSON.stringify(game.steps)).toBe(JSON.stringify(steps));
  },
);

test.each(more.games)(
  "the simulator agrees on deal $seed of deck $deck",
  ({ rules, seed, deck, ended }) => {
    const { wins, endless, longest } = simulate({ rules, deck, firstSeed: seed, games: 1 });
    expect(wins).toEqual({ A: Number(ended.winner === "A"), B: Number(ended.winner === "B") });
    expect(endless ? "endless" : longest.battles).toBe(
      ended.reason === "endless" ? "endless" : ended.battles,
    );
  },
);
