import fc from "fast-check";
import { expect, test } from "vitest";
import { Game, Match, RemoteMatch, SIDES } from "../src/index.js";

const players = { A: "Ana", B: "Bia" };

/** Two devices, and the texts that are on their way to each. */
function pair(setup) {
  const mail = { A: [], B: [] };
  const open = (side, match, notes) => {
    const send = (text) => mail[side === "A" ? "B" : "A"].push(text);
    return new RemoteMatch({ match, side, send, notes });
  };
  const devices = {};
  for (const side of SIDES) devices[side] = open(side, new Match({ ...setup, players }));
  return {
    devices,
    mail,
    reload(side) {
      const { match, notes } = devices[side];
      const stored = JSON.parse(JSON.stringify([match.toSaved(), notes]));
      devices[side] = open(side, new Match(stored[0]), stored[1]);
    },
    settle() {
      for (const side of [...SIDES, ...SIDES]) {
        devices[side].resend();
        for (const to of SIDES) for (const text of mail[to].splice(0)) devices[to].receive(text);
      }
    },
  };
}

test("each player turns their own card, stopping asks the other, and a rematch needs both", () => {
  const { devices, settle } = pair({ seed: 36 });
  const { A, B } = devices;
  const after = (command) => {
    command();
    settle();
    expect(B.match.toJSON()).toEqual(A.match.toJSON());
    return A.match.getSnapshot();
  };
  expect(after(() => [B.turn(), B.turn()]).partial.turned).toEqual({ A: false, B: true });
  expect(after(() => A.turn())).toMatchObject({ step: 1, partial: null });
  expect(after(() => [A.askToStop(), A.answer(true)]).asking).toBe("B");
  expect(after(() => B.answer(false)).asking).toBeNull();
  after(() => B.askToStop());
  expect(after(() => A.answer(true)).view.result).toMatchObject({ reason: "stopped", winner: "A" });
  expect(after(() => A.playAgain()).setup.seed).toBe(36);
  expect(after(() => B.playAgain())).toMatchObject({ step: 0, score: { A: 1, B: 0 } });
});

test("a listener that turns a card on each event plays the whole game", () => {
  const { devices, settle } = pair({ seed: 36 });
  for (const side of SIDES) devices[side].match.onEvent(() => devices[side].turn());
  for (let round = 0; round < 44; round++) settle();
  expect(devices.B.match.getSnapshot().view.result).toMatchObject({ winner: "B", battles: 41 });
});

test("a malformed, oversized or unknown text changes nothing", () => {
  const { devices, mail } = pair({ seed: 36 });
  devices.B.turn();
  const [good] = mail.A;
  const edits = [
    ['"turned":1', '"turned":-1'],
    ['"turned":1', '"turned":1.5'],
    ['"game":0', '"game":1'],
    ['"version":1', '"version":2'],
    ['"note",', '"chat",'],
  ];
  const before = devices.A.match.getSnapshot();
  for (const text of [
    null,
    "",
    "{",
    "null",
    good.padEnd(5000),
    ...edits.map((edit) => good.replace(...edit)),
  ])
    devices.A.receive(text);
  expect(devices.A.match.getSnapshot()).toBe(before);
  devices.A.receive(good);
  expect(devices.A.match.getSnapshot().partial.turned.B).toBe(true);
});

test("with lost, repeated and reordered texts and reloads, both tables agree with each other and with Game", () => {
  const move = fc.oneof(
    { weight: 5, arbitrary: fc.constant("turn") },
    { weight: 6, arbitrary: fc.constant("deliver") },
    { weight: 2, arbitrary: fc.constantFrom("playAgain", "resend") },
    { weight: 3, arbitrary: fc.constantFrom("askToStop", "yes", "no", "lose", "repeat", "reload") },
  );
  const script = fc.array(fc.tuple(fc.constantFrom(...SIDES), move, fc.nat()), {
    maxLength: 250,
    size: "max",
  });
  const rules = fc.record({
    preset: fc.constantFrom("guerra", "batalha", "classic"),
    shortTie: fc.constantFrom("lose", "draw", "last-card"),
    maxBattles: fc.integer({ min: 1, max: 6 }),
  });
  const seen = { stopped: 0, rematches: 0 };

  const property = fc.property(fc.nat(), rules, script, (seed, rules, moves) => {
    const { devices, mail, reload, settle } = pair({ seed, rules, deck: 8 });
    const results = new Map();
    for (const [side, name, pick] of moves) {
      const at = pick % (mail[side].length || 1);
      if (name === "reload") reload(side);
      else if (name === "lose") mail[side].splice(at, 1);
      else if (name === "repeat") devices[side].receive(mail[side][at]);
      else if (name === "deliver") devices[side].receive(mail[side].splice(at, 1)[0]);
      else if (name === "yes" || name === "no") devices[side].answer(name === "yes");
      else devices[side][name]();

      // A result is never taken back, and is the same on both devices.
      const { setup, view } = devices[side].match.getSnapshot();
      const key = `${side} ${setup.seed}`;
      if (view.result) results.set(key, view.result);
      expect(view.result).toEqual(results.get(key) ?? null);
      for (const other of view.result ? SIDES : [])
        expect(results.get(`${other} ${setup.seed}`) ?? view.result).toEqual(view.result);
    }
    settle();
    expect(devices.B.match.toJSON()).toEqual(devices.A.match.toJSON());

    const { setup, step, stopped } = devices.A.match.toSaved().replay;
    const game = new Game({ ...setup, names: players });
    for (let played = 0; played < step; played++) game.step();
    if (stopped) game.stop();
    const events = [];
    devices.B.match.onEvent((event) => events.push(event));
    expect(events).toEqual(game.steps.flat());
    seen.stopped += Number(stopped);
    seen.rematches += devices.A.notes.A.game;
  });
  fc.assert(property, { numRuns: 150 });
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(10);
});
