import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bySide, parseName, resolveRules, shortenRules } from "../src/frontend/index.js";
import { Game, GameOverError, movesOf, play, reduceView, viewOf } from "../src/index.js";
import { summarize } from "../src/view/summary.js";
import { anyRules, anySetup, catchInvalidInput, finished, hands, thrownBy } from "./support.js";

const allCards = ({ A, B }) => [...Object.values(A), ...Object.values(B)].flat().sort().join();

describe("under any rules", () => {
  test("no card is lost or doubled, and the view equals the real piles after every step", () => {
    fc.assert(
      fc.property(anySetup, (setup) => {
        const game = new Game(setup);
        const dealt = allCards(game.inspect());
        let view = viewOf(game.steps);
        for (let step = 0; step < 250 && !game.isOver; step++) {
          view = game.step().reduce(reduceView, view);
          const real = game.inspect();
          const seen = bySide((side) =>
            Object.fromEntries(
              Object.entries(view.piles[side]).map(([name, pile]) => [
                name,
                pile.map(({ card }) => card),
              ]),
            ),
          );
          expect(allCards(real)).toBe(dealt);
          expect(JSON.stringify([seen, view.totals])).toBe(
            JSON.stringify([real, bySide((side) => Object.values(real[side]).flat().length)]),
          );
        }
      }),
      { numRuns: 150 },
    );
  });

  test("a game ends with its one game-ended, and its events are frozen JSON", () => {
    const isFrozen = (value) =>
      Object(value) !== value || (Object.isFrozen(value) && Object.values(value).every(isFrozen));
    fc.assert(
      fc.property(anySetup, (setup) => {
        const game = finished(setup);
        const events = game.steps.flat();
        expect(events.filter(({ type }) => type === "game-ended")).toEqual([events.at(-1)]);
        expect(game.result).toBe(events.at(-1));
        expect(isFrozen(game.steps) && isFrozen(game.setup)).toBe(true);
        expect(JSON.parse(JSON.stringify(events.slice(-30)))).toStrictEqual(events.slice(-30));
      }),
      { numRuns: 80 },
    );
  });

  test("a move takes the top card, unless it says that the cards were reordered", () => {
    fc.assert(
      fc.property(anySetup, (setup) => {
        let view = viewOf([]);
        for (const event of play({ ...setup, rules: { ...setup.rules, maxBattles: 40 } })) {
          const piles = structuredClone(view.piles);
          for (const { card, from, reordered } of movesOf(view, event)) {
            if (from !== "deck" && !reordered)
              expect(piles[from.side][from.pile].shift().card).toBe(card);
          }
          view = reduceView(view, event);
        }
      }),
      { numRuns: 40 },
    );
  });

  test("shortened rules resolve to the same rules", () => {
    fc.assert(
      fc.property(
        anyRules,
        (rules) => void expect(resolveRules(shortenRules(rules))).toEqual(rules),
      ),
    );
  });
});

