import fc from "fast-check";
import { expect, test } from "vitest";
import { describeOdds, parseLanguage, shortenNames } from "../src/frontend/index.js";
import {
  describeCard,
  describeMoves,
  describeResult,
  describeRules,
  describeView,
  explain,
  Game,
  Match,
  narrateStep,
  Pilha,
  pickLanguage,
  readDeal,
  textOptionsFor,
  viewOf,
} from "../src/index.js";
import { anyRules, anySetup, catchInvalidInput, finished, hands, thrownBy } from "./support.js";

const names = { A: "Ana", B: "Bia" };
const story = (options, language) =>
  finished(options).steps.map((step) => narrateStep(step, { names, language }));

test("narrates a game with prisoners turned over in a tie", () => {
  const options = { hands: hands("KC 5C", "2D 5D 9H") };
  expect(story(options, "en")).toEqual([
    "Ana gets 2 cards, and Bia gets 3.",
    "K♣ beats 2♦: Ana takes 2 cards.",
    "5♣ ties 5♦: 2 cards at stake.",
    "Ana turns 2 prisoners into a new hand. K♣ beats 9♥: Ana takes 4 cards. Bia ran out of cards after 2 battles. Ana wins.",
  ]);
  expect(story(options, "pt-BR").at(-1)).toBe(
    "Ana faz um novo monte com seus 2 prisioneiros. K♣ ganha de 9♥: Ana leva 4 cartas. Bia ficou sem cartas depois de 2 batalhas. Ana venceu.",
  );
});

test.each([
  [{ hands: hands("5C", "5D 2H") }, "Ana has too few cards to fight on: Bia takes 2 cards."],
  [{ hands: hands("5C", "5D") }, "enough cards left to break the tie. It's a draw."],
  [
    { hands: hands("5C 2C 3C", "5D 2D KD"), rules: { faceDown: 1 } },
    "Each side lays 1 card face down. 3♣ loses to K♦",
  ],
  [
    { hands: hands("5C AC", "5D 2D KD"), rules: { faceDown: 3, shortTie: "last-card" } },
    "Bia lays 1 card face down. A♣ beats",
  ],
  [
    { hands: hands("KC 2C", "3D 9D"), rules: { maxBattles: 1 } },
    "After 1 battle, it's 3 cards to 1. Ana wins.",
  ],
  [
    { seed: 18, rules: { pickup: "a-first" } },
    "The same position comes back every 52 battles. An endless game.",
  ],
])("narrates ending %#", (options, sentence) => {
  expect(story(options, "en").at(-1)).toContain(sentence);
});

test("a lone player with no name is You, and the events keep the default name", () => {
  const match = new Match({ hands: hands("KC 5C", "2D 5D 9H") });
  match.skipTo("end");
  const { players, history, moves } = match.getSnapshot();
  const tell = (language) => {
    const options = textOptionsFor(players, language);
    const steps = history.map(({ events }) => narrateStep(events, options));
    return [steps[0], steps[3], describeMoves(moves, options)[0]];
  };
  expect(tell("en")).toEqual([
    "You get 2 cards, and Computer gets 3.",
    "You turn 2 prisoners into a new hand. K♣ beats 9♥: you take 4 cards. Computer ran out of cards after 2 battles. You win.",
    "pop 2♦ from your prisoners, push on your hand",
  ]);
  expect(tell("pt-BR")).toEqual([
    "Você recebe 2 cartas e o computador recebe 3.",
    "Você faz um novo monte com seus 2 prisioneiros. K♣ ganha de 9♥: você leva 4 cartas. O computador ficou sem cartas depois de 2 batalhas. Você venceu.",
    "desempilha 2♦ dos seus prisioneiros, empilha no seu monte",
  ]);
  expect(history[0].events[0].names.A).toBe("Player");
  for (const others of [{ A: "Ana" }, { B: "Bia" }])
    expect(
      textOptionsFor(new Match({ players: others }).getSnapshot().players).you,
    ).toBeUndefined();
});

test("the winner's number comes first", () => {
  const { steps } = finished({ hands: hands("2C 3C", "KD 9D"), rules: { maxBattles: 1 } });
  const reasons = ["en", "pt-BR"].map(
    (language) => describeResult(steps.at(-1).at(-1), { language }).reason,
  );
  expect(reasons).toEqual([
    "After 1 battle, it's 3 cards to 1.",
    "Depois de 1 batalha: 3 cartas a 1.",
  ]);
});

