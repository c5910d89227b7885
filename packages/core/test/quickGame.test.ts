import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mergeSimulations, simulate } from "../src/analysis/index.js";
import {
  DECK_SIZES,
  exampleMenu,
  lengthMenu,
  parseSetup,
  presetMenu,
  resolveRules,
} from "../src/frontend/index.js";
import {
  describeRules,
  Game,
  Match,
  readLink,
  readSave,
  writeLink,
  writeSave,
} from "../src/index.js";
import { device, screenOf, tableOf } from "./appSupport.js";
import { anyRules, catchInvalidInput, finished, hands } from "./support.js";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

test("quick deal 36 opens with a tie, and B wins in 8 battles", () => {
  const { steps, result } = finished({ seed: 36, deck: 20 });
  expect([steps[1].at(-1).type, result]).toMatchObject([
    "battle-tied",
    { winner: "B", battles: 8 },
  ]);
  expect(describeRules("batalha", { deck: 20 })[1]).toBe("From low to high: 9 10 J Q K.");
});

test("the simulator ends a short deck's games as Game does", () => {
  fc.assert(
    fc.property(anyRules, fc.constantFrom(...DECK_SIZES), fc.nat(), (rules, deck, seed) => {
      const { winner, battles, reason } = finished({ rules, deck, seed }).result;
      const { wins, longest } = simulate({ rules, deck, firstSeed: seed, games: 1 });
      expect([wins.A, wins.B, longest?.battles]).toEqual([
        +(winner === "A"),
        +(winner === "B"),
        reason === "endless" ? undefined : battles,
      ]);
    }),
  );
  const halves = [simulate({ deck: 20, games: 1 }), simulate({ firstSeed: 1, games: 1 })];
  expect(catchInvalidInput(() => mergeSimulations(...halves)).problem).toBe("not-adjacent");
});

test.each([0, 4, 21, 56, "20", null])(
  "a deck of %j is rejected with an error that names the field",
  (deck) => {
    for (const make of [
      () => new Game({ deck }),
      () => new Match({ deck }),
      () => simulate({ deck, games: 1 }),
    ])
      expect(catchInvalidInput(make)).toMatchObject({ field: "deck", problem: "not-a-choice" });
  },
);

test("a short deck conflicts with a custom deal, and a deck of 52 is the default", () => {
  expect(catchInvalidInput(() => new Game({ deck: 20, hands: hands("AS", "KH") })).problem).toBe(
    "conflict",
  );
  expect(catchInvalidInput(() => readLink("?deck=20&a=AS&b=KH"))).toMatchObject({
    field: "deck",
    other: "a",
  });
  expect(catchInvalidInput(() => parseSetup({ deck: "2x" }, (key) => `--${key}`)).field).toBe(
    "--deck",
  );
  const match = new Match({ seed: 1, deck: 52 });
  expect(writeSave(match.toSaved())).toBe(writeSave(new Match({ seed: 1 }).toSaved()));
  expect(writeLink(match.toSaved().replay)).toBe("?rules=guerra&seed=1");
});

describe("version 2", () => {
  test("a save loads with no data lost, and is written back byte for byte", () => {
    const match = new Match(readSave(fixture("v2/save.json")));
    expect(match.getSnapshot()).toMatchObject({
      setup: { deck: 20, seed: 36 },
      step: 3,
      score: { A: 1 },
      players: { A: { name: "Ana" } },
    });
    expect(writeSave(match.toSaved())).toBe(fixture("v2/save.json"));
  });

  test("links open, and are written back", () => {
    const links = fixture("v2/links.txt").trim().split("\n");
    const replays = links.map((link) => readLink(link).replay);
    expect(replays.map(({ setup, step }) => [setup.deck, setup.rules.ace, step])).toEqual([
      [20, "high", 3],
      [8, "low", 0],
    ]);
    expect(replays.map(writeLink)).toEqual(links);
  });

  test("requires a deck in a save, while version 1 ignores one", () => {
    const edited = (name, changes) => JSON.stringify({ ...JSON.parse(fixture(name)), ...changes });
    expect(readSave(edited("v1/save.json", { deck: "my own" }))).toEqual(
      readSave(fixture("v1/save.json")),
    );
    expect(
      catchInvalidInput(() => readSave(edited("v2/save.json", { deck: undefined }))),
    ).toMatchObject({
      problem: "missing",
      field: "deck",
    });
  });
});

