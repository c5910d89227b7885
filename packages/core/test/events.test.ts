import fc from "fast-check";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { AppModel, browserStorage, memoryStorage } from "../src/frontend/index.js";
import {
  describeView,
  GameOverError,
  Match,
  narrateStep,
  play,
  readLink,
  reduceView,
  stepsOf,
  viewOf,
} from "../src/index.js";
import { device, tableOf } from "./appSupport.js";
import { anySetup, catchInvalidInput, finished } from "./support.js";

const names = { A: "Ana", B: "Bia" };
const GAME = [...play({ seed: 36, names })];
const short = (setup) => ({ ...setup, rules: { ...setup.rules, maxBattles: 30 } });

function listenTo(source) {
  const events = [];
  source.onEvent((event) => events.push(event));
  return events;
}

afterEach(() => vi.restoreAllMocks());

describe("a match's stream", () => {
  test("sends each event once, even when steps are skipped or revisited", () => {
    const match = new Match({ seed: 36, players: names });
    const events = listenTo(match);
    match.advance();
    match.skipTo("tie");
    const sent = events.length;
    match.seek(0);
    match.advance();
    match.seek(match.getSnapshot().latestStep);
    match.turn("A");
    match.turn("B", { wait: true });
    expect(events).toHaveLength(sent);
    match.seek(1);
    match.skipTo("end");
    expect([events.length, events]).toEqual([178, GAME]);
  });

  test("sends a late listener the current game so far, and then the next game", () => {
    const match = new Match({ seed: 36, players: names });
    match.skipTo("end");
    match.seek(2);
    const early = listenTo(match);
    match.replayDeal();
    match.advance();
    expect(early).toEqual([...GAME, ...GAME.slice(0, 5)]);
    expect(listenTo(match)).toEqual(GAME.slice(0, 5));
    expect(early.reduce(reduceView, viewOf([]))).toEqual(match.getSnapshot().view);
  });

  test("keeps its order when listeners throw, send commands, join and leave", () => {
    const report = vi.spyOn(console, "error").mockImplementation(() => {});
    const match = new Match({ seed: 36, players: names });
    const before = listenTo(match);
    let joined = null;
    match.onEvent(({ type }) => {
      if (type !== "battle-won" && type !== "battle-tied") return;
      if (match.getSnapshot().can.advance) match.advance();
      joined ??= listenTo(match);
    });
    match.onEvent(({ type }) => type === "game-ended" && JSON.parse("{"));
    const left = [];
    const leave = match.onEvent((event) => left.push(event) === 3 && leave());
    const after = listenTo(match);
    match.advance();
    expect([before, after, joined, left]).toEqual([GAME, GAME, GAME, GAME.slice(0, 3)]);
    expect(report).toHaveBeenCalledOnce();
  });
});

describe("the model", () => {
  test("streams the events of the current game", () => {
    const world = device();
    const app = world.start();
    const events = listenTo(app);
    app.open({ seed: 36, players: names });
    world.type(app, " q");
    expect([events, listenTo(app)]).toEqual([GAME.slice(0, 5), []]);
    world.type(app, ["c", "t", "Home", "e", "y"]);
    expect([events.slice(5), listenTo(app)]).toEqual([GAME, GAME]);
  });

  test("publishes once for each key, and its snapshot is ready when the events come", () => {
    const world = device();
    const app = world.start();
    app.setSwitch("whoWon", true);
    app.editForm({ seed: "36" });
    const listener = vi.fn();
    app.subscribe(listener);
    const steps = [];
    app.onEvent(() => steps.push(tableOf(app).step));
    world.type(app, ["Enter", " ", "2", "1", "a", "?", "?", "q"]);
    expect(listener).toHaveBeenCalledTimes(8);
    expect(steps).toEqual([0, 1, 1, 1, 1]);
  });

  test("saves to either ready-made storage, and rejects an object that is no storage", () => {
    const methods = {
      getItem: (key) => localStorage[key] ?? null,
      setItem: (key, text) => Object.assign(localStorage, { [key]: text }),
    };
    vi.stubGlobal("localStorage", Object.create(methods));
    onTestFinished(() => vi.unstubAllGlobals());
    for (const storage of [memoryStorage(), browserStorage()]) {
      const app = new AppModel({ storage });
      for (const key of ["Enter", " "]) app.press(key);
      expect(new AppModel({ storage }).keptGames()).toHaveLength(1);
    }
    expect(Object.keys(localStorage)).toContain("guerra.preferences");
    for (const storage of [new Map(), localStorage, "folder"])
      expect(catchInvalidInput(() => new AppModel({ storage })).field).toBe("storage");
  });
});

