import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { describeCard, exampleDeals, readDeal, summarize } from "../src/index.js";
import { anyHands, finished, hands, refusalOf } from "./support.js";

const CLEAN = "# a double tie\nA: 7C 10D KS\nB: 7S 10H 2D\n";
const SYMBOLS = "A: 7♣ 10♦ K♠\nB: 7♠ 10♥ 2♦";

test.each([
  ["the clean file", CLEAN],
  ["a BOM and CRLF", Buffer.from(`\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`)],
  ["old Mac line ends", CLEAN.replaceAll("\n", "\r")],
  ["UTF-16", Buffer.from(`\uFEFF${SYMBOLS}`, "utf16le")],
  ["UTF-16 with no BOM", Buffer.from(SYMBOLS, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${SYMBOLS}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from("João: \x937C\x94\xA010D KS\nZé: 7S 10H 2D", "latin1")],
  ["odd spaces", "A :\t7C\u00A010D\u2003KS \n\n B:7S\u200B10H\u{3000}2D"],
  ["a CSV", 'sep=;\n"A";"7C";"10D";"KS";;\n;;;\n"B";"7S";"10H";"2D";;'],
  ["comments after cards", "A: 7C, 10D, KS # wins\nB: 7S, 10H, 2D."],
  ["small letters and T", "a: 7c td ks\nb: 7s th 2d"],
  ["emoji after a space", "A: 7 ♣\uFE0F 10 ♦\uFE0F K ♠\uFE0F\nB: 7♤10❤\uFE0F2♢"],
  ["Portuguese letters", "A: 7P 10O RE\nB: 7E 10C 2O"],
  ["B first", "B: 7S 10H 2D\nA: 7C 10D KS"],
  ["Jogador B first", "Jogador B: 7S 10H 2D\nJogador A: 7C 10D KS"],
  ["names as labels", "Bia Lima: 7C 10D KS\nAna: 7S 10H 2D"],
  ["labels with no colon", "B 7S 10H 2D\nA 7C 10D KS"],
  ["names with no colon", "Ana 7C 10D KS\nBia 7S 10H 2D"],
  ["long names in a spreadsheet", "Ana Maria;7C;10D;KS\nBia;7S;10H;2D"],
  ["sides in a spreadsheet", "Jogador B,7S,10H,2D\nJogador A,7C,10D,KS"],
  ["names with no colon, and commas", "Ana 7C, 10D, KS\nBia 7S, 10H, 2D"],
  ["no labels", "7C 10D KS\n7S 10H 2D"],
  ["titles", "Exemplo 2\nAula 3: empate duplo\n7C 10D KS\n7S 10H 2D"],
  ["columns", "7C,7S\n10D,10H\nKS,2D"],
  ["columns under a title", "Exemplo 2\n7C 7S\n10D 10H\nKS 2D"],
  ["columns under a header", "Exemplo 2\n;B;A\n;7S;7C\n;10H;10D\n;2D;KS"],
  [
    "columns under long names",
    "Jogador B   Jogador A\n7S          7C\n10H         10D\n2D          KS",
  ],
])("reads %s", (_, contents) => {
  expect(readDeal(contents)).toEqual(hands("7C 10D KS", "7S 10H 2D"));
});

test.each([
  ["A: V D R Ás\nB: ÁSH DD as", hands("JC QC KC AC", "AH QD AS")],
  ["A: 7 7 K\nB: 7C 7", hands("7D 7H KC", "7C 7S")],
  ["A K Q\n2 3 4", hands("AC KC QC", "2C 3C 4C")],
  ["Exemplo 2\nA 7C\nB 8C", hands("7C", "8C")],
  ["Exemplo\n7C\n8C", hands("7C", "8C")],
  ["A,B\n7C,8C\n9C,2C", hands("7C 9C", "8C 2C")],
  ["7C\t8C\n\t9C\n\t2C", hands("7C", "8C 9C 2C")],
  ["7C,8C\n9C\n2C,", hands("7C 9C 2C", "8C")],
  ["7C  8C\n    9C\n    2C", hands("7C", "8C 9C 2C")],
])("reads %j", (contents, expected) => {
  expect(readDeal(contents)).toEqual(expected);
});

test.each([
  ["A: 7C 1D\nB: 8C", "unknown-word", 1, "1D"],
  ["A: ♣7\nB: 8C", "unknown-word", 1, "♣7"],
  ["1C 7D 8D\n1S 7H 8H", "unknown-word", 1, "1C"],
  ["7X,7S\n2C,2D\n3C,3D\n4C,4D", "unknown-word", 1, "7X"],
  ["# x\r\nA: 7? K?\r\nB: 8?", "lost-symbol", 2, "7?"],
  ["A: 7P\nB: 8H", "mixed-suits", 2, "8H"],
  ["A: 7C\nB: 7♣", "dealt-twice", 2, "7♣"],
  ["A: 7 7 7\nB: 7 7", "fifth-of-a-rank", 2, "7"],
  ["A: 7C\nB: 8C\nC: 9C", "cards-in-title", 1, "7C"],
  ["A: 7C 8C\n9C\nB: 2C", "cards-in-title", 1, "7C"],
  ["A: 7C 8C", "one-hand", 1, "A"],
  ["A: 7C 8C\n9C 2C 3C", "one-label", 2, "9C"],
  ["A: 7C\nA: 8C", "same-label", 2, "A"],
  ["A: 7C\nB:", "no-cards", 2, "B"],
  ["7C 8C\n9C 2C", "two-by-two", 1, "7C"],
  ["7C    8C\n9C    2C\n   3C", "which-column", 3, "3C"],
])("refuses %j", (contents, problem, line, word) => {
  expect(refusalOf(() => readDeal(contents))).toEqual({
    code: "invalid-deal",
    problem,
    line,
    word: `"${word}"`,
  });
});

test.each([
  ["# nothing", "no-hands"],
  [Buffer.from("PK\x03\x04word/document.xml"), "not-text"],
  [Buffer.from("d0cf11e0a1b11ae1", "hex"), "not-text"],
  ["{\\rtf1 A: 7C\nB: 8C}", "not-text"],
])("refuses a file that is no deal: case %#", (contents, problem) => {
  expect(refusalOf(() => readDeal(contents)).problem).toBe(problem);
});

test("any hands read back, as rows or as columns", () => {
  const style = fc.constantFrom(String, describeCard, (code) => code.toLowerCase());
  fc.assert(
    fc.property(anyHands, style, fc.constantFrom(",", ";", "\t"), ({ A, B }, write, gap) => {
      const [a, b] = [A, B].map((hand) => hand.map((code) => write(code)));
      const rows = Array.from({ length: Math.max(a.length, b.length) }, (_, at) =>
        [a[at], b[at]].join(gap),
      );
      expect(readDeal(`A: ${a.join(gap)}\nB: ${b.join(gap)}`)).toEqual({ A, B });
      expect(readDeal([`A${gap}B`, ...rows].join("\n"))).toEqual({ A, B });
    }),
  );
});

test("the example deals are the manual's files, and show what they say", () => {
  for (const { name, hands } of exampleDeals()) {
    expect(
      readDeal(readFileSync(new URL(`../../../docs/deals/${name}.txt`, import.meta.url))),
    ).toEqual(hands);
  }
  for (const rules of ["guerra", "batalha"]) {
    const [doubleTie, forfeit, endless, aces] = exampleDeals().map(({ hands }) =>
      finished({ rules, hands }),
    );
    expect(summarize(doubleTie.steps).longestTie.ties).toBe(2);
    expect(forfeit.steps.flat().some((event) => event.forfeit)).toBe(true);
    expect(endless.result.period).toBe(6);
    expect(aces.result.winner).toBe(rules === "guerra" ? "A" : "B");
  }
});
