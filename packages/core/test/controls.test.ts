import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import {
  Controls,
  describeOdds,
  labelsFor,
  Match,
  readStartForm,
  startFormFrom,
} from "../src/index.js";
import { manualClock } from "./support.js";

const TWO_PEOPLE = { A: "Ana", B: "Bia" };

describe("Controls", () => {
  function table(options) {
    const controls = new Controls(new Match(options), manualClock());
    const press = (key, context) => {
      const action = controls.actionFor(key, context);
      if (action) controls.perform(action);
      return controls.getSnapshot();
    };
    return { controls, press };
  }

  test("Space never answers a question or leaves the end, and nor does a held Enter", () => {
    const { press } = table({ seed: 36 });
    press("s");
    expect(press(" ").asking).toBe("A");
    expect(press("Enter", { repeat: true }).asking).toBe("A");
    expect(press("Enter")).toMatchObject({ asking: null, view: { result: null } });
    const end = press("E");
    expect(press(" ")).toBe(end);
    expect(press("Enter", { repeat: true })).toBe(end);
    expect(press("Enter").step).toBe(0);
  });

  test("each key does what the manual says", () => {
    const { controls, press } = table({ seed: 36 });
    const meanings = (...keys) => keys.map((key) => controls.actionFor(key)).join(" ");
    for (const key of [" ", " ", "ArrowLeft"]) press(key);
    expect(meanings(" ", "ArrowLeft", "ArrowRight", "Home", "End")).toBe(
      "play back forward first latest",
    );
    expect(meanings(..."a-+tesx?clq")).toBe(
      "autoplay slower faster nextTie end stop inside help change language quit",
    );
    expect(new Controls(new Match(), { askOdds: vi.fn() }).actionFor("o")).toBe("odds");
    press("s");
    expect(meanings("y", "n")).toBe("yes no");
    press("y");
    expect(meanings("n", "r")).toBe("playAgain replayDeal");
  });

  test("s agrees to stop only in Portuguese", () => {
    const { press } = table();
    press("s");
    expect(press("s", { language: "en" }).asking).toBe("A");
    expect(press("s", { language: "pt-BR" }).view.result.reason).toBe("stopped");
  });

  test("Right never plays, and help pauses autoplay and holds the game", () => {
    const { press } = table();
    expect(press("ArrowRight").step).toBe(0);
    expect(press("a").autoplaying).toBe(true);
    expect(press("?")).toMatchObject({ autoplaying: false, showing: { help: true } });
    expect(press("e").step).toBe(0);
    expect(press("Escape").showing.help).toBe(false);
  });

  test("odds never hold play up, and only the latest table is asked about", async () => {
    const questions = [];
    const askOdds = (view) => new Promise((answer) => questions.push({ view, answer }));
    const controls = new Controls(new Match({ seed: 36 }), { askOdds });
    for (const action of ["odds", "play", "play", "play"]) controls.perform(action);
    expect(controls.getSnapshot()).toMatchObject({ step: 3, odds: null });
    questions[0].answer({ A: 1, B: 0, noWinner: 0 });
    await vi.waitFor(() => expect(controls.getSnapshot().odds.A).toBe(1));
    expect(questions.map(({ view }) => view.battle)).toEqual([0, 3]);
  });

  test.each([
    ["throws", () => JSON.parse("{")],
    ["rejects", () => Promise.reject(new Error("no worker"))],
  ])("an askOdds that %s is told to the player, and tried again", async (_, fail) => {
    const askOdds = vi.fn(async () => ({ A: 1, B: 0, noWinner: 0 })).mockImplementationOnce(fail);
    const controls = new Controls(new Match({ seed: 36 }), { askOdds });
    controls.perform("odds");
    await vi.waitFor(() => expect(describeOdds(controls.getSnapshot())).toContain("try again"));
    controls.perform("play");
    await vi.waitFor(() => expect(describeOdds(controls.getSnapshot())).toContain("A over 99%"));
  });

  test("no run of keys throws", () => {
    const keys = fc.constantFrom(
      ..." atesynxo?rc+-",
      "Enter",
      "Escape",
      "Home",
      "End",
      "ArrowLeft",
      "ArrowRight",
    );
    fc.assert(
      fc.property(fc.array(keys, { maxLength: 60, size: "max" }), (pressed) => {
        const { press } = table({ seed: 15, rules: { maxBattles: 9 }, players: TWO_PEOPLE });
        for (const key of pressed) expect(press(key).step).toBeGreaterThanOrEqual(0);
      }),
    );
  });
});

describe("the start form", () => {
  const read = (changes) => readStartForm({ ...startFormFrom(), ...changes }, labelsFor().form);

  test("starts 50 battles of Guerra against the computer", () => {
    expect(new Match(read({ nameB: "\x07" }).options).getSnapshot()).toMatchObject({
      setup: { rules: { winnings: "prisoners", maxBattles: 50 } },
      players: { A: { kind: "person" }, B: { kind: "computer" } },
    });
    expect(read({ length: null, seed: " 15 " }).options).toMatchObject({
      rules: { maxBattles: null },
      seed: 15,
    });
  });

  test("keeps the score for the same players, and starts new ones at 0–0", () => {
    const previous = new Match({
      players: TWO_PEOPLE,
      score: { A: 2, B: 1, draws: 0 },
    }).getSnapshot();
    const scoreWith = (changes) =>
      new Match(
        readStartForm({ ...startFormFrom(previous), ...changes }, labelsFor().form, previous)
          .options,
      ).getSnapshot().score.A;
    expect([scoreWith({ length: "9" }), scoreWith({ nameB: "Caio" })]).toEqual([2, 0]);
  });

  test("puts each error at its own field", () => {
    const { options, errors } = read({
      opponent: "person",
      nameA: "Ana",
      nameB: "Ana",
      length: "",
      seed: "12abc",
    });
    expect([options, Object.keys(errors)]).toEqual([null, ["nameB", "length", "seed"]]);
    expect(errors.seed.message).toBe(
      'Deal number cannot be "12abc". Use a whole number from 0 to 4294967295.',
    );
  });
});
