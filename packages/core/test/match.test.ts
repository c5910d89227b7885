import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { Autoplay, GameOverError, Match, playerNames, viewOf } from "../src/index.js";
import { catchInvalidInput, finished, hands, manualClock } from "./support.js";

const TWO_PEOPLE = { A: "Ana", B: "Bia" };

describe("Match", () => {
  test("keeps one snapshot until something changes, and a skip notifies once", () => {
    const match = new Match({ seed: 36 });
    const { getSnapshot, subscribe } = match;
    const listener = vi.fn();
    const leave = subscribe(listener);
    expect(getSnapshot()).toBe(getSnapshot());
    match.skipTo("end");
    leave();
    match.seek(0);
    expect(listener).toHaveBeenCalledTimes(1);
  });

  test("shows the right table wherever the cursor goes, and never changes the game", () => {
    const { steps } = finished({ seed: 0, names: { A: "Player", B: "Computer" } });
    const match = new Match({ seed: 0 });
    match.skipTo("end");
    const saved = match.toSaved();
    for (const step of fc.sample(fc.nat(steps.length - 1), 60)) {
      match.seek(step);
      const { view, events, history } = match.getSnapshot();
      expect([view, events]).toEqual([viewOf(steps.slice(0, step + 1)), steps[step]]);
      expect(history.at(-1)).toMatchObject({ step, battle: view.battle, totals: view.totals });
    }
    expect(match.toSaved()).toEqual(saved);
  });

  test("after going back, advancing walks the recorded steps and then plays", () => {
    const match = new Match({ seed: 1 });
    match.advance();
    match.seek(0);
    expect(match.getSnapshot()).toMatchObject({
      isPast: true,
      can: { back: false, forward: true },
    });
    match.advance();
    expect(match.getSnapshot()).toMatchObject({ step: 1, latestStep: 1, can: { forward: false } });
    expect(catchInvalidInput(() => match.seek(2)).problem).toBe("out-of-range");
  });

  test("skips from tie to tie, then to just before the last step, where it can still stop", () => {
    const match = new Match({ seed: 36 });
    const stops = [];
    while (match.getSnapshot().can.skipToTie) {
      match.skipTo("tie");
      stops.push(match.getSnapshot().view.held > 0);
    }
    expect(stops).toEqual([true, true, true, false]);
    expect(match.getSnapshot()).toMatchObject({
      step: 43,
      latestStep: 43,
      noTiesLeft: true,
      score: { B: 0 },
    });
    match.stop();
    expect(match.getSnapshot().view.result).toMatchObject({
      reason: "stopped",
      battles: 40,
      totals: { A: 1, B: 51 },
    });
  });

  test("the computer agrees to stop; two people must both say yes", () => {
    const alone = new Match();
    alone.askToStop();
    alone.answer(true);
    expect(alone.getSnapshot().view.result.reason).toBe("stopped");

    const match = new Match({ players: TWO_PEOPLE });
    match.advance();
    match.seek(0);
    match.askToStop();
    expect(match.getSnapshot()).toMatchObject({ asking: "A", step: 1, can: { advance: false } });
    match.answer(true);
    expect(match.getSnapshot().asking).toBe("B");
    match.answer(false);
    expect(match.getSnapshot()).toMatchObject({ asking: null, view: { result: null } });
  });

  test("a game scores once and a replay never does, even after saving and loading", () => {
    const match = new Match({ seed: 36, score: { A: 1, B: 0, draws: 0 } });
    const score = { A: 1, B: 1, draws: 0 };
    match.skipTo("end");
    match.seek(3);
    match.skipTo("end");
    expect(new Match(match.toSaved()).getSnapshot().score).toEqual(score);
    match.replayDeal();
    match.skipTo("end");
    expect(new Match(match.toSaved()).getSnapshot().score).toEqual(score);
    match.playAgain();
    expect(match.getSnapshot()).toMatchObject({ step: 0, latestStep: 0, summary: null, score });
    match.stop();
    expect(match.getSnapshot().score).toEqual(score);
    match.playAgain({ seed: 283 });
    match.advance();
    match.stop();
    expect(match.getSnapshot().score).toEqual({ ...score, draws: 1 });
  });

  test("playing again after a custom deal deals the whole deck", () => {
    const match = new Match({ rules: "batalha", hands: hands("AS", "KH") });
    match.advance();
    match.playAgain();
    expect(match.getSnapshot().view).toMatchObject({
      totals: { A: 26, B: 26 },
      rules: { ace: "low" },
    });
  });

  test("a disabled command throws, and changes nothing", () => {
    const match = new Match({ seed: 36 });
    expect(catchInvalidInput(() => match.playAgain())).toMatchObject({
      code: "invalid-command",
      command: "playAgain",
    });
    match.skipTo("end");
    const snapshot = match.getSnapshot();
    expect(() => match.advance()).toThrow(GameOverError);
    expect(() => match.stop()).toThrow(GameOverError);
    expect(match.getSnapshot()).toBe(snapshot);
  });

  test("the chart of the lead runs from the deal to the latest step, with the ties marked", () => {
    const match = new Match({ seed: 283 });
    expect(match.leadChart(10)).toEqual([{ step: 0, battle: 0, lead: 0, tie: false }]);
    for (let step = 0; step < 3; step++) match.advance();
    expect(match.leadChart(10).map(({ tie, lead }) => [tie, Math.abs(lead)])).toEqual([
      [false, 0],
      [true, 0],
      [true, 0],
      [false, 6],
    ]);
    expect(match.leadChart(2)).toMatchObject([{ step: 0 }, { step: 3, tie: true, tieStep: 1 }]);
  });

  test.each([
    [{ player: {} }, { code: "invalid-option", problem: "unknown-key" }],
    [
      { players: { A: "Computador" } },
      { code: "invalid-name", problem: "names-equal", field: "players" },
    ],
    [{ players: { A: { kind: "robot" } } }, { code: "invalid-name", field: "players.A.kind" }],
    [{ players: { B: { kind: "person", name: "" } } }, { field: "players.B.name" }],
    [{ players: { B: "" } }, { field: "players.B" }],
    [{ score: { A: -1 } }, { code: "invalid-option", field: "score.A" }],
    [{ score: { C: 1 } }, { code: "invalid-option", field: "score" }],
    [{ players: { C: "Caio" } }, { code: "invalid-name", field: "players" }],
    [{ players: { A: { nome: "Ana" } } }, { code: "invalid-name", field: "players.A" }],
    [{ rules: { maxBattles: 0 } }, { or: "null" }],
    [{ replay: { setup: {}, step: -1 } }, { code: "invalid-option", field: "step" }],
    [{ replay: {}, seed: 1 }, { problem: "conflict" }],
    [{ replay: { step: 1 } }, { problem: "missing" }],
    [
      { replay: { setup: { seed: 36 }, step: 45 } },
      { problem: "past-the-end", field: "step", last: 44 },
    ],
    [
      { replay: { setup: { seed: 36 }, step: 44, stopped: true } },
      { problem: "stopped-after-end", field: "stopped" },
    ],
  ])("rejects %j", (options, expected) => {
    expect(catchInvalidInput(() => new Match(options))).toMatchObject(expected);
  });

  test("default names follow the language", () => {
    const { players } = new Match().getSnapshot();
    expect(playerNames(players)).toEqual({ A: "Player", B: "Computer" });
    expect(playerNames(players, "pt-BR")).toEqual({ A: "Jogador", B: "Computador" });
    expect(playerNames({ A: players.A, B: players.A })).toEqual({ A: "Player A", B: "Player B" });
    expect(playerNames({ A: players.A, B: { kind: "person", name: "Bia" } })).toEqual({
      A: "Player",
      B: "Bia",
    });
  });
});