test("the odds add up to 100", () => {
  const cut = fc.integer({ min: 0, max: 1000 });
  fc.assert(
    fc.property(cut, cut, (one, other) => {
      const [low, high] = [Math.min(one, other) / 1000, Math.max(one, other) / 1000];
      const odds = { A: low, B: high - low, noWinner: 1 - high };
      const line = describeOdds({ odds, view: viewOf() })
        .replaceAll("under 1", "0")
        .replace("over 99", "100");
      expect(line.match(/\d+/g).reduce((sum, percent) => sum + Number(percent), 0)).toBe(100);
    }),
  );
});

test.each([
  ["Ana", "Maria Eduarda da Silva", "Ana", "Maria Eduard…"],
  ["Maria Eduarda Silva", "Maria Eduarda Souza", "Maria…Silva", "Maria…Souza"],
  ["Maria Eduarda Lima", "Maria Eduarda Costa", "Maria…Lima", "Maria…Costa"],
  ["Maximiliano Jr", "Maximiliano Jr II", "Maxim…r", "Maxim…r II"],
])("shortens %s and %s to different texts", (A, B, shortA, shortB) => {
  expect(shortenNames({ A, B }, 13)).toEqual({ A: shortA, B: shortB });
});

test("never names a face-down card", () => {
  fc.assert(
    fc.property(anySetup, (setup) => {
      for (const step of finished({ ...setup, rules: { ...setup.rules, maxBattles: 30 } }).steps) {
        const faceUp = step.filter((event) => event.faceUp).map(({ card }) => describeCard(card));
        expect(narrateStep(step).match(/\w+[♣♦♥♠]/g) ?? []).toEqual(faceUp);
      }
    }),
    { numRuns: 40 },
  );
});

test("each rule but the last fits a terminal's line, and they give the order of ranks", () => {
  fc.assert(
    fc.property(anyRules, fc.constantFrom("en", "pt-BR"), (rules, language) => {
      const lines = describeRules(
        { ...rules, maxBattles: rules.maxBattles && 100_000 },
        { language },
      );
      expect(lines.slice(0, -1).filter((line) => line.length > 77)).toEqual([]);
      expect(lines.at(-1).length).toBeLessThan(2 * 60);
      expect(lines[1]).toContain(rules.ace === "low" ? "A 2 3" : "Q K A");
    }),
  );
});

test("captions the table", () => {
  const { steps } = finished({ seed: 283, rules: { maxBattles: 50 } });
  const captions = [1, 3, 4].map((count) => describeView(viewOf(steps.slice(0, count)), { names }));
  expect(captions).toMatchObject([
    { title: "The deal" },
    { title: "Battle 1 of 50", caption: "DOUBLE WAR! 4 cards at stake" },
    { caption: expect.stringMatching(/^(Ana|Bia) takes 6 cards$/) },
  ]);
});

test("describes stack operations", () => {
  const match = new Match({ rules: "batalha", hands: hands("7C", "2D") });
  match.advance();
  const { moves } = match.getSnapshot();
  expect(describeMoves(moves, { names })[0]).toBe("pop 7♣ from Ana's hand, push on Ana's combat");
  expect(describeMoves(moves, { names, language: "pt-BR", spellCards: true })[3]).toBe(
    "desempilha dois de ouros do combate de Bia, põe no fundo do monte de Ana",
  );
});

test("many operations share lines", () => {
  expect(describeMoves(new Match({ seed: 0 }).getSnapshot().moves, { names }, 8)).toEqual([
    "pop J♣ … A♦ (26) from the deck, push on Ana's hand",
    "pop 2♦ … 8♠ (26) from the deck, push on Bia's hand",
  ]);
});

test("explains every kind of error in both languages, on one safe line", () => {
  const failures = [
    () => new Pilha(1).pop(),
    () => finished({ seed: 36 }).step(),
    () => new Game({ rules: `\x1B[2J\n${"x".repeat(500)}` }),
    () => readDeal("A: 7?\nB: 8C"),
  ];
  for (const error of failures.map(thrownBy)) {
    const lines = [explain(error), explain(error, { language: "pt-BR" })];
    expect(lines[0]).not.toBe(lines[1]);
    for (const line of lines) expect(line).toMatch(/^\P{Cc}{20,160}$/u);
  }
});

test("picks and parses languages", () => {
  expect(
    [
      ["apt", "en"],
      ["men", "pt"],
      ["en", "pt"],
    ].map(pickLanguage),
  ).toEqual(["en", "pt-BR", "en"]);
  expect(
    [["de", "pt_PT.UTF-8", "en"], ["en-GB", "pt"], ["C"], ["ptx", "apt", "enx", "pt"]].map(
      pickLanguage,
    ),
  ).toEqual(["pt-BR", "en", "en", "pt-BR"]);
  expect(catchInvalidInput(() => parseLanguage("fr"))).toMatchObject({
    code: "invalid-option",
    field: "language",
    choices: ["en", "pt-BR"],
  });
});
