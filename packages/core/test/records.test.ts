import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeRecord, describeScore } from "../src/frontend/index.js";
import { Match, readSave } from "../src/index.js";
import { device, screenOf, tableOf } from "./appSupport.js";

/** Deals that each side wins within 50 battles. Only the first of each has a double war. */
const A_WINS = [3, 4, 7, 8];
const B_WINS = [1, 2, 5, 9, 12];
const names = { A: "Ana", B: "Bia" };
const ANA_AND_BIA = { opponent: "person", nameA: "Ana", nameB: "Bia" };
const ALONE = { opponent: "computer", nameA: "Ana" };

function deal(world, seed, form = ANA_AND_BIA) {
  const app = world.start();
  app.editForm({ ...form, seed: String(seed) });
  world.type(app, ["Enter"]);
  return app;
}

function finish(app) {
  screenOf(app).match.skipTo("end");
  return app;
}

function scoreAt(app) {
  const { A, B } = tableOf(app).score;
  return `${A}–${B}`;
}

const nextScore = (world, form) => scoreAt(deal(world, 99, form));

test("two games that overlap both count", () => {
  const world = device();
  world.type(deal(world, B_WINS[0]), " q");
  const app = finish(deal(world, A_WINS[0]));
  world.type(app, "qc");
  expect([scoreAt(app), scoreAt(finish(app))]).toEqual(["1–0", "1–1"]);
});

test("looking at a link leaves the score alone", () => {
  const world = device();
  const app = [A_WINS[0], A_WINS[1], B_WINS[0]]
    .map((seed) => finish(deal(world, seed, ALONE)))
    .at(-1);
  app.openLink("?seed=15&step=3");
  expect(scoreAt(app)).toBe("2–1");
  app.showStart();
  app.deal();
  expect(scoreAt(app)).toBe("2–1");
});

test("a link does not count, finished or played to its end, and its rematch does", () => {
  const world = device();
  world.follow("?seed=36&battles=1&step=1");
  const app = finish(world.follow("?seed=36"));
  expect(describeScore(tableOf(app)).remark).toContain("from a link doesn't count");
  expect(nextScore(world, { opponent: "computer" })).toBe("0–0");
  const { A, B, draws } = world.type(app, "ne").table.score;
  expect(A + B + draws).toBe(1);
});

test("games against others leave a pair's score alone", () => {
  const world = device();
  for (const seed of [A_WINS[0], B_WINS[0]]) finish(deal(world, seed));
  for (const seed of B_WINS) finish(deal(world, seed, ALONE));
  expect([nextScore(world), nextScore(world, ALONE)]).toEqual(["1–1", "0–5"]);
});

test("two tabs count two different games twice, and one game once", () => {
  const world = device();
  for (const app of [deal(world, A_WINS[0]), deal(world, B_WINS[0])]) finish(app);
  expect(nextScore(world)).toBe("1–1");

  const tabs = [deal(world, A_WINS[1]), world.start(), world.start()];
  world.type(tabs[0], " ");
  for (const tab of tabs.slice(1)) tab.resume(screenOf(tabs[0]).id);
  world.type(tabs[2], " ");
  for (const tab of tabs.slice(0, 2)) expect(scoreAt(finish(tab))).toBe("2–1");
  const reloaded = world.start();
  reloaded.resume(screenOf(tabs[2]).id);
  expect([scoreAt(finish(reloaded)), nextScore(world)]).toEqual(["2–1", "2–1"]);
});

test("each person keeps their wins in the other seat, and in any letter case", () => {
  const world = device();
  for (const seed of A_WINS.slice(0, 2)) finish(deal(world, seed));
  const app = finish(deal(world, B_WINS[1], { ...ANA_AND_BIA, nameA: "BIA", nameB: "ana" }));
  expect([scoreAt(app), tableOf(app).record.streak]).toMatchObject(["0–3", { side: "B", wins: 3 }]);
  expect(nextScore(world)).toBe("3–0");
});

test("the same deal counts once, however it is dealt again", () => {
  const world = device();
  const apps = [1, 2, 3].map(() => finish(deal(world, 36, ALONE)));
  expect(apps.map(scoreAt)).toEqual(["0–1", "0–1", "0–1"]);
  expect(apps.map((app) => tableOf(app).replayed)).toEqual([false, true, true]);
  expect(world.type(apps[0], "re").table.score.B).toBe(1);
});

