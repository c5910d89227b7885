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

const CASES = JSON.parse(
  readFileSync(new URL("fixtures/deal-cases.json", import.meta.url), "utf8"),
);

test.each(CASES)("$why: $text", ({ text, A, B, refused }) => {
  if (!refused) return expect(readDeal(text)).toEqual(hands(A, B));
  expect(refusalOf(() => readDeal(text))).toMatchObject({
    line: refused.line,
    word: `"${refused.word}"`,
  });
});

test.each([
  ["4\n2 9 3\n2 4 5", hands("9C 3C", "4C 5C")],
  ["2 9 3\n2 4 5", hands("2C 9C 3C", "2D 4C 5C")],
  ["A: 2 9 3\nB: 2 4 5", hands("2C 9C 3C", "2D 4C 5C")],
  ["3\nKC 4D 9H\n2\n2S 5C", hands("KC 4D 9H", "2S 5C")],
  ["K\n4\n9\n\n2\n5", hands("KC 4C 9C", "2C 5C")],
  ["B\n2S\nA\nKC\n4D", hands("KC 4D", "2S")],
  ["A: 1H 13S\nB: 1 de Paus", hands("AH KS", "AC")],
  ["Jogo de guerra\nJOGO DO DIA\n2º exemplo\nDois reis\nA: 7C\nB: 8C", hands("7C", "8C")],
  ["Ana 7 3 K\nBia 2 4 5", hands("7C 3C KC", "2C 4C 5C")],
  ["Ana K, Q\nBia 2, 3", hands("KC QC", "2C 3C")],
  ["Ana 7,10,K\nBia 7,10,2", hands("7C 10C KC", "7D 10D 2C")],
  ["Eu K;9\nComputador 10;2", hands("KC 9C", "10C 2C")],
  ["Ana;9;K\nGrupo 2;7;10", hands("9C KC", "7C 10C")],
  ["Rodada;Ana;Bia\n1;7C;8C\n2;9C;2D\n3;;5D", hands("7C 9C", "8C 2D 5D")],
  [",A,B\n0,K,Q\n1,7,7", hands("KC 7C", "QC 7D")],
  ["Jack 7C 3D\nBob 2S 4H", hands("7C 3D", "2S 4H")],
  ["Ana de Souza;7C\nGrupo 2;8C", hands("7C", "8C")],
  ["Ana de Souza 7C\nJogador B (Bia) 8C", hands("7C", "8C")],
  ["O jogo do As\nExemplo de 3 cartas\nJack,Bob\n7C,8C\n9C,2C", hands("7C 9C", "8C 2C")],
  ["A 7,10,K\nB 3,2", hands("7C 10C KC", "3C 2C")],
  ["Rei\n---\n7C 7S\n10D 10H\nKS 2D", hands("7C 10D KS", "7S 10H 2D")],
  ["Ex 2\nA x B\n7 10 K\n8 9", hands("7C 10C KC", "8C 9C")],
  ["Aula 3: empate duplo\n7C 9C\n8C", hands("7C 9C", "8C")],
  ["A: 7 D, 10 D\nB: 8 S, 2 D", hands("7D 10D", "8S 2D")],
  ["3\n1 7\n2 4 5", hands("7C", "4C 5C")],
  ["Player 2: 8C\nPlayer 1: 7C", hands("7C", "8C")],
  ["Jogador B (Bia): 8C\nAna: 7C", hands("7C", "8C")],
  ["Ana B: 7C\nBia: 8C", hands("7C", "8C")],
  ["Ana Bia\n7C 8C\n9C 2C", hands("7C 9C", "8C 2C")],
  ["A: [7C, 9C]\nB: [8C]", hands("7C 9C", "8C")],
])("takes no card from a label, and drops none: %j", (contents, expected) => {
  expect(readDeal(contents)).toEqual(expected);
});

