import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeRecord, describeScore, exampleMenu } from "../src/frontend/index.js";
import { Match, readDeal, readSave, writeSave } from "../src/index.js";
import { device, noticesOf, screenOf, tableOf } from "./appSupport.js";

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

test("unattended games keep their own score, and stay out of the record", () => {
  const world = device();
  finish(deal(world, A_WINS[0]));
  const app = world.start();
  app.open({ seed: 36, players: names, score: { A: 0, B: 4, draws: 0 } }, { unattended: true });
  expect([scoreAt(finish(app)), nextScore(world)]).toEqual(["0–5", "1–0"]);
});

const saveAt = (A, B) =>
  writeSave(new Match({ seed: 36, players: names, score: { A, B, draws: 0 } }).toSaved());

function deviceAfter(...seeds) {
  const world = device();
  for (const seed of seeds) finish(deal(world, seed));
  return world;
}

test("a friend's save shows its own score, and neither it nor its rematches change the record", async () => {
  const world = deviceAfter(A_WINS[0], A_WINS[1], B_WINS[0]);
  const app = world.start();
  await app.openFile("friend.json", saveAt(1, 3));
  expect(describeScore(tableOf(app)).score).toBe("Score in this saved game: 1–3");
  const { id } = world.type(finish(app), "n");
  expect(screenOf(world.start()).games.map((game) => game.id)).toEqual([id]);

  const reloaded = world.start();
  reloaded.resume(id);
  expect(scoreAt(reloaded)).toBe("1–4");
  const { A, B, draws } = tableOf(finish(reloaded)).score;
  expect([A + B + draws, nextScore(world)]).toEqual([6, "2–1"]);
});

test("a save does not start a record on a device that has none", async () => {
  const world = device();
  await world.start().openFile("friend.json", saveAt(1, 3));
  expect([nextScore(world), world.texts.has("records")]).toEqual(["0–0", false]);
});

test("a download carries the score on the table, and keeps it on a device with another record", async () => {
  const here = deviceAfter(A_WINS[0], B_WINS[0]);
  const there = deviceAfter(...B_WINS.slice(0, 3));
  const file = { text: deal(here, 36).exportSave(), read: () => file.text };
  file.write = (text) => Object.assign(file, { text });
  const terminal = there.start({ file });
  terminal.resume("file");
  there.type(terminal, " ");
  expect(readSave(file.text)).toMatchObject({ replay: { step: 1 }, score: { A: 1, B: 1 } });

  const page = here.start();
  await page.openFile("game.json", file.text);
  expect([scoreAt(page), nextScore(here), nextScore(there)]).toEqual(["1–1", "1–1", "0–3"]);
});

test("a finished game's download has the score on the table, whether it counted or not", () => {
  const world = deviceAfter(B_WINS[0]);
  const linked = world.start();
  linked.openLink("?seed=36");
  for (const app of [finish(deal(world, A_WINS[0])), finish(linked)])
    expect(new Match(readSave(app.exportSave())).getSnapshot().score).toEqual(tableOf(app).score);
});

test.each([
  ["an example", (form) => exampleMenu(form, "en").choices[0].value],
  ["typed hands", () => ({ hands: readDeal("A: 7C 10D KS\nB: 7S 10H 2D") })],
])("%s does not count, and after a reload its rematch does, with the usual rules", (_, choose) => {
  const world = device();
  const first = world.start();
  first.editForm({ length: "25" });
  first.editForm(choose(first.form));
  first.deal();
  const app = world.start();
  app.resume(screenOf(first).id);
  expect(describeScore(tableOf(finish(app)))).toMatchObject({
    score: "Score 0–0",
    remark: "A game with chosen cards doesn't count in the score",
  });
  expect(world.type(app, "ne").table.setup).toMatchObject({ rules: { maxBattles: 25 } });
  const { A, B, draws } = screenOf(world.start()).record.score;
  expect(A + B + draws).toBe(1);
});

test("a game that is stopped before any card is played does not count, or end a streak", () => {
  const world = deviceAfter(A_WINS[0], A_WINS[1]);
  const app = deal(world, A_WINS[2]);
  screenOf(app).match.stop();
  expect(describeScore(tableOf(app))).toMatchObject({
    score: "Score 2–0",
    remark: "No card was played, so this game doesn't count",
  });
  expect(tableOf(finish(deal(world, A_WINS[2]))).record.streak.wins).toBe(3);
});

test("the computer's streak does not replace the person's best", () => {
  const world = device();
  const apps = [...A_WINS.slice(0, 2), ...B_WINS].map((seed) => finish(deal(world, seed, ALONE)));
  expect(describeScore(tableOf(apps.at(-1))).remark).toBeNull();
  expect(describeRecord(screenOf(world.start()).record, "en").bests[0]).toBe("Best streak: Ana, 2");
});

test.each(["onEvent", "subscribe"])("a listener of %s that plays on loses no result", (kind) => {
  const world = device();
  const app = deal(world, A_WINS[0]);
  const { match } = screenOf(app);
  let hasActed = false;
  match[kind](() => {
    if (hasActed || match.getSnapshot().step === 0) return;
    hasActed = true;
    match.skipTo("end");
    match.playAgain();
  });
  match.advance();
  expect(tableOf(app)).toMatchObject({ step: 0, score: { A: 1, B: 0, draws: 0 } });
});

test("damaged records can be reset, and their text is kept", () => {
  const world = deviceAfter(A_WINS[0]);
  const damaged = world.texts.get("records").slice(0, 90);
  world.texts.set("records", damaged);
  const app = world.start();
  expect([noticesOf(app), screenOf(app).record.score.A]).toEqual([["unreadable records"], 0]);
  world.isFull = true;
  app.resetRecord();
  expect(world.texts.get("records")).toBe(damaged);

  world.isFull = false;
  app.resetRecord();
  const { notices, screen } = app.getSnapshot();
  expect([notices, screen.record]).toMatchObject([[{ kind: "records-copied" }], null]);
  expect(world.texts.get(notices[0].name)).toBe(damaged);
  finish(deal(world, B_WINS[0]));
  expect(nextScore(world)).toBe("0–1");
});

test("a reset record stays reset, and an older save opens with its own score", async () => {
  const world = device();
  finish(deal(world, A_WINS[0]));
  const older = deal(world, A_WINS[1]);
  world.type(older, " ");
  const save = older.exportSave();

  const app = world.start();
  expect(describeRecord(screenOf(app).record, "en")).toEqual({
    names,
    score: "Score 1–0",
    streak: null,
    bests: ["Longest war: 2 ties"],
  });
  app.resetRecord();
  expect(screenOf(app).record).toBeNull();
  await app.openFile("older.json", save);
  expect([scoreAt(app), nextScore(world), scoreAt(finish(older))]).toEqual(["1–0", "0–0", "1–0"]);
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
  const draw = deal(world, 283);
  world.type(draw, " ");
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