test("practice games keep their own score, and stay out of the record", () => {
  const world = device();
  finish(deal(world, A_WINS[0]));
  const app = world.start();
  app.open({ seed: 36, players: names, score: { A: 0, B: 4, draws: 0 } }, { practice: true });
  expect([scoreAt(finish(app)), nextScore(world)]).toEqual(["0–5", "1–0"]);
});

test("a save carries the record's score to another device, and counts its game once", async () => {
  const [here, there] = [device(), device()];
  const first = deal(here, A_WINS[0]);
  finish(deal(here, B_WINS[0]));
  const save = finish(first).exportSave();
  expect(new Match(readSave(save)).getSnapshot().score).toEqual({ A: 1, B: 1, draws: 0 });
  for (const world of [here, there, there]) {
    await world.start().openFile("game.json", save);
    expect(nextScore(world)).toBe("1–1");
  }
});

test("a reset record stays reset, whatever older games are opened", async () => {
  const world = device();
  finish(deal(world, A_WINS[0]));
  const older = deal(world, A_WINS[1]);
  world.type(older, " ");
  const save = older.exportSave();

  const app = world.start();
  expect(describeRecord(screenOf(app).record, "en")).toEqual({
    names,
    score: "Score 1–0",
    bests: ["Longest war: 2 ties"],
  });
  app.resetRecord();
  expect(screenOf(app).record).toBeNull();
  await app.openFile("older.json", save);
  expect([scoreAt(app), nextScore(world), scoreAt(finish(older))]).toEqual(["0–0", "0–0", "1–0"]);
});

test("a result reports a streak of two or more wins, and a new best only once", () => {
  const world = device();
  const seeds = [A_WINS[1], A_WINS[0], B_WINS[0], B_WINS[1], B_WINS[2]];
  const told = seeds.map((seed) => describeScore(tableOf(finish(deal(world, seed))), { names }));
  expect(told.map(({ streak, remark }) => [streak, remark])).toEqual([
    [null, null],
    ["2 wins in a row for Ana", "A new best streak! The longest war yet: 2 ties!"],
    [null, null],
    ["2 wins in a row for Bia", null],
    ["3 wins in a row for Bia", "A new best streak!"],
  ]);
  const draw = deal(world, 36);
  screenOf(draw).match.stop();
  expect(tableOf(draw).record).toMatchObject({
    score: { draws: 1 },
    streak: null,
    bestStreak: { wins: 3 },
  });
});

test("a result that cannot be stored shows at once, and is stored when it can be", () => {
  const world = device();
  world.isFull = true;
  const app = finish(deal(world, A_WINS[0]));
  world.isFull = false;
  finish(deal(world, B_WINS[0]));
  expect([scoreAt(app), app.close(), nextScore(world)]).toEqual(["1–0", null, "1–1"]);
});

test("a result that is waiting to be stored stays the same after going back or playing again", () => {
  const world = device();
  world.isFull = true;
  const app = finish(deal(world, A_WINS[0]));
  for (const key of ["Home", "n"])
    expect(world.type(app, [key]).table.score).toEqual({ A: 1, B: 0, draws: 0 });
  world.isFull = false;
  expect([app.close(), nextScore(world)]).toEqual([null, "1–0"]);
});

test("a match that has left the table no longer counts", () => {
  const world = device();
  const app = deal(world, A_WINS[0]);
  const { match } = screenOf(app);
  app.showStart();
  match.skipTo("end");
  expect(nextScore(world)).toBe("0–0");
});

test("version 1 records load with no data lost", () => {
  const records = readFileSync(new URL("fixtures/v1/records.json", import.meta.url));
  const world = device({ records });
  const app = deal(world, B_WINS[2]);
  expect(tableOf(app)).toMatchObject({
    replayed: true,
    record: {
      score: { A: 2, B: 3, draws: 0 },
      streak: { side: "B", wins: 3 },
      bestStreak: { side: "B", wins: 3 },
      longestWar: { ties: 2 },
    },
  });
});
