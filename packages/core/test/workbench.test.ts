import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { AppModel, describeOperation, stacksAt, TwoStacks } from "../src/frontend/index.js";
import {
  CartaBaralho,
  describeCard,
  describeMoves,
  Game,
  Match,
  PrisonerPile,
  readLink,
  writeLink,
} from "../src/index.js";
import { anySetup } from "./support.js";

const CORE = fileURLToPath(new URL("..", import.meta.url));
const LESSON = "?a=9C,KD,3H&b=5D,7S,JC,2H,QS";
const names = { A: "Ana", B: "Bia" };

function opened(query, options = {}) {
  const ticks = [];
  const clock = (tick) => {
    ticks.push(tick);
    return () => {};
  };
  const app = new AppModel({ clock, ...options });
  app.openLink(query);
  const table = () => app.getSnapshot().screen.table;
  const stacks = () => stacksAt(table());
  const told = (language) => describeOperation(stacks(), table().setup, { names, language });
  const where = () => `${stacks().step}.${stacks().made.length}`;
  return { app, table, stacks, told, where, tick: () => ticks.at(-1)() };
}

const litIn = ({ code }) =>
  code.map(({ method, lines }) => [
    method,
    ...lines.filter(({ isLit }) => isLit).map(({ text }) => text.trim()),
  ]);

describe("the listed operations, replayed on plain arrays, give the stacks", () => {
  const LINE = /^pop (.+) from (\w)'s (\w+)(, reorder)?, (push on|put under) (\w)'s (\w+)$/;

  function replay(piles, line) {
    const [, listed, side, pile, reordered, how, toSide, toPile] = LINE.exec(line);
    const [from, to] = [piles[side][pile], piles[toSide][toPile]];
    const range = /^(\S+) … (\S+) \((\d+)\)$/.exec(listed);
    const cards = range ? from.slice(0, Number(range[3])) : listed.split(" ");
    if (range) expect([cards[0], cards.at(-1)]).toEqual([range[1], range[2]]);
    for (const card of cards) {
      // Unless the line says that they were reordered, only the top card can be taken.
      expect(from.splice(reordered ? from.indexOf(card) : 0, 1)).toEqual([card]);
      if (how === "push on") to.unshift(card);
      else to.push(card);
    }
  }

  function expectReplays(setup, most, steps) {
    const [match, game] = [new Match(setup), new Game(setup)];
    const shown = () =>
      JSON.parse(JSON.stringify(game.inspect()), (_, value) =>
        typeof value === "string" ? describeCard(value) : value,
      );
    const piles = shown();
    for (let step = 0; step < steps && !game.isOver; step++) {
      game.step();
      match.advance();
      for (const line of describeMoves(match.getSnapshot().moves, {}, most)) replay(piles, line);
      expect(piles).toEqual(shown());
    }
  }

  test("under any rules, however they are grouped", () => {
    fc.assert(
      fc.property(anySetup, fc.constantFrom(0, 8, undefined), (setup, most) =>
        expectReplays(setup, most, 60),
      ),
      { seed: 12, numRuns: 60 },
    );
  });

  test.each([
    [{ rules: "classic", seed: 15 }, 2],
    [{ seed: 8 }, 51],
  ])("in %o, up to step %i", (setup, steps) => expectReplays(setup, 8, steps));
});

test("after every operation each card is in one place, and came from the top of a stack or from a list", () => {
  fc.assert(
    fc.property(anySetup, (setup) => {
      const match = new Match(setup);
      match.seekMove(0, 0);
      const all = ({ piles, waiting }) =>
        [
          ...Object.values(piles).flatMap((side) => Object.values(side).flat()),
          ...(waiting?.cards ?? []),
        ].sort();
      let before = stacksAt(match.getSnapshot());
      for (let count = 0; count < 260 && match.getSnapshot().can.advance; count++) {
        match.nextMove();
        const after = stacksAt(match.getSnapshot());
        const { card, from, to, end, reordered } = after.last;
        expect(all(after)).toEqual(all(before));
        expect(after.piles[to.side][to.pile].at(end === "top" ? 0 : -1)).toBe(card);
        if (before.waiting) expect(before.waiting.cards[0]).toBe(card);
        else if (!reordered) expect(before.piles[from.side][from.pile][0]).toBe(card);
        before = after;
      }
    }),
    { seed: 12, numRuns: 30 },
  );
});

