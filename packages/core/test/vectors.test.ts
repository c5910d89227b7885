import { expect, test } from "vitest";
import { Random } from "../src/cards/random.js";
import { Game } from "../src/index.js";
import vectors from "./fixtures/vectors.json";
import { finished } from "./support.js";

test.each(vectors.random)("the generator's first numbers for seed $seed", ({ seed, next }) => {
  const random = new Random(seed);
  expect(next.map(() => random.next())).toEqual(next);
});

test("the generator draws again when a number would favour some results", () => {
  // With this limit a quarter of all draws are rejected; kept, multiples of 3 would be half.
  const random = new Random(1);
  const draws = Array.from({ length: 3000 }, () => random.below(3 * 2 ** 30));
  expect(draws.filter((draw) => draw % 3 === 0).length / 3000).toBeCloseTo(1 / 3, 1);
});

test.each(vectors.deals)("the hands of deal $seed", ({ seed, hands }) => {
  expect(new Game({ seed }).steps[0][0].hands).toEqual(hands);
});

test.each(vectors.games)("game %#, deal $seed", ({ rules, seed, lastStep, ended }) => {
  const { steps } = finished({ rules, seed });
  expect(steps.length - 1).toBe(lastStep);
  expect(steps.at(-1).at(-1)).toStrictEqual(ended);
});

test.each(vectors.transcripts)("$name", ({ rules, seed, hands, stopAfterStep, steps }) => {
  const game = new Game({ rules, seed, hands });
  while (!game.isOver) {
    if (game.steps.length - 1 === stopAfterStep) game.stop();
    else game.step();
  }
  expect(JSON.stringify(game.steps)).toBe(JSON.stringify(steps));
});
