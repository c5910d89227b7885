import fc from "fast-check";
import { expect, test } from "vitest";
import { GameOverError, Match } from "../src/index.js";

const throughJson = (match) => new Match(JSON.parse(JSON.stringify(match)));

const COMMANDS = [
  ["advance", (match) => match.advance()],
  ["back", (match) => match.seek(Math.max(0, match.getSnapshot().step - 1))],
  ["stop", (match) => match.askToStop()],
  ["answer", (match) => match.answer(true)],
  ["answer", (match) => match.answer(false)],
  ["advance", (match) => match.turn("B")],
  ["advance", (match) => match.turn("A", { wait: true })],
  ["advance", (match) => match.nextMove()],
  ["back", (match) => match.previousMove()],
  ["playAgain", (match) => match.replayDeal()],
];

test("a match restored from JSON after every command behaves like the original", () => {
  const commands = fc.array(fc.constantFrom(...COMMANDS), { maxLength: 40, size: "max" });
  const property = fc.property(fc.nat(999), fc.boolean(), commands, (seed, areTwo, list) => {
    const rules = { preset: "classic", maxBattles: 4 };
    const original = new Match({
      rules,
      seed,
      deck: 12,
      players: { A: "Ana", ...(areTwo && { B: "Bia" }) },
    });
    let stateless = throughJson(original);
    for (const [needs, command] of list) {
      if (!original.getSnapshot().can[needs]) continue;
      command(original);
      command(stateless);
      stateless = throughJson(stateless);
      expect(stateless.getSnapshot()).toEqual(original.getSnapshot());
    }
  });
  fc.assert(property, { seed: 14, numRuns: 150 });
});

test("a cursor or a question that the game cannot have is rejected with an error that names the field", () => {
  const state = new Match({ seed: 1 }).toJSON();
  const open = (changes) => () => new Match({ ...state, ...changes });
  expect(open({ cursor: { step: 5 } })).toThrow(/^cursor.step cannot be 5/);
  expect(open({ cursor: { step: 1, made: 99 } })).toThrow(/^cursor.made cannot be 99/);
  expect(open({ cursor: { step: 1, turned: ["C"] } })).toThrow(/^cursor.turned cannot be "C"/);
  expect(open({ asking: "B" })).toThrow(/^asking cannot be "B"/);
  expect(open({ asking: "A", replay: { ...state.replay, stopped: true } })).toThrow(GameOverError);
});