describe("turning the prisoners over", () => {
  test("reverses them, one pop and push at a time, and says why the first is played first", () => {
    const { app, stacks, told } = opened(`${LESSON}&step=4&view=stacks&move=0`);
    const numbers = (pile) => stacks().piles.A[pile].map((card) => stacks().takenAs.get(card));
    expect([numbers("prisoners"), numbers("hand")]).toEqual([[4, 3, 2, 1], []]);
    app.press("ArrowDown");
    expect(told().sentence).toContain("7♠, the last prisoner taken");
    for (let count = 0; count < 3; count++) app.press("ArrowDown");
    expect([numbers("prisoners"), numbers("hand")]).toEqual([[], [1, 2, 3, 4]]);
    expect(told().sentence).toContain("9♣, the first prisoner taken");
    expect(told("pt-BR").position).toBe("Jogada 4, operação 4 de 8");
    expect(litIn(told())).toEqual([
      ["PrisonerPile.turnOver", "const card = this.pop();", "onto.push(card);"],
    ]);
  });

  test("shows the list in which they are shuffled", () => {
    const { stacks, told } = opened(`${LESSON}&winnings=shuffled-prisoners&step=4&move=1`);
    const { piles, waiting } = stacks();
    expect([piles.A.prisoners, piles.A.hand.length, waiting.cards.length]).toEqual([[], 1, 3]);
    expect(told()).toMatchObject({
      waiting: "Shuffled list",
      code: [{ method: "PilhaCarta.shuffle" }],
    });
  });

  test("won cards that are shuffled come from a list too, and say so", () => {
    const { app, told } = opened("?rules=classic&pickup=shuffled&seed=15&step=2&move=9");
    expect(told().sentence).toMatch(/^Both combat piles go into a list.+ under Ana's hand\.$/);
    app.press("ArrowDown");
    expect(told().sentence).toContain("comes next in the list");
  });

  test("onto their own pile is rejected, and changes nothing", () => {
    const pile = new PrisonerPile(["7C", "8C", "9C"].map((code) => CartaBaralho.parse(code)));
    expect(() => pile.turnOver(pile)).toThrow("other than this one");
    expect(pile.toArray().join(" ")).toBe("7♣ 8♣ 9♣");
  });
});

test.each([
  [
    "?seed=36&move=2",
    [["Baralho.deal", "if (!this.isEmpty) second.push(this.#cards.pop());"]],
    null,
  ],
  [
    `${LESSON}&move=1`,
    [["PilhaCarta.constructor", "for (const card of [...cards].toReversed()) this.push(card);"]],
    "no deck",
  ],
  [
    "?seed=36&step=1&move=1",
    [["Jogador.layCard", "const card = this.#hand.pop();", "this.#combat.push(card);"]],
    null,
  ],
  [
    "?rules=batalha&seed=36&step=1&move=3",
    [
      ["Jogador.releaseCombat", "return this.#combat.popAll();"],
      ["Jogador.takeWinnings", 'if (winnings === "bottom") this.#hand.putUnder(card);'],
      ["HandPile.putUnder", "this.addLast(card);"],
    ],
    "both combat piles first",
  ],
])("%s highlights the lines that ran", (link, lit, note) => {
  const told = opened(link).told();
  expect(litIn(told)).toEqual(lit);
  expect(told.note).toEqual(note && expect.stringContaining(note));
  for (const { file, lines } of told.code) {
    const source = readFileSync(join(CORE, "src", file), "utf8");
    expect(source).toContain(lines.map(({ text }) => `  ${text}`).join("\n"));
  }
});

test("the build fails if a line to highlight is missing", () => {
  const copy = mkdtempSync(join(tmpdir(), "guerra-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(join(CORE, "src"), join(copy, "src"), { recursive: true });
  const file = join(copy, "src/game/jogador.ts");
  writeFileSync(file, readFileSync(file, "utf8").replace("#combat.push", "#combat.add"));
  const build = () =>
    execFileSync(process.execPath, [join(CORE, "scripts/excerpts.js")], {
      cwd: copy,
      stdio: "pipe",
    });
  expect(build).toThrow('Jogador.layCard has 0 lines with "#combat.push"');
});

describe("the keys", () => {
  test("Down and Up cross steps, and work only while the workbench is open", () => {
    const { app, where, table } = opened("?seed=36&step=1");
    const after = (key) => app.press(key) ?? where();
    expect(after("ArrowDown")).toBe("1.4");
    app.press("x");
    expect(["ArrowDown", "ArrowUp", "ArrowUp", "PageDown", " "].map(after)).toEqual([
      "2.0",
      "1.4",
      "1.3",
      "1.4",
      "2.4",
    ]);
    for (let count = 0; count < 70; count++) app.press("ArrowUp");
    expect([where(), table().latestStep]).toEqual(["0.0", 2]);
  });

  test("autoplay goes an operation at a time, and an arrow pauses it", () => {
    const { app, where, table, tick } = opened("?seed=36&step=1&move=1");
    app.press("a");
    tick();
    expect(where()).toBe("1.2");
    app.press("ArrowUp");
    expect([where(), table().autoplaying]).toEqual(["1.1", false]);
  });

  test("half a step is not played, is not asked about, and is not left on the table", () => {
    const { app, table } = opened("?seed=36&view=stacks", { whoWon: true });
    for (let count = 0; count < 3; count++) app.press("ArrowDown");
    expect(table()).toMatchObject({ latestStep: 0, whoWon: { isAsking: false } });
    app.press("Escape");
    expect(table()).toMatchObject({ step: 0, partial: null });
    app.press(" ");
    expect(table().whoWon.isAsking).toBe(true);
  });
});

test.each([
  [`${LESSON}&step=0&move=0`, "A stack is"],
  [`${LESSON}&step=1&move=0`, "Nothing has moved"],
  [`${LESSON}&step=4&move=0`, "Ana must play, but the hand is empty"],
  ["?seed=283&step=3&move=0", "are tied"],
])("before a step's first operation, %s describes the position", (link, expected) => {
  expect(opened(link).told("en").sentence).toContain(expected);
});

test.each([
  ["?rules=classic&seed=498&step=22&move=8", "ties 5♣. Bia has too few cards for a war"],
  ["?rules=classic&a=5C,2D&b=5S,KH,QH,JH,9H&step=1&move=2", "ties 5♣. Ana has too few cards"],
  [
    "?rules=classic&a=5C,2D&b=5S,KH,QH,JH,9H&step=1&move=4",
    "Ana had too few cards to break the tie",
  ],
  [
    "?shortTie=draw&a=5C&b=5S,KH&step=1&move=2",
    "ties 5♣. There are too few cards for a war, so the game is a draw",
  ],
])("%s explains a tie with too few cards left for a war", (link, expected) => {
  expect(opened(link).told("en").sentence).toContain(expected);
});

test("every sentence matches what happened, over whole games", () => {
  const count = (events, side, faceUp) =>
    events.filter(
      (event) => event.type === "card-played" && event.side === side && event.faceUp === faceUp,
    ).length;
  const sideOf = (name) => (name === "Ana" ? "A" : "B");
  /** Each kind of sentence, and what must be true of its step's events and the stacks. */
  const CLAIMS = [
    [/^Nothing has moved/, ({ piles }) => piles.A.combat.length === 0],
    [/each side lays another card/, ({ before }) => before.length === 0],
    [
      /each side lays (\d) face down and 1 face up/,
      ({ before }, cards) =>
        ["A", "B"].every((side) => count(before, side, false) === Number(cards)),
    ],
    [
      /each side lays up to (\d) face down/,
      ({ before }, cards) =>
        ["A", "B"].every((side) => count(before, side, false) <= Number(cards)),
    ],
    [
      /^(\w+) must play, but the hand is empty/,
      ({ piles }, name) => piles[sideOf(name)].hand.length === 0,
    ],
    [
      /^(\w+) pops (\S+) off the top.+pile(, face down)?/,
      ({ piles, last }, name, card, down) =>
        describeCard(piles[sideOf(name)].combat[0]) === card && last.faceUp === !down,
    ],
    [
      /ties \S+ (\w+) has too few cards/,
      ({ won }, name) => won.forfeit && won.winner !== sideOf(name),
    ],
    [/so the game is a draw/, ({ ended }) => ended.winner === null],
    [
      /^(\w+) forfeits every card/,
      ({ won }, name) => won.forfeit && won.totals[sideOf(name)] === 0,
    ],
    [
      /^(\w+) had too few cards to break/,
      ({ won }, name) => won.forfeit && won.winner !== sideOf(name),
    ],
    [/^(\w+) won, so/, ({ won }, name) => !won.forfeit && won.winner === sideOf(name)],
    [
      /the last prisoner taken/,
      ({ turned, last }) => turned.length > 1 && turned.at(-1) === last.card,
    ],
    [/the first prisoner taken/, ({ turned, last }) => turned[0] === last.card],
    [/prisoner number (\d+)/, ({ turned, last }, number) => turned[number - 1] === last.card],
    [/the (shuffled )?list|into a list/, ({ last }) => last.reordered],
  ];
  const seen = new Set();
  for (const rules of [
    { preset: "guerra" },
    { preset: "batalha" },
    { preset: "classic" },
    { preset: "classic", shortTie: "draw" },
    { preset: "classic", shortTie: "last-card" },
    { pickup: "shuffled" },
  ])
    for (let seed = 0; seed < 5; seed++) {
      const match = new Match({ rules: { ...rules, maxBattles: 40 }, seed, deck: 20 });
      match.skipTo("end");
      for (let step = 1; step <= match.getSnapshot().latestStep; step++) {
        match.seek(step);
        const { events, moves, setup } = match.getSnapshot();
        const played = events.filter(({ type }) => type === "card-played");
        const facts = {
          before: played.slice(
            0,
            played.findIndex(({ faceUp }) => faceUp),
          ),
          won: events.find(({ type }) => type === "battle-won"),
          ended: events.find(({ type }) => type === "game-ended"),
        };
        for (let made = 0; made <= moves.length; made++) {
          match.seekMove(step, made);
          const stacks = stacksAt(match.getSnapshot());
          const turned = events.find(
            ({ type, side }) => type === "prisoners-recycled" && side === stacks.last?.to.side,
          )?.hand;
          const { sentence } = describeOperation(stacks, setup, { names });
          const [pattern, holds] =
            CLAIMS.find(([each]) => each.test(sentence)) ?? expect.fail(sentence);
          if (!holds({ ...facts, ...stacks, turned }, ...pattern.exec(sentence).slice(1)))
            expect.fail(`${seed}, ${step}.${made}: ${sentence}`);
          seen.add(pattern);
        }
      }
    }
  expect(CLAIMS.map(([pattern]) => pattern).filter((pattern) => !seen.has(pattern))).toEqual([]);
});

describe("two people, each turning their own card", () => {
  const people = { A: { kind: "person", name: "Ana" }, B: { kind: "person", name: "Bia" } };
  function seated(setup) {
    const table = opened("");
    table.app.open({ ...setup, players: people });
    return table;
  }

  test("lists only what has moved, whoever turned first", () => {
    const match = new Match({ seed: 36, players: people });
    match.turn("B");
    const { made, piles } = stacksAt(match.getSnapshot());
    expect(made.map(({ card }) => card)).toEqual(piles.B.combat);
    expect(piles.A.combat).toEqual([]);
  });

  test("keeps a card that was turned in the code's order, and takes back one that was not", () => {
    for (const [key, expected] of [
      ["1", "1.1"],
      ["2", "0.52"],
    ]) {
      const { app, where, stacks } = seated({ seed: 36 });
      for (const press of [key, "x"]) app.press(press);
      expect(where()).toBe(expected);
      app.press("ArrowDown");
      expect(stacks().made).toEqual(stacks().moves.slice(0, stacks().made.length));
    }
  });

  test("takes back A's cards of a tie, since B lays face down before A turns", () => {
    const { app, where } = seated({ seed: 15, rules: "classic" });
    for (const press of [" ", "1", "x"]) app.press(press);
    expect(where()).toBe("1.2");
  });

  test("follows the code's order while the workbench is open", () => {
    const { app, table } = seated({ seed: 36 });
    app.press("x");
    expect(table().open).toMatchObject({ turnA: false, turnB: false, nextMove: true });
  });
});

describe("a link", () => {
  test("to an operation is written and read back, and stays version 1", () => {
    const { replay } = readLink("?seed=36&step=27");
    const query = writeLink({ ...replay, stacks: { move: 3 } });
    expect(query).toBe("?rules=guerra&seed=36&step=27&view=stacks&move=3");
    expect(readLink(query)).toEqual({ replay, language: null, stacks: { move: 3 } });
    expect(opened(query).where()).toBe("27.3");
  });

  test.each([
    ["move=5", 'move cannot be "5". Use a whole number from 0 to 4'],
    ["move=-1", "move cannot be"],
    ["move=2x", "move cannot be"],
    ["move=1&move=2", "move"],
    ["view=table", "view cannot be"],
  ])("with %s is rejected with an error that names the field", (parameter, message) => {
    expect(() => readLink(`?seed=36&step=1&${parameter}`)).toThrow(message);
  });
});

describe("two stacks to try", () => {
  const run = (stacks, ...operations) =>
    operations.map((operation) => stacks.attempt("p1", operation)).at(-1);

  test("push fills the array from slot 0, through Pilha and then Lista", () => {
    const stacks = new TwoStacks(4);
    const pushed = run(stacks, "push", "push", "push");
    expect(stacks.stateOf("p1")).toEqual({
      kind: "Pilha",
      cards: ["3H", "2D", "AC"],
      slots: ["AC", "2D", "3H", null],
      top: 2,
    });
    expect(pushed.code.map(({ method }) => method)).toEqual(["Pilha.push", "Lista.addFirst"]);
    expect(run(stacks, "peek")).toMatchObject({ call: "p1.peek()", card: "3H" });
  });

  test.each([
    [[], "pop", "EmptyStackError"],
    [[], "peek", "EmptyStackError"],
    [[], "pour", "EmptyStackError"],
    [["push"], "push", "FullStackError"],
    [["push", "pour", "push"], "pour", "FullStackError"],
    [["push"], "putUnder", "TypeError"],
  ])("after %j, %s throws %s and changes nothing", (before, operation, name) => {
    const stacks = new TwoStacks(1);
    run(stacks, ...before);
    const state = () => [stacks.stateOf("p1"), stacks.stateOf("p2")];
    const was = state();
    const attempt = run(stacks, operation);
    expect([attempt.error.name, attempt.card, state()]).toEqual([name, null, was]);
    const thrownAt =
      name === "TypeError" ? undefined : expect.stringContaining(`throw new ${name}`);
    expect(litIn(attempt).at(-1)?.[1]).toEqual(thrownAt);
  });

  test("no card is ever in the stacks twice", () => {
    const stacks = new TwoStacks(4, "HandPile");
    run(stacks, "push", "pour", ...Array(51).fill(["push", "pop"]).flat(), "push");
    expect([stacks.stateOf("p1").cards, stacks.stateOf("p2").cards]).toEqual([["2D"], ["AC"]]);
  });

  test("pouring reverses, and a HandPile takes a card under", () => {
    const stacks = new TwoStacks(4, "HandPile");
    const under = run(stacks, "push", "push", "putUnder");
    expect(under.code.map(({ method }) => method)).toEqual(["HandPile.putUnder", "Lista.addLast"]);
    expect(stacks.stateOf("p1")).toMatchObject({
      cards: ["2D", "AC", "3H"],
      slots: ["AC", "2D", null, "3H"],
      top: 1,
    });
    run(stacks, "pour", "pour", "pour");
    expect(stacks.stateOf("p2").cards).toEqual(["3H", "AC", "2D"]);
  });
});

test("stepping rests before each step's first operation, where a war is explained", () => {
  const { app, where, told } = opened(
    "?rules=classic&a=7C,2C,3C,4C,KS&b=7S,2D,3D,4D,5D&step=1&view=stacks&move=0",
  );
  const after = (action) => {
    app.perform(action);
    return where();
  };
  const down = Array(4).fill("nextMove").map(after);
  expect(down).toEqual(["1.1", "1.2", "2.0", "2.1"]);
  expect(after("previousMove")).toBe("2.0");
  expect(told("en").sentence).toContain("3 face down and 1 face up");
  expect(Array(3).fill("previousMove").map(after)).toEqual(["1.2", "1.1", "1.0"]);
});

test("cards lose their prisoner numbers once the turnover is over", () => {
  const { app, stacks } = opened(`${LESSON}&step=4&view=stacks&move=4`);
  const numbered = () => stacks().piles.A.hand.flatMap((card) => stacks().takenAs.get(card) ?? []);
  expect(numbered()).toEqual([1, 2, 3, 4]);
  app.perform("nextMove");
  expect(numbered()).toEqual([]);
});
