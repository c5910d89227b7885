import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { AppModel } from "../src/frontend/index.js";
import { Match, SIDES } from "../src/index.js";
import { anySetup, catchInvalidInput, hands } from "./support.js";

const codes = (pile) => pile.map(({ card }) => card).join(" ");
const allCards = ({ piles }) => SIDES.flatMap((side) => Object.values(piles[side]).flat());
const short = (setup) => new Match({ ...setup, rules: { ...setup.rules, maxBattles: 30 } });

describe("turning one card at a time", () => {
  test.each(SIDES)(
    "%s may go first, and nothing is decided or saved until both have turned",
    (first) => {
      const match = new Match({ hands: hands("KC", "2D") });
      const [before, saved] = [match.getSnapshot(), match.toSaved()];
      match.turn(first);
      match.turn(first);
      const { partial, ...rest } = match.getSnapshot();
      expect(partial.turned).toEqual({ A: first === "A", B: first === "B" });
      expect(partial.view).toMatchObject({
        battle: 1,
        held: 1,
        lastBattle: null,
        totals: { A: 1, B: 1 },
      });
      expect(rest).toMatchObject({
        step: 0,
        view: before.view,
        score: { A: 0 },
        history: before.history,
      });
      expect(match.toSaved()).toEqual(saved);

      match.turn(first === "A" ? "B" : "A");
      expect(match.getSnapshot()).toMatchObject({ step: 1, partial: null, score: { A: 1 } });
    },
  );

  test("a side's turn includes its face-down cards and its prisoners, but none of the other's", () => {
    const match = new Match({ hands: hands("KC 5C", "2D 5D 9H 3H"), rules: { faceDown: 1 } });
    match.advance();
    match.advance();
    match.turn("A");
    const { A, B } = match.getSnapshot().partial.view.piles;
    expect(A.combat).toMatchObject([
      { card: "2D", faceUp: true },
      { card: "KC", faceUp: false },
      { card: "5C" },
    ]);
    expect([codes(A.prisoners), codes(B.hand), codes(B.combat)]).toEqual(["", "9H 3H", "5D"]);
  });

  test("with wait, both cards show, but neither the winner, a tie nor a forfeit", () => {
    const match = new Match({ hands: hands("5C 2C", "5D 2D 9H 3H 4H"), rules: "classic" });
    for (const side of SIDES) match.turn(side, { wait: true });
    expect(match.getSnapshot().partial.view).toMatchObject({
      held: 2,
      ties: 0,
      lastBattle: null,
      result: null,
    });
    expect(match.toSaved().replay.step).toBe(0);
    match.advance();
    expect(match.getSnapshot().view.lastBattle).toMatchObject({ winner: "B", forfeit: true });
  });

  test("it never changes the game, whoever turns first", () => {
    fc.assert(
      fc.property(anySetup, fc.infiniteStream(fc.boolean()), (setup, isBFirst) => {
        const [turned, played] = [short(setup), short(setup)];
        while (played.getSnapshot().can.advance) {
          for (const side of isBFirst.next().value ? ["B", "A"] : SIDES) turned.turn(side);
          played.advance();
          expect(turned.getSnapshot().view).toEqual(played.getSnapshot().view);
        }
        expect(turned.getSnapshot()).toEqual(played.getSnapshot());
      }),
      { numRuns: 25 },
    );
  });

  test("stopping or going back takes a turned card back", () => {
    const app = new AppModel();
    app.open({ seed: 36 });
    const { match } = app.getSnapshot().screen;
    match.turn("B");
    app.perform("back");
    expect(match.getSnapshot()).toMatchObject({ step: 0, partial: null, can: { back: false } });
    match.turn("B");
    match.stop();
    expect(match.getSnapshot().view.result).toMatchObject({ battles: 0, totals: { A: 26, B: 26 } });
    match.seek(0);
    match.turn("A");
    expect(match.getSnapshot()).toMatchObject({
      partial: null,
      view: { result: { reason: "stopped" } },
    });
  });
});

describe("a won battle before its cards are gathered", () => {
  test("has its cards in the combat piles, its winner marked and its totals counted", () => {
    const match = new Match({ seed: 283 });
    for (let step = 0; step < 3; step++) match.advance();
    const { piles, totals, lastBattle } = match.getSnapshot().restingView;
    expect([piles.A.combat.length, piles.B.combat.length, piles.A.prisoners]).toEqual([3, 3, []]);
    expect([totals, lastBattle.winner]).toEqual([{ A: 29, B: 23 }, "A"]);
  });

  test("shows each card once, and is gathered when the game ends", () => {
    fc.assert(
      fc.property(anySetup, (setup) => {
        const match = short(setup);
        const dealt = codes(allCards(match.getSnapshot().view)).split(" ").sort();
        while (match.getSnapshot().can.advance) {
          match.advance();
          expect(codes(allCards(match.getSnapshot().restingView)).split(" ").sort()).toEqual(dealt);
        }
        expect(match.getSnapshot().restingView).toBe(match.getSnapshot().view);
      }),
      { numRuns: 25 },
    );
  });
});

describe("one move at a time", () => {
  const shown = (match) => (match.getSnapshot().partial ?? match.getSnapshot()).view;

  test("each moves one card, and going back retraces them to the undealt deck", () => {
    fc.assert(
      fc.property(anySetup, (setup) => {
        const match = new Match({ ...setup, rules: { ...setup.rules, maxBattles: 8 } });
        match.seekMove(0, 0);
        const tables = [shown(match).piles];
        expect(allCards(shown(match))).toEqual([]);
        while (match.getSnapshot().can.advance) {
          match.nextMove();
          const { partial, moves } = match.getSnapshot();
          const { card, to, end } = (partial?.made ?? moves).at(-1);
          expect(shown(match).piles[to.side][to.pile].at(end === "top" ? 0 : -1).card).toBe(card);
          tables.push(shown(match).piles);
        }
        for (const piles of tables.reverse().slice(1)) {
          match.previousMove();
          expect(shown(match).piles).toEqual(piles);
        }
        expect(catchInvalidInput(() => match.previousMove()).problem).toBe("command-closed");
      }),
      { numRuns: 25 },
    );
  });

  test("a step is played and saved with its last move, and the winner known before the first is gathered", () => {
    const match = new Match({ seed: 36 });
    const states = [1, 2, 3, 4].map(() => {
      match.nextMove();
      return [match.toSaved().replay.step, shown(match).lastBattle !== null];
    });
    expect(states).toEqual([
      [0, false],
      [0, true],
      [0, true],
      [1, true],
    ]);
  });

  test("seekMove goes to any played move, and names the field when it rejects one", () => {
    const match = new Match({ hands: hands("KC 5C", "2D 3D 9H") });
    match.advance();
    match.seekMove(1, 3);
    expect(match.getSnapshot()).toMatchObject({ step: 0, isPast: true, partial: { step: 1 } });
    expect(codes(shown(match).piles.A.prisoners)).toBe("KC");
    expect(catchInvalidInput(() => match.seekMove(1, 5))).toMatchObject({ field: "move", max: 4 });
    expect(catchInvalidInput(() => match.seekMove(2, 4))).toMatchObject({ field: "move", max: 3 });
    expect(catchInvalidInput(() => match.seekMove(3, 0))).toMatchObject({ field: "step", max: 2 });
    match.askToStop();
    expect(catchInvalidInput(() => match.seekMove(1, 1)).problem).toBe("command-closed");
  });
});
