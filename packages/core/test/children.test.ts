import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { odds } from "../src/analysis/index.js";
import { describeRecord, describeTable, resolveRules } from "../src/frontend/index.js";
import {
  Baralho,
  CartaBaralho,
  Game,
  Match,
  readLink,
  readSave,
  writeLink,
  writeSave,
} from "../src/index.js";
import { device, screenOf, tableOf } from "./appSupport.js";

const fixture = (name) => readFileSync(new URL(`fixtures/v3/${name}`, import.meta.url), "utf8");
const LOW = { deck: 20, ranks: "lowest" };

test.each([
  ["high", 20, "23456"],
  ["high", 36, "2345678910"],
  ["low", 20, "A2345"],
])(
  "with the ace %s, the %i lowest cards are %s, shuffled from the standard order",
  (ace, deck, ranks) => {
    const kept = ranks.match(/10|./g);
    const baralho = new Baralho(CartaBaralho.ALL.filter(({ rank }) => kept.includes(rank)));
    baralho.shuffle(7);
    const [A, B] = baralho.deal().map((hand) => hand.toArray().map(({ code }) => code));
    const game = new Game({ rules: { ace }, deck, ranks: "lowest", seed: 7 });
    expect(game.steps[0][0].hands).toEqual({ A, B });
  },
);

test("only a deck of low cards needs version 3, and its fixtures still open", () => {
  const saved = readSave(fixture("save.json"));
  expect(saved.replay).toMatchObject({ setup: { ...LOW, seed: 1 }, step: 2 });
  expect(readLink(fixture("links.txt")).replay).toEqual(saved.replay);
  expect(`${writeLink(saved.replay)}\n`).toBe(fixture("links.txt"));
  const versions = [LOW, { deck: 20, ranks: "highest" }, { ranks: "lowest" }].map(
    (options) => JSON.parse(writeSave(new Match(options).toSaved())).version,
  );
  expect(versions).toEqual([3, 2, 1]);
  expect(() => readLink("?ranks=lowest")).toThrow("deck is missing");
  expect(() => new Game({ deck: 20, ranks: "low" })).toThrow("Use one of: highest, lowest");
});

test("the odds work with low cards, and favour the side with more sixes", () => {
  const deals = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const { view } = new Match({ ...LOW, seed }).getSnapshot();
    return { view, sixes: view.piles.A.hand.filter(({ card }) => card.startsWith("6")).length };
  });
  const uneven = deals.filter(({ sixes }) => sixes !== 2);
  expect(uneven.length).toBeGreaterThan(1);
  for (const { view, sixes } of uneven) expect(odds(view).A > 0.5).toBe(sixes > 2);
});

test("a game for children asks Who won? through a reload and a rematch, and changes no later deal", () => {
  const world = device();
  const first = world.start();
  first.editForm({ rules: resolveRules("batalha"), length: "25" });
  const { id } = world.type(first, "k");
  const app = world.start();
  app.resume(id);
  expect(world.type(app, "en ").table).toMatchObject({
    setup: { ...LOW, rules: resolveRules("guerra") },
    whoWon: { isAsking: true },
  });

  for (const [key, deck] of [
    ["Enter", undefined],
    ["r", 20],
  ]) {
    const { setup, whoWon } = world.type(app, ["q", key, " "]).table;
    expect([setup.deck, setup.ranks, setup.rules.ace, whoWon.isAsking]).toEqual([
      deck,
      undefined,
      "low",
      false,
    ]);
  }
});

test("a children's save asks Who won?, and its hint marks the two ranks among the deck's", async () => {
  const world = device();
  const app = world.start();
  await app.openFile("save.json", fixture("save.json"));
  world.type(app, " ");
  const [A, B] = ["A", "B"].map((side) => tableOf(app).partial.view.laid[side].at(-1).card[0]);
  const { hintRanks } = describeTable(world.type(app, A > B ? "2" : "1").table);
  expect(hintRanks.map(({ rank }) => rank).join("")).toBe("23456");
  expect(hintRanks.find(({ playedBy }) => playedBy.includes("B")).rank).toBe(B);
});

test("a returning player's start screen has their current streak", () => {
  const world = device();
  expect(screenOf(world.start()).isReturning).toBe(false);
  for (const seed of [1, 3, 4]) world.type(world.play(seed, 0), "e");
  const { isReturning, record } = screenOf(world.start());
  expect([isReturning, describeRecord(record, "en")]).toMatchObject([
    true,
    { score: "Score 2–1", streak: "2 wins in a row" },
  ]);
});