describe("from events to text", () => {
  test("a caption mentions war only after a tie, and counts the cards on the table", () => {
    fc.assert(
      fc.property(anySetup.map(short), (setup) => {
        let view = viewOf([]);
        let isAtWar = false;
        for (const event of play(setup)) {
          view = reduceView(view, event);
          if (/^(battle|game)-/.test(event.type)) isAtWar = event.type === "battle-tied";
          const stake = /WAR.+ (\d+) cards at stake$/.exec(describeView(view).caption)?.[1];
          const onTable = view.piles.A.combat.length + view.piles.B.combat.length;
          expect(stake).toBe(isAtWar ? String(onTable) : undefined);
          expect(narrateStep([event])).not.toMatch(/^:/);
        }
      }),
    );
    const match = new Match({ seed: 36 });
    match.turn("A");
    expect(describeView(match.getSnapshot().partial.view).caption).toBe("Turning the cards");
  });

  test("a flat list of events gives the same steps and view as its game", () => {
    fc.assert(
      fc.property(anySetup.map(short), (setup) => {
        const { steps } = finished(setup);
        expect(stepsOf(play(setup))).toEqual(steps);
        expect([viewOf(play(setup)), viewOf(steps.flat())]).toEqual([viewOf(steps), viewOf(steps)]);
        expect(narrateStep(steps.flat())).toBe(steps.map((step) => narrateStep(step)).join(" "));
      }),
    );
  });

  test("a stop is a step of its own, even in a tie", () => {
    const match = new Match({ seed: 283 });
    match.advance();
    match.stop();
    expect(stepsOf(listenTo(match)).map((step) => step.length)).toEqual([1, 4, 1]);
  });

  test.each([7, null, GAME[0], ["10H"]])("%j is rejected as events", (events) => {
    for (const read of [viewOf, stepsOf])
      expect(catchInvalidInput(() => read(events)).field).toBe("events");
  });
});

describe("asking to stop", () => {
  test.each([
    ["A", "B"],
    ["B", "A"],
  ])("%s asks, and only %s may answer, even through JSON", (side, other) => {
    const first = new Match({ players: names });
    first.askToStop(side);
    const match = new Match(JSON.parse(JSON.stringify(first)));
    expect(match.getSnapshot()).toMatchObject({ asking: other, agreed: side });
    expect(catchInvalidInput(() => match.answer(true, side)).reason).toBe("other-side");
    match.answer(true, other);
    expect(match.getSnapshot().view.result.reason).toBe("stopped");
    expect(() => match.askToStop(side)).toThrow(GameOverError);
  });

  test("one side cannot answer twice, and the computer agrees at once", () => {
    const match = new Match({ players: names });
    match.askToStop();
    match.answer(true, "A");
    catchInvalidInput(() => match.answer(true, "A"));
    const alone = new Match();
    alone.askToStop("A");
    expect([match, alone].map((each) => each.getSnapshot().can.playAgain)).toEqual([false, true]);
  });

  test("a question that an earlier release stored as JSON is restored", () => {
    const { agreed: _, ...state } = new Match({ players: names }).toJSON();
    const match = new Match({ ...state, asking: "B" });
    match.answer(true);
    expect(match.getSnapshot().view.result.reason).toBe("stopped");
  });

  test("a card that was turned stays on the table", () => {
    const match = new Match({ seed: 36, players: names });
    match.turn("A");
    const { partial } = match.getSnapshot();
    match.askToStop();
    match.answer(false);
    expect(match.getSnapshot().partial).toBe(partial);
  });
});

test("a link may be a query, a whole address or a URL", () => {
  const address = "https://example.org/guerra/?seed=36&step=2#x?seed=1";
  for (const link of [address, new URL(address), "?seed=36&step=2#x", "seed=36&step=2"])
    expect(readLink(link).replay).toMatchObject({ setup: { seed: 36 }, step: 2 });
  expect(readLink("https://example.org/#seed=36").replay).toBeNull();
  expect(catchInvalidInput(() => readLink({ seed: 36 })).problem).toBe("wrong-type");
});