describe("the start screen", () => {
  const selected = ({ choices }) =>
    choices.filter(({ isSelected }) => isSelected).map(({ label }) => label);
  const lengthOf = (app) => selected(lengthMenu(screenOf(app).form, "en"));

  test("deals a quick game in one call, which a rematch keeps and the form does not", () => {
    const world = device();
    const app = world.start();
    app.editForm({ length: "25" });
    app.deal(undefined, { quick: true });
    world.type(app, "en");
    expect(tableOf(app)).toMatchObject({
      step: 0,
      setup: { deck: 20, rules: { maxBattles: null } },
      view: { totals: { A: 10 } },
    });
    world.type(app, "q");
    expect([lengthOf(app), lengthOf(world.start())]).toEqual([["25"], ["25"]]);
  });

  test("remembers Quick as a length, until hands are chosen", () => {
    const world = device();
    const first = world.start();
    first.editForm(lengthMenu(screenOf(first).form, "en").choices[0].value);
    first.deal();
    const app = world.start();
    expect(lengthOf(app)).toEqual(["Quick"]);
    app.editForm({ hands: hands("AS", "KH") });
    expect(lengthOf(app)).toEqual(["To the last card"]);
  });

  test("starts Batalha with no limit and the others on 50, unless a length was chosen", () => {
    const app = device().start();
    const after = (preset) => {
      app.editForm({ rules: resolveRules(preset) });
      return lengthOf(app)[0];
    };
    expect(["batalha", "classic"].map(after)).toEqual(["To the last card", "50"]);
    app.editForm({ length: "25" });
    expect(after("batalha")).toBe("25");
  });

  test("keeps typed hands after playing them, choosing Quick or playing a quick game", () => {
    const world = device();
    const app = world.start();
    const typed = { hands: hands("AS", "KH"), typedHands: "A: AS\nB: KH" };
    app.editForm(typed);
    expect(world.type(app, ["Enter", " ", "c"]).form).toMatchObject(typed);
    app.editForm(lengthMenu(screenOf(app).form, "en").choices[0].value);
    expect([screenOf(app).form, lengthOf(app)]).toMatchObject([typed, ["Quick"]]);
    expect(world.type(app, "r").table.view.totals.A).toBe(10);
    expect(world.type(app, ["q", "Enter"]).table.setup.hands).toEqual(typed.hands);
    app.editForm({ hands: null });
    expect(world.type(app, "q").form).toMatchObject({ hands: null, typedHands: "" });
  });

  test("is as the player left it after a link", () => {
    const world = device();
    const app = world.start();
    app.editForm({
      rules: resolveRules("classic"),
      length: "25",
      opponent: "person",
      nameB: "Bia",
    });
    const { form } = screenOf(app);
    app.openLink("?rules=batalha&seed=15&step=3");
    expect(world.type(app, " qcq").form).toEqual(form);
  });

  test("gives an example the rules that it needs, for that game only", () => {
    const world = device();
    const app = world.start();
    app.editForm({ rules: resolveRules("classic") });
    const { form } = screenOf(app);
    const choose = () => app.editForm(exampleMenu(screenOf(app).form, "en").choices[0].value);
    choose();
    app.editForm({ hands: null });
    expect(screenOf(app).form).toEqual(form);
    choose();
    expect(world.type(app, ["Enter", " ", " "]).table.view).toMatchObject({
      ties: 2,
      rules: { maxBattles: null },
    });
    expect(world.type(app, " n").table).toMatchObject({
      setup: { rules: { faceDown: 3, maxBattles: 50 } },
      score: { A: 0 },
    });
    expect(world.type(app, "c").form).toEqual(form);
    expect(screenOf(world.start()).form).toMatchObject({ length: "50", rules: { faceDown: 3 } });
  });

  test("shows changed rules as a choice of their own, so that the preset can be picked again", () => {
    const menu = presetMenu(resolveRules({ faceDown: 1 }), "en");
    expect([selected(menu), menu.choices[0].value]).toEqual([["Variant"], resolveRules()]);
  });

  test("rejects what no player could have typed, and is left as it was", () => {
    const app = device().start();
    const before = app.getSnapshot();
    for (const changes of [{ seed: 36 }, { deck: 7 }, { opponent: "cat" }, { name: "Ana" }])
      catchInvalidInput(() => app.editForm(changes));
    app.editForm({});
    expect(app.getSnapshot()).toEqual(before);
  });
});
