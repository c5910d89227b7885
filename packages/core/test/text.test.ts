import fc from "fast-check";
import { expect, test } from "vitest";
import { parseLanguage } from "../src/frontend/index.js";
import {
  describeCard,
  describeMoves,
  describeRules,
  describeView,
  explain,
  Game,
  Match,
  narrateStep,
  Pilha,
  pickLanguage,
  readDeal,
  viewOf,
} from "../src/index.js";
import { anyRules, anySetup, finished, hands, refusalOf, thrownBy } from "./support.js";

const names = { A: "Ana", B: "Bia" };
const story = (options, language) =>
  finished(options).steps.map((step) => narrateStep(step, { names, language }));

test("tells a game with prisoners turned over in a tie", () => {
  const options = { hands: hands("KC 5C", "2D 5D 9H") };
  expect(story(options, "en")).toEqual([
    "Ana gets 2 cards, and Bia gets 3.",
    "K♣ beats 2♦: Ana takes 2 cards.",
    "5♣ ties 5♦: 2 cards at stake.",
    "Ana turns 2 prisoners into a new hand. K♣ beats 9♥: Ana takes 4 cards. Bia ran out of cards after 2 battles. Ana wins.",
  ]);
  expect(story(options, "pt-BR").at(-1)).toBe(
    "Ana pega 2 prisioneiros e refaz o monte. K♣ ganha de 9♥: Ana leva 4 cartas. Bia ficou sem cartas depois de 2 batalhas. Ana venceu.",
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
])("tells ending %#", (options, sentence) => {
  expect(story(options, "en").at(-1)).toContain(sentence);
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

test("the rules fit a terminal's line, and give the order of ranks", () => {
  fc.assert(
    fc.property(anyRules, fc.constantFrom("en", "pt-BR"), (rules, language) => {
      const lines = describeRules(
        { ...rules, maxBattles: rules.maxBattles && 100_000 },
        { language },
      );
      expect(lines.filter((line) => line.length > 77)).toEqual([]);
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

test("words stack operations", () => {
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
  expect(refusalOf(() => parseLanguage("fr"))).toMatchObject({
    code: "invalid-option",
    field: "language",
    choices: ["en", "pt-BR"],
  });
});