describe("Autoplay", () => {
  test("waits longer on ties, follows its speed, and stops at the end", () => {
    const { clock, tick, timers } = manualClock();
    const match = new Match({ seed: 15, rules: { maxBattles: 5 } });
    const autoplay = new Autoplay(match, { clock });
    autoplay.start();
    const usual = tick();
    expect(tick()).toBeGreaterThan(usual);
    tick();
    autoplay.speed = 4;
    expect(tick()).toBeLessThan(usual);
    while (timers.size > 0) tick();
    expect([autoplay.isRunning, match.getSnapshot().view.result.battles]).toEqual([false, 5]);
  });

  test.each([
    ["going back", (match) => match.seek(0)],
    ["a question", (match) => match.askToStop()],
    ["dispose", (_, autoplay) => autoplay.dispose()],
  ])("%s leaves no timer running", (_, interrupt) => {
    const { clock, tick, timers } = manualClock();
    const match = new Match({ seed: 1 });
    const autoplay = new Autoplay(match, { clock });
    autoplay.start();
    tick();
    interrupt(match, autoplay);
    expect([autoplay.isRunning, timers.size]).toEqual([false, 0]);
  });

  test("rejects a speed that is not 1 to 4", () => {
    expect(catchInvalidInput(() => new Autoplay(new Match(), { speed: 5 }))).toMatchObject({
      code: "invalid-option",
      field: "speed",
      min: 1,
      max: 4,
    });
  });
});

test("a signal removes a listener, even during the catch-up", () => {
  const match = new Match({ seed: 36 });
  match.advance();
  const [controller, seen] = [new AbortController(), []];
  function listener({ type }) {
    seen.push(type);
    controller.abort();
  }
  match.onEvent(listener, controller);
  match.onEvent(listener, controller);
  match.advance();
  expect(seen).toEqual(["game-started"]);
});

test("a command that is not possible is named, with the reason", () => {
  const match = new Match({ seed: 36, players: TWO_PEOPLE });
  expect(() => match.answer(true)).toThrow("answer is not possible now: nobody has asked to stop.");
  expect(() => match.playAgain()).toThrow(
    "playAgain is not possible now: this game is still going.",
  );
  match.askToStop("A");
  for (const [name, value] of [["turn", "A"], ["skipTo", "tie"], ["nextMove"], ["askToStop"]])
    expect(() => match[name](value)).toThrow(
      `${name} is not possible now: a player has been asked`,
    );
});
