import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { AppModel, describeOdds } from "../src/frontend/index.js";
import { screenOf, tableOf } from "./appSupport.js";
import { manualClock } from "./support.js";

const TWO_PEOPLE = { A: "Ana", B: "Bia" };

describe("keys at the table", () => {
  function table(game = {}, options = {}) {
    let seconds = 0;
    const app = new AppModel({ ...manualClock(), now: () => ++seconds * 1000, ...options });
    app.open(game);
    const press = (key, context) => {
      app.press(key, context);
      return tableOf(app);
    };
    return { app, press };
  }

  test("Space and a held Enter neither answer a question nor leave the result screen", () => {
    const { press } = table({ seed: 36 }, { now: () => 0 });
    press("s");
    expect(press(" ").asking).toBe("A");
    expect(press("Enter", { repeat: true }).asking).toBe("A");
    expect(press("Enter")).toMatchObject({ asking: null, view: { result: null } });
    const end = press("E");
    expect(press(" ")).toBe(end);
    expect(press("Enter", { repeat: true })).toBe(end);
    expect(press("Enter")).toBe(end);
  });

  test("each key does what the manual says", () => {
    const { app, press } = table({ seed: 36 });
    const meanings = (...keys) => keys.map((key) => app.actionFor(key)).join(" ");
    for (const key of [" ", " ", "ArrowLeft"]) press(key);
    expect(meanings(" ", "ArrowLeft", "ArrowRight", "Home", "End")).toBe(
      "play back forward first latest",
    );
    expect(meanings(..."a-+tesx?clq")).toBe(
      "autoplay slower faster nextTie end stop inside help change language quit",
    );
    expect(table({}, { startWorker: vi.fn() }).app.actionFor("o")).toBe("odds");
    press("s");
    expect(meanings("y", "n")).toBe("yes no");
    press("y");
    expect(meanings("n", "r")).toBe("playAgain replayDeal");
  });

  test("s agrees to stop only in Portuguese", () => {
    const { press } = table();
    press("s");
    expect(press("s").asking).toBe("A");
    press("l");
    expect(press("s").view.result.reason).toBe("stopped");
  });

  test("Right never plays, and help pauses autoplay and blocks play", () => {
    const { press } = table();
    expect(press("ArrowRight").step).toBe(0);
    expect(press("a").autoplaying).toBe(true);
    expect(press("?")).toMatchObject({ autoplaying: false, showing: { help: true } });
    expect(press("e").step).toBe(0);
    expect(press("Escape").showing.help).toBe(false);
  });

  test("odds never delay play, and are requested only for the latest view", async () => {
    const jobs = [];
    const startWorker = (answer) => ({ post: ({ odds }) => jobs.push({ view: odds, answer }) });
    const { app, press } = table({ seed: 36 }, { startWorker });
    for (const key of "o   ") press(key);
    expect(tableOf(app)).toMatchObject({ step: 3, odds: null });
    jobs[0].answer({ A: 1, B: 0, noWinner: 0 });
    await vi.waitFor(() => expect(tableOf(app).odds.A).toBe(1));
    expect(jobs.map(({ view }) => view.battle)).toEqual([0, 3]);
  });

  test.each([
    ["cannot start", () => JSON.parse("{")],
    ["dies", (_, fail) => ({ post: () => fail(new Error("no worker")), end() {} })],
  ])("a worker that %s is reported to the player, and retried", async (_, failing) => {
    const working = (answer) => ({ post: () => answer({ A: 1, B: 0, noWinner: 0 }) });
    const startWorker = vi.fn(working).mockImplementationOnce(failing);
    const { app, press } = table({ seed: 36 }, { startWorker });
    press("o");
    await vi.waitFor(() => expect(describeOdds(tableOf(app))).toContain("try again"));
    press(" ");
    await vi.waitFor(() => expect(describeOdds(tableOf(app))).toContain("A over 99%"));
  });

  test("no run of keys throws", () => {
    const keys = fc.constantFrom(
      ..." atesynxo?r12+-",
      "Enter",
      "Escape",
      "Home",
      "End",
      "ArrowLeft",
      "ArrowRight",
      "ArrowUp",
      "ArrowDown",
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
  function deal(changes, app = new AppModel()) {
    app.editForm(changes);
    app.deal();
    return tableOf(app) ?? screenOf(app);
  }

  test("starts 50 battles of Guerra against the computer", () => {
    expect(deal({ nameB: "\x07" })).toMatchObject({
      setup: { rules: { winnings: "prisoners", maxBattles: 50 } },
      players: { A: { kind: "person" }, B: { kind: "computer" } },
    });
    expect(deal({ length: null, seed: " 15 " }).setup).toMatchObject({
      rules: { maxBattles: null },
      seed: 15,
    });
  });

  test("keeps the score for the same players, and starts new ones at 0–0", () => {
    function scoreWith(changes) {
      const app = new AppModel();
      app.open({ players: TWO_PEOPLE, rules: { maxBattles: 1 }, seed: 36 });
      app.perform("play");
      app.showStart();
      return deal(changes, app).score.A;
    }
    expect([scoreWith({ length: "9" }), scoreWith({ nameB: "Caio" })]).toEqual([1, 0]);
  });

  test("puts each error at its own field", () => {
    const { errors } = deal({
      opponent: "person",
      nameA: "Ana",
      nameB: "Ana",
      length: "",
      seed: "12abc",
    });
    expect(Object.keys(errors)).toEqual(["nameB", "length", "seed"]);
    expect(errors.seed.message).toBe(
      'Deal number cannot be "12abc". Use a whole number from 0 to 4294967295.',
    );
  });
});