test.each([
  ["Exemplo\n2 9 3\n2 4 5", "two-readings", 2, "2"],
  ["Exemplo\n1 3\n2 3 1", "two-readings", 2, "3"],
  ["20\n3 9 3\n2 4 5", "wrong-count", 2, "3"],
  ["Ana:\n1. Rei de Copas\n2. 7 de Paus\nBia:\n1. Dama de Paus", "label-or-card", 2, "1."],
  ["Jogador;Topo;Fundo\n1;7C;8C\n2;9C;2D", "label-or-card", 2, "1"],
  ["A,B\n1,K\n2,7\n3,4", "label-or-card", 2, "1"],
  ["1. K 7 3\n2. Q 7 2", "label-or-card", 1, "1."],
  ["Ana: 1. KH 2. 7C\nBia: 1. QS 2. 7D", "label-or-card", 1, "1."],
  ["Ana: 1 KH 2 7C\nBia: 1 QS 2 7D", "label-or-card", 1, "1"],
  ["A: 3 de Espdas\nB: 8C", "unknown-word", 1, "Espdas"],
  ["A: Copas 7, Paus 2\nB: Ouros 8, Paus 3", "unknown-word", 1, "Copas"],
  ["A: ♣7 ♦10\nB: ♣8", "unknown-word", 1, "♣7"],
  ["5\n2 9 3\n2 4 5", "wrong-count", 1, "5"],
  ["3\nKC\n4D\n2\n2S\n5C", "wrong-count", 1, "3"],
  ["1;7C;8C\n2;9C;2D", "label-or-card", 1, "1"],
  ["A:\n2\nKC\n4D\nB:\n1\n2S", "label-or-card", 2, "2"],
  ["Ana 7C 10D\nGrupo 2 7S 10H", "label-or-card", 2, "2"],
  ["Ana K,7,3\nBia J,2,4", "label-or-card", 1, "K"],
  ["Ana R,7,3\nGrupo 2,5,4", "label-or-card", 1, "R"],
  ["Aluno 3;7;K\nAluno 4;5;2", "label-or-card", 1, "3"],
  ["Ana,9,K\nBia 7,10,2", "label-or-card", 2, "7"],
  ["Ana R, 9, K\nBia, 10, 2", "label-or-card", 1, "R"],
  ["A;7C;#N/D;KS\nB;7S;10H;2D", "unknown-word", 1, "#N/D"],
  ["A,B\n7C,7S\n#REF!,10H\nKS,2D", "unknown-word", 3, "#REF!"],
  ["Dma 7 3\nRie 2 4", "unknown-word", 1, "Dma"],
  ["Dma 5\n7 8\nK 2\n3 4", "unknown-word", 1, "Dma"],
  ["Ana\nDma\n5\nBia\n3", "unknown-word", 2, "Dma"],
  ["(7C) 10D 3D\n(7S) 2D 4D", "unknown-word", 1, "(7C)"],
  ["Ganha o 9C\nA: 7C\nB: 8C", "cards-in-title", 1, "9C"],
  ["A: 7C\nB: 8C\nVencedor: A", "stray-line", 3, "Vencedor"],
  ["Meu jogo\n7C 8C\n9C 2C", "two-by-two", 2, "7C"],
  ["7C,8C\n,9C", "two-by-two", 1, "7C"],
  ["Exemplo\n7C 8C 9C", "one-hand", 2, "7C"],
  ["7C\n8C\n9C\n2C", "one-hand", 1, "7C"],
])("names the word that is really wrong in %j", (contents, problem, line, word) => {
  expect(refusalOf(() => readDeal(contents))).toMatchObject({ problem, line, word: `"${word}"` });
});

