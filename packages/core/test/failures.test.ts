import { afterEach, describe, expect, test, vi } from "vitest";
import { simulate, simulateInParallel } from "../src/analysis/index.js";
import { AppModel } from "../src/frontend/index.js";
import {
  Autoplay,
  Baralho,
  Jogador,
  Match,
  PilhaCarta,
  PrisonerPile,
  readDeal,
  readSave,
} from "../src/index.js";
import { cards, catchInvalidInput, manualClock } from "./support.js";

const boom = () => {
  throw new Error("boom");
};

afterEach(() => vi.restoreAllMocks());

describe("a listener that throws", () => {
  test("is reported, and stops neither the command nor those after it", () => {
    const report = vi.spyOn(console, "error").mockImplementation(() => {});
    const { clock, tick, timers } = manualClock();
    const app = new AppModel({ clock });
    app.open({ seed: 36 });
    const { match } = app.getSnapshot().screen;
    match.subscribe(boom);
    match.advance();
    app.perform("autoplay");
    tick();
    expect(app.getSnapshot().screen.table).toMatchObject({ step: 2, autoplaying: true });
    expect(timers.size).toBe(1);
    expect(report.mock.calls).toMatchObject([[{ message: "boom" }], [{ message: "boom" }]]);
  });
});

describe("a call that throws has changed nothing", () => {
  const BAD_SHUFFLES = [
    ["returns nothing", (items) => void items.reverse()],
    ["loses a card", (items) => items.slice(1)],
    ["repeats a card", (items) => items.map(() => items[0])],
    ["returns codes", (items) => items.map(String)],
    ["is text", "7"],
  ];

  test.each(BAD_SHUFFLES)("a shuffle that %s", (_, shuffle) => {
    const baralho = new Baralho();
    catchInvalidInput(() => baralho.shuffle(shuffle));
    expect(baralho.deal().map((pile) => pile.toArray())).toEqual(
      new Baralho().deal().map((pile) => pile.toArray()),
    );

    const ana = new Jogador("Ana");
    ana.takeWinnings(cards("2C 3C 4C"));
    const before = ana.inspect();
    expect(catchInvalidInput(() => ana.recyclePrisoners(shuffle)).problem).toBe("not-a-shuffle");
    expect(ana.inspect()).toEqual(before);
  });

  test("a pile given something that is no shuffle, or no stack", () => {
    const pile = new PrisonerPile(cards("2C 3C"));
    expect(catchInvalidInput(() => pile.shuffle(7)).problem).toBe("not-a-shuffle");
    expect(catchInvalidInput(() => pile.turnOver({}))).toMatchObject({
      problem: "wrong-type",
      field: "onto",
    });
    expect(pile.toArray()).toEqual(cards("2C 3C"));
    const doubled = new PilhaCarta(cards("2C 2C 3C"));
    doubled.shuffle((items) => items.toReversed());
    expect(doubled.toArray()).toEqual(cards("3C 2C 2C"));
  });

  test.each(["no", 0, undefined])("an answer of %j", (answer) => {
    const match = new Match();
    match.askToStop();
    const snapshot = match.getSnapshot();
    expect(catchInvalidInput(() => match.answer(answer))).toMatchObject({
      problem: "wrong-type",
      expected: "boolean",
    });
    expect(match.getSnapshot()).toBe(snapshot);
  });

  test("a clock that throws", () => {
    const autoplay = new Autoplay(new Match(), { clock: boom });
    expect(() => autoplay.start()).toThrow("boom");
    expect(autoplay.isRunning).toBe(false);
  });

  test.each([7, null, {}])("a file's contents or a listener of %j", (value) => {
    for (const call of [readSave, readDeal, new Match().subscribe, new Match().onEvent])
      expect(catchInvalidInput(() => call(value)).problem).toBe("wrong-type");
  });
});

// Vitest fails the run on an unhandled rejection.
test("an onProgress that throws rejects the simulation, and leaves no rejection unhandled", async () => {
  const held = [];
  let batches = 0;
  const run = (options) =>
    batches++ === 0
      ? Promise.resolve(simulate(options))
      : new Promise((_, reject) => held.push(reject));
  await expect(
    simulateInParallel({ games: 1000 }, { workers: 1, start: () => run, onProgress: boom }),
  ).rejects.toThrow("boom");
  expect(held).toHaveLength(1);
  for (const reject of held) reject(new Error("ended"));
  await new Promise((resolve) => setTimeout(resolve));
});
