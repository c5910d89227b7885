import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeTable } from "../src/frontend/index.js";
import { Match } from "../src/index.js";
import { device, screenOf, tableOf } from "./appSupport.js";
import { anySetup, finished, hands, manualClock } from "./support.js";

const names = { A: "Ana", B: "Lia" };

function sitDown(options, { whoWon = false } = {}) {
  const world = device();
  const app = world.start();
  app.setSwitch("whoWon", whoWon);
  app.open(options);
  const type = (keys, pause) => world.type(app, keys, pause).table;
  return {
    app,
    type,
    says: () => describeTable(tableOf(app), { names }),
    saved: () => app.keptGames()[0].saved.replay.step,
  };
}

describe("two people", () => {
  test("each turn their own card, in either order, and Space plays for whoever has not", () => {
    const { type, says, saved } = sitDown({ seed: 36, players: names });
    expect(type("22").partial.turned).toEqual({ A: false, B: true });
    expect([says(), saved()]).toMatchObject([{ title: "Battle 1", caption: "Your turn, Ana" }, 0]);
    expect(type("1")).toMatchObject({ step: 1, partial: null });
    expect(type("1 12 ", 0)).toMatchObject({ step: 4, partial: null });
  });

  test("still see the war after one has turned, and nobody turns alone against the computer", () => {
    const { type, says } = sitDown({ seed: 283, players: names });
    type("  1");
    expect(says()).toMatchObject({ war: "DOUBLE WAR!", caption: "Your turn, Lia" });
    expect(sitDown({ seed: 36 }).type("12")).toMatchObject({ step: 0, partial: null });
  });
});

describe("Who won?", () => {
  const deal = { hands: hands("9C 5C 2C 3C", "QD 5D 8D 4D") };

  test("waits for the right pick, with a hint for each kind of wrong one, and counts first tries", () => {
    const { type, says, saved } = sitDown(deal, { whoWon: true });
    expect(type("  ")).toMatchObject({
      step: 0,
      whoWon: { isAsking: true },
      partial: { view: { lastBattle: null } },
    });
    expect([says().caption, saved()]).toEqual(["Who won?", 0]);
    const hintAfter = (keys) => type(keys) && says().hint.replaceAll("\u00A0", " ");
    expect(hintAfter("1")).toContain("Count up: 9 10 J Q.");
    expect(hintAfter("0")).toContain("9 and Q are not the same");
    expect([type("2").view.lastBattle.winner, saved()]).toEqual(["B", 1]);
    expect(says()).toMatchObject({ praise: "Right!", caption: "Lia takes 2 cards" });
    expect(hintAfter(" 2")).toContain("is one really higher?");
    expect(type("0 2").whoWon).toEqual({
      isAsking: false,
      wrongGuess: null,
      isSolved: true,
      answered: 3,
      rightFirstTime: 1,
    });
    expect(type("en").whoWon.answered).toBe(0);
  });

  test("follows the ace rule, and going back does not wipe a wrong answer", () => {
    const { type } = sitDown(
      { hands: hands("AC 2C", "3D 4D"), rules: "batalha" },
      { whoWon: true },
    );
    expect(type([" ", "1", "ArrowLeft", " ", "2"])).toMatchObject({
      step: 1,
      whoWon: { answered: 1, rightFirstTime: 0 },
    });
    expect(type(["ArrowLeft", " "])).toMatchObject({ step: 1, whoWon: { isAsking: false } });
  });

  test("the key that turned the second card does not also answer", () => {
    const { type } = sitDown({ ...deal, players: names }, { whoWon: true });
    expect(type("122", 100).whoWon).toMatchObject({ isAsking: true, answered: 0 });
  });

  test("Auto, skips and forfeits never ask, and switching it off plays the waiting step", () => {
    const { clock, tick } = manualClock();
    const app = device().start({ clock, whoWon: true });
    app.open({ seed: 36 });
    for (const action of ["play", "autoplay"]) app.perform(action);
    tick();
    for (const action of ["play", "autoplay", "nextTie"]) app.perform(action);
    expect(tableOf(app)).toMatchObject({
      partial: null,
      view: { held: 2 },
      whoWon: { answered: 0 },
    });
    app.perform("play");
    app.setSwitch("whoWon", false);
    expect(tableOf(app).partial).toBeNull();
    expect(
      sitDown({ hands: hands("5C", "5D 2H") }, { whoWon: true }).type(" ").view.lastBattle.forfeit,
    ).toBe(true);
  });

  test("never changes the game or its save", () => {
    fc.assert(
      fc.property(anySetup, fc.infiniteStream(fc.constantFrom(..."012 ")), (setup, keys) => {
        const options = { ...setup, rules: { ...setup.rules, maxBattles: 12 } };
        const { app, type } = sitDown({ ...options, players: names }, { whoWon: true });
        while (!tableOf(app).summary) type(keys.next().value);
        const played = new Match({ ...options, players: names });
        played.skipTo("end");
        expect([tableOf(app).view.result, screenOf(app).match.toSaved()]).toEqual([
          finished(options).result,
          played.toSaved(),
        ]);
      }),
      { numRuns: 25 },
    );
  });
});