test("any hands, in any layout and under any labels, come back or are refused", () => {
  const NAMES = { A: "Ás", J: "Valete", Q: "Dama", K: "Rei" };
  const NUMBERS = { A: 1, J: 11, Q: 12, K: 13 };
  const SUITS = { C: "Paus", D: "Ouros", H: "Copas", S: "Espadas" };
  const rankOf = (code) => code.slice(0, -1);
  const suited = [
    String,
    describeCard,
    (code) => `${NAMES[rankOf(code)] ?? rankOf(code)} de ${SUITS[code.at(-1)]}`,
  ];
  const bare = [{}, NAMES, NUMBERS].map(
    (names) => (code) => `${names[rankOf(code)] ?? rankOf(code)}`,
  );
  const labels = [
    ["A", "B"],
    ["Ana", "Bia"],
    ["Ana R.", "João V."],
    ["Ana", "Grupo 2"],
    ["Ana R", "Grupo 2"],
    ["Player 1", "Player 2"],
    ["Deck 1", "Deck 2"],
    ["Jogador A", "Jogador B"],
    ["Jogador A (Ana)", "Jogador B (Bia)"],
    ["player_a", "player_b"],
    ["Ana de Souza", "Rui"],
    ["Mão 1", "Computador"],
    ["Jack", "Bob"],
    ["P1", "P2"],
  ];
  const inRows = (mark) => (sides, gap) =>
    sides.map(({ label, cards }) => label + (mark ?? gap) + cards.join(gap));
  const inColumns = ([one, other], gap) =>
    Array.from({ length: Math.max(one.cards.length, other.cards.length) }, (_, at) =>
      [one.cards[at], other.cards[at]].join(gap === " " ? "\t" : gap),
    );
  const counted = (gap) => (sides) => sides.map(({ cards }) => [cards.length, ...cards].join(gap));
  const labelled = [
    inRows(": "),
    inRows(),
    (sides, gap) => [
      sides.map(({ label }) => label).join(gap === " " ? "\t" : gap),
      ...inColumns(sides, gap),
    ],
    (sides) => [
      ["Rodada", ...sides.map(({ label }) => label)].join(";"),
      ...inColumns(sides, ";").map((row, at) => `${at + 1};${row}`),
    ],
    (sides) => sides.flatMap(({ label, cards }) => [`${label}:`, ...cards, ""]),
    (sides, gap) => sides.flatMap(({ label, cards }) => [label, cards.join(gap)]),
  ];
  const unlabelled = [
    (sides, gap) => sides.map(({ cards }) => cards.join(gap)),
    inColumns,
    counted("\n"),
    (sides) => [sides[0].cards.length + sides[1].cards.length, ...counted(" ")(sides)],
    (sides) => sides.flatMap(({ cards }) => [...cards, ""]),
  ];
  const anyOf = (list) => fc.constantFrom(...list);
  const file = fc.record({
    deal: anyHands.filter(({ A, B }) => A.length + B.length > 4),
    write: anyOf([...suited, ...bare]),
    names: anyOf(labels),
    layout: anyOf([...labelled, ...unlabelled]),
    gap: anyOf([" ", ",", ", ", ";", "\t"]),
    title: anyOf(["", "", "Exemplo 2\n", "Jogo de guerra\n\n"]),
    isReversed: fc.boolean(),
  });
  const tally = { read: 0, refused: 0 };
  fc.assert(
    fc.property(file, ({ deal, write, names, layout, gap, title, isReversed }) => {
      const sides = [deal.A, deal.B].map((hand, at) => ({
        label: names[at],
        cards: hand.map((code) => write(code)),
      }));
      if (isReversed && labelled.includes(layout) && /\bB\b|_b/.test(names[1])) sides.reverse();
      const text = title + layout(sides, gap).join("\n");
      const seen = ({ A, B }) =>
        [A, B].map((hand) => hand.map(bare.includes(write) ? rankOf : String));
      try {
        expect(seen(readDeal(text)), text).toEqual(seen(deal));
        tally.read++;
      } catch (error) {
        if (error.code !== "invalid-deal") throw error;
        tally.refused++;
      }
    }),
    { numRuns: 1000 },
  );
  expect(tally.refused / tally.read).toBeLessThan(0.05);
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

test("the manual's layouts all give its hands, and its refusals are refused", () => {
  const manual = readFileSync(new URL("../../../docs/files.md", import.meta.url), "utf8");
  const [layouts, refusals] = ["### Layouts", "### Refusals"].map((title) =>
    [
      ...manual
        .split(title)[1]
        .split("###")[0]
        .matchAll(/\| `([^`]+ \/ [^`]+)`/g),
    ].map(([, file]) => file.replaceAll(/ ?\//g, "\n")),
  );
  expect([layouts.length, refusals.length]).toEqual([9, 6]);
  for (const file of layouts) expect(readDeal(file)).toEqual(hands("7C 10D KS", "7S 2D"));
  for (const file of refusals) expect(refusalOf(() => readDeal(file)).code).toBe("invalid-deal");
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