describe("Game", () => {
  test("a finished game throws, and changes nothing", () => {
    const game = finished({ seed: 36 });
    const { steps } = game;
    expect(thrownBy(() => game.step())).toMatchObject({
      name: "GameOverError",
      code: "game-over",
      details: { battles: 41 },
    });
    expect(() => game.stop()).toThrow(GameOverError);
    expect(game.steps).toBe(steps);
  });

  test("every option may be left out", () => {
    const seeds = Array.from({ length: 20 }, () => new Game().setup.seed);
    expect(new Set(seeds).size).toBeGreaterThan(15);
    expect(new Game({ hands: hands("as", "kh") }).setup).toStrictEqual({
      rules: resolveRules("guerra"),
      seed: 0,
      hands: hands("AS", "KH"),
    });
    expect(new Game({ names: { B: " Bia " } }).steps[0][0].names).toEqual({ A: "A", B: "Bia" });
  });

  test("the presets are those of the rules page", () => {
    const rest = { pickup: "winner-first", shortTie: "lose", maxBattles: null };
    expect(["guerra", "batalha", "classic"].map((preset) => resolveRules(preset))).toEqual([
      { ace: "high", winnings: "prisoners", faceDown: 0, ...rest },
      { ace: "low", winnings: "bottom", faceDown: 0, ...rest },
      { ace: "high", winnings: "bottom", faceDown: 3, ...rest },
    ]);
    expect(shortenRules(resolveRules({ preset: "classic", maxBattles: 9 }))).toEqual({
      preset: "classic",
      maxBattles: 9,
    });
    expect(shortenRules(resolveRules({ ace: "low" }))).toEqual({ preset: "guerra", ace: "low" });
  });

  test("an agreed limit of 100,000 ends the game as battle-limit, not as endless", () => {
    const rules = { pickup: "loser-first", maxBattles: 100_000 };
    expect(finished({ rules, hands: hands("4H", "2C 5C") }).result.reason).toBe("battle-limit");
  });

  test("play checks its options at once, and yields the game's events", () => {
    expect(catchInvalidInput(() => play({ seed: -1 })).code).toBe("invalid-seed");
    expect([...play({ seed: 36 })]).toEqual(finished({ seed: 36 }).steps.flat());
  });

  test.each([
    [{ sead: 1 }, "invalid-option", "unknown-key", "options"],
    [null, "invalid-option", "not-an-object", "options"],
    [{ rules: "war" }, "invalid-rules", "not-a-choice", "rules"],
    [{ rules: [] }, "invalid-rules", "not-an-object", "rules"],
    [{ rules: { facedown: 1 } }, "invalid-rules", "unknown-key", "rules"],
    [{ rules: { preset: "toString" } }, "invalid-rules", "not-a-choice", "preset"],
    [{ rules: { ace: null } }, "invalid-rules", "not-a-choice", "ace"],
    [{ rules: { winnings: "top" } }, "invalid-rules", "not-a-choice", "winnings"],
    [{ rules: { pickup: "any" } }, "invalid-rules", "not-a-choice", "pickup"],
    [{ rules: { shortTie: "win" } }, "invalid-rules", "not-a-choice", "shortTie"],
    [{ rules: { faceDown: 4 } }, "invalid-rules", "out-of-range", "faceDown"],
    [{ rules: { maxBattles: 0 } }, "invalid-rules", "out-of-range", "maxBattles"],
    [{ rules: { maxBattles: 100_001 } }, "invalid-rules", "out-of-range", "maxBattles"],
    [{ seed: "12" }, "invalid-seed", "out-of-range", "seed"],
    [{ seed: 2 ** 32 }, "invalid-seed", "out-of-range", "seed"],
    [{ seed: 1.5 }, "invalid-seed", "out-of-range", "seed"],
    [{ names: { A: "Zé", B: "Ze\u0301" } }, "invalid-name", "names-equal", "names"],
    [{ names: { A: 5 } }, "invalid-name", "name-length", "names.A"],
    [{ names: { C: "Caio" } }, "invalid-name", "unknown-key", "names"],
    [{ hands: "AS KH" }, "invalid-deal", "not-an-object", "hands"],
    [{ hands: { A: ["AS"], B: [] } }, "invalid-deal", "empty-hand", "hands.B"],
    [{ hands: { A: "AS", B: ["KH"] } }, "invalid-deal", "empty-hand", "hands.A"],
    [{ hands: hands("AS", "as") }, "invalid-deal", "card-twice", "hands.B"],
    [{ hands: hands("1S", "KH") }, "invalid-card", "not-a-card", "hands.A"],
  ])("rejects %j", (options, code, problem, field) => {
    expect(catchInvalidInput(() => new Game(options))).toMatchObject({ code, problem, field });
  });
});

describe("a name", () => {
  test.each([
    "<b>Ana</b>",
    "x".repeat(24),
    "戦".repeat(24),
    "👩‍👩‍👧".repeat(24),
    "e\u0301".repeat(24),
    "مريم",
    `e${"\u0301".repeat(511)}`,
  ])("is accepted: case %#", (name) => {
    expect(parseName(` ${name} `)).toBe(name);
  });

  test.each([
    ["", "name-length"],
    [" \u200B ", "name-length"],
    ["x".repeat(25), "name-length"],
    [`e${"\u0301".repeat(600)}`, "name-length"],
    ["A\x1B[2Jna", "name-characters"],
    ["A\nna", "name-characters"],
    ["\u202EAna", "name-characters"],
  ])("is rejected: case %#", (name, problem) => {
    expect(catchInvalidInput(() => parseName(name))).toEqual({
      code: "invalid-name",
      problem,
      field: "name",
    });
  });
});

describe("the view and the summary", () => {
  const tiedGame = () =>
    finished({ rules: { faceDown: 1 }, hands: hands("7C 2C KS 3C", "7S 2D 4D 9H") });

  test("tied cards stay on the table, and the last battle stays visible until the next play", () => {
    const game = tiedGame();
    expect(viewOf(game.steps.slice(0, 2))).toMatchObject({
      battle: 1,
      held: 2,
      ties: 1,
      lastBattle: null,
    });
    const won = viewOf(game.steps.slice(0, 3));
    expect(won).toMatchObject({ held: 0, totals: { A: 7, B: 1 }, lastBattle: { winner: "A" } });
    expect(won.laid.A).toEqual([
      { card: "7C", faceUp: true },
      { card: "2C", faceUp: false },
      { card: "KS", faceUp: true },
    ]);
    expect(viewOf(game.steps.slice(0, 4))).toMatchObject({
      ties: 0,
      laid: { A: [{ card: "3C" }] },
    });
  });

  test("a new game-started leaves nothing of the old table", () => {
    const game = tiedGame();
    expect(viewOf([...game.steps, game.steps[0]])).toEqual(viewOf([game.steps[0]]));
  });

  test("the summary of a double tie", () => {
    expect(summarize(finished({ hands: hands("9C 7C 10D KS", "2C 7S 10H 2D") }).steps)).toEqual({
      battles: 2,
      won: { A: 2, B: 0 },
      ties: 2,
      longestTie: { battle: 2, ties: 2 },
      biggestCapture: { battle: 2, side: "A", cards: 6 },
      lead: [2, 8],
    });
  });
});
