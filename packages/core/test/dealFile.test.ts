import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { exampleDeals } from "../src/frontend/index.js";
import { readDeal } from "../src/index.js";
import { summarize } from "../src/view/summary.js";
import { finished, hands, refusalOf } from "./support.js";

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
  ["a word before the last card", "A: 7C, 10D e KS\nB: 7S, 10H and 2D"],
  ["dashes", "A: 7C - 10D - KS\n-----\nB: 7S -> 10H -> 2D\n====="],
  ["bold labels", "**B:** 7S 10H 2D\n*A:* 7C 10D KS"],
  ["bullets", "Ana:\n- 7C\n- 10D\n- KS\nBia:\n• 7S\n• 10H\n• 2D"],
  [
    "a Markdown table",
    "| # | B | A |\n|:-:|--|--|\n| 1 | 7S | 7C |\n| 2 | 10H | 10D |\n| 3 | 2D | KS |",
  ],
  ["a number sign over a column", "#;B;A\n1;7S;7C\n2;10H;10D\n3;2D;KS"],
  ["ordinals, with one missing", "Rodada;Ana;Bia\n1ª;7C;7S\n2ª;10D;10H\n4ª;KS;2D"],
  ["a number sign in a label", "Player #2: 7S 10H 2D\nPlayer #1: 7C 10D KS"],
  ["numbers in words", "Segundo jogador: 7S 10H 2D\nPrimeiro jogador: 7C 10D KS"],
  ["names that are cards but for an accent", "Jô;Rê\n7C;7S\n10D;10H\nKS;2D"],
  ["one hand under its label", "A: 7C 10D KS\nBia:\n7S 10H 2D"],
  ["one count for both hands", "3\n7C 10D KS\n7S 10H 2D"],
  ["both counts first", "3 3\n7C 10D KS\n7S 10H 2D"],
  ["no labels", "7C 10D KS\n7S 10H 2D"],
  ["titles", "Exemplo 2\nAula 3: empate duplo\n7C 10D KS\n7S 10H 2D"],
  ["rows under a header", "Nome;1ª carta;Carta 2;Fundo\nAna;7C;10D;KS\nBia;7S;10H;2D"],
  ["rows under one heading", "Nome;Cartas;;\nAna;7C;10D;KS\nBia;7S;10H;2D"],
  ["rows under the cards' numbers", "Nome;1;2;3\nAna;7C;10D;KS\nBia;7S;10H;2D"],
  ["a title that is like a header", "Deck, top first\n7C, 10D, KS\n7S, 10H, 2D"],
  ["titles with a word that is like a heading", "Turma 3 Manhã\n7C 10D KS\n7S 10H 2D"],
  ["a title with a word that is like a card", "Ana vs Bia\n7C 10D KS\n7S 10H 2D"],
  ["a program's arrays", "int a[3] = {7C, 10D, KS};\nint b[3] = {7S, 10H, 2D};"],
  ["dashes after names", "Ana - 7C 10D KS\nBia - 7S 10H 2D"],
  ["titles with equals signs", "A = Ana\nB = Bia\nK=13\n7C 10D KS\n7S 10H 2D"],
  ["sides at the end of names", "Cartas de B 7S 10H 2D\nCartas de A 7C 10D KS"],
  ["women's labels", "Jogadora 1: 7C 10D KS\nJogadora 2: 7S 10H 2D"],
  ["numbers beside names", "Jogador 2 (Bia): 7S 10H 2D\nJogador 1 (Ana): 7C 10D KS"],
  ["a number for a title", "1\nA: 7C 10D KS\nB: 7S 10H 2D"],
  ["columns beside the cards' places", ";A;B\nCarta 1;7C;7S\nCarta 2;10D;10H\nCarta 3;KS;2D"],
  ["notes beside the sides", "A (topo primeiro): 7C 10D KS\nB (topo primeiro): 7S 10H 2D"],
  ["a round beside each name", "Ana (rodada 1): 7C 10D KS\nBia (rodada 1): 7S 10H 2D"],
  ["sides named after the game", "Batalha B: 7S 10H 2D\nBatalha A: 7C 10D KS"],
  ["ranks' names over columns of codes", "Rei;Dama\n7C;7S\n10D;10H\nKS;2D"],
  ["round brackets", "Ana (7C, 10D, KS)\nBia (7S, 10H, 2D)"],
  ["arrows after labels", "Player 2 -> 7S 10H 2D\nPlayer 1→7C 10D KS"],
  ["a number sign and no colon", "Player #2\n7S 10H 2D\nPlayer #1\n7C 10D KS"],
  ["the computer first", "Computador: 7S 10H 2D\nJogador: 7C 10D KS"],
  ["the computer as the first of two players", "Computer: 7C 10D KS\nPlayer 2: 7S 10H 2D"],
  [
    "the computer in a variable's name",
    "maoComputador = [7S, 10H, 2D]\nmaoJogador = [7C, 10D, KS]",
  ],
  ["two computers", "Computer X: 7C 10D KS\nComputer Y: 7S 10H 2D"],
  ["a title with both ends", "Top card first and bottom card last\n7C 10D KS\n7S 10H 2D"],
  ["pairs with letters", "[(7, 'C'), (10, 'D'), (13, 'S')]\n[(7, 'S'), (10, 'H'), (2, 'D')]"],
  ["pairs with the suit first", "A: 7C 10D ('espadas', 13)\nB: ('♠', 7), ('♥', 10), ('♦', 2)"],
  ["the computer against side B", "Computer: 7C 10D KS\nPlayer B: 7S 10H 2D"],
  ["titles that put the top first", "Do topo ao fim\nÁs baixo;topo -> base\n7C 10D KS\n7S 10H 2D"],
  ["Python's deques", "deque(['7C', '10D', 'KS'])\ndeque(['7S', '10H', '2D'])"],
  [
    "pairs of a rank and a suit",
    "[(7, 'paus'), (10, 'ouros'), ('K', 'espadas')]\n[('7', '♠'), ('10', '♥'), ('2', '♦')]",
  ],
  ["brackets in a label and around a hand", "a) Ana: {7C, 10D, KS}\nb) Bia: {7S, 10H, 2D}"],
  ["JSON", JSON.stringify({ B: ["7S", "10H", "2D"], A: ["7C", "10D", "KS"] }, null, 2)],
  ["a dictionary on two lines", "{'B': ['7S', '10H', '2D'],\n 'A': ['7C', '10D', 'KS']}"],
  ["lists over several lines", "a = [\n'7C', '10D',\n'KS',\n]\nb = deque([\n'7S', '10H', '2D'\n])"],
  ["pairs as lists", 'A: [[7, "C"], [10, "D"], [13, "S"]]\nB: {{7, S}, {10, H}, {2, D}}'],
  ["the PC against the player", "PC: 7S 10H 2D\nEu: 7C 10D KS"],
  ["PC as somebody's initials", "PC: 7C 10D KS\nBia: 7S 10H 2D"],
  ["numbered rows", "1. 7C 10D KS\n2. 7S 10H 2D"],
  ["numbered cards", "Ana\n1) 7C\n2) 10D\n3) KS\nBia\n1 - 7S\n2 - 10H\n3 - 2D"],
  ["Word's bullets", "Ana:\n•\t7C\n•\t10D\n•\tKS\nBia:\n\uF0B7\t7S\n\uF0B7\t10H\n\uF0B7\t2D"],
  ["a colon after one name of two", "Player 2:\n7S\n10H\n2D\nPlayer 1\n7C\n10D\nKS"],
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
  ["A: 7C\nB: 8C\nC: 9C", "stray-line", 3, "C"],
  ["C: 9C\nA: 7C\nB: 8C", "cards-in-title", 1, "9C"],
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
  ["Ana, Bia\n7C 8C\n9C 2C", hands("7C 9C", "8C 2C")],
  ["Ana Bia\n7C 8C\n9C 2C\n3C", hands("7C 9C 3C", "8C 2C")],
  ["Jack 9 3\nBob 7 2", hands("9C 3C", "7C 2C")],
  ["Jack;Bob\n9;7\n3;2", hands("9C 3C", "7C 2C")],
  ["Posição;1;2;3\nAna;7;10;K\nBia;8;2;A", hands("7C 10C KC", "8C 2C AC")],
  ["Ana tem 10 7\nBia tem 8 2", hands("10C 7C", "8C 2C")],
  ["Rei Artur;9;3\nDama da Noite;7;2", hands("9C 3C", "7C 2C")],
  ["Ana Maria 9 3\nJoão V. 7 2", hands("9C 3C", "7C 2C")],
  ["Jogador 9,3\nComputador 7,2", hands("9C 3C", "7C 2C")],
  ["A D,3\nB 7,2", hands("QC 3C", "7C 2C")],
  ["B = 7C 2C\nA = 9C 3C", hands("9C 3C", "7C 2C")],
  ["Ana M;7C\nBia;8C", hands("7C", "8C")],
  ["Ana;7C\nTurma 3C;8C", hands("7C", "8C")],
  ["Turma 3C de computação\nTurma: 3D\nA: 7C\nB: 8C", hands("7C", "8C")],
  ["Ana:\nRei\nDama\nValete\n7\nBia:\n2", hands("KC QC JC 7C", "2C")],
  ["A: 7C 8C\n9C\nB: 2C", hands("7C 8C 9C", "2C")],
  ["Ana: K 7 3\n10 9\nBia: Q 7 2\n8 4", hands("KC 7C 3C 10C 9C", "QC 7D 2C 8C 4C")],
  ["1,7,K\n2,3,4\n3,5,6", hands("7C 3C 5C", "KC 4C 6C")],
  ["A,B\n9,5\n1,K\n2,7", hands("9C AC 2C", "5C KC 7C")],
  ["A: [7C, 9C]\nB: [8C]", hands("7C 9C", "8C")],
  ["Ana: 7, 10 e K\nBia: 8, 2 e 4", hands("7C 10C KC", "8C 2C 4C")],
  ["Ana (7, D)\nBia (8, 2)", hands("7C QC", "8C 2C")],
  ["A=7,10,K\nB=8,3", hands("7C 10C KC", "8C 3C")],
  ["ana.j;7C;9C\nTurma3C;8C", hands("7C 9C", "8C")],
  ["Aluno-3 7 10\nAluno-4 8 3", hands("7C 10C", "8C 3C")],
  ["Player-1 7 10\nPlayer-2 8 3", hands("7C 10C", "8C 3C")],
  ["[1] 7 10\n[2] 8 3 2", hands("7C 10C", "8C 3C 2C")],
  ["Ana: 7-10-K\nBia: 8 - 3 - 2", hands("7C 10C KC", "8C 3C 2C")],
  ["Ana:\nVS\n7C\nBia:\nVH", hands("JS 7C", "JH")],
  ["Jogador;Topo;Fundo\n2;7;8\n1;9;2", hands("9C 2C", "7C 8C")],
  ["Round,Ana,Bia\nRound 1,7C,7S\nRound 2,10D,10H", hands("7C 10D", "7S 10H")],
  ["Valores de 2 a 14\nTurma: 8 A\nA: 7 13\nB: 14", hands("7C KC", "AC")],
  ["João 7 10 K\nJo 7 9 2", hands("7C 10C KC", "7D 9C 2C")],
  ["Jo;Ana\n7C;7S\n10D;9H", hands("7C 10D", "7S 9H")],
  ["Jo 7o\nRe 9p 2c", hands("JD 7D", "KS 9C 2H")],
  ["Ana K, 2, Q\nBia J, 10, 2", hands("KC 2C QC", "JC 10C 2D")],
  ["A: 3C, 7C 10D\nB: 3D, 7S 2D", hands("3C 7C 10D", "3D 7S 2D")],
  ["Matemática 7C\nNome: Caio - 8C\nAna: K 7\nBia: Q", hands("KC 7C", "QC")],
  ["J = 11, Q = 12, K = 13, A = 14\nAna: K 7\nBia: Q", hands("KC 7C", "QC")],
  ["Nome;Topo;Base\nAna;K;7\nBia;Q;5", hands("KC 7C", "QC 5C")],
  ["Ana:\n1. K\n3. 7\nBia:\n1. Q\n2. 5\n2. 9", hands("KC 7C", "QC 5C 9C")],
  ["1. 7C 8C\n2. 9C 2C", hands("7C 8C", "9C 2C")],
  ["A: 7. 3. K.\nB: 8. 2. 4", hands("7C 3C KC", "8C 2C 4C")],
  ["B\n1. 3\nA\n1. 9", hands("9C", "3C")],
  ["Ana: K, 7. 3\nBia: Q", hands("KC 7C 3C", "QC")],
  ["1. Ana\n2 4 5\n2. Bia\n3 9", hands("2C 4C 5C", "3C 9C")],
  ["Ana (topo)\n7C\n9C\nBia (topo)\n8C", hands("7C 9C", "8C")],
  ["1 13 7\n2 5 12", hands("AC KC 7C", "2C 5C QC")],
  ["9A\nAna: K 7\nBia: Q", hands("KC 7C", "QC")],
  ["Ana\n1ª carta: K\n2ª carta: 7\nBia\n1ª carta: Q", hands("KC 7C", "QC")],
  ["Ana\no\tK\no\t7\nBia\n* Q", hands("KC 7C", "QC")],
  ["A: 7 de ♥\nB: king of ♠", hands("7H", "KS")],
])("takes no card from a label, and drops none: %j", (contents, expected) => {
  expect(readDeal(contents)).toEqual(expected);
});

test.each([
  ["Exemplo\n2 9 3\n2 4 5", "label-or-card", 2, "2"],
  ["Exemplo\n1 3\n2 3 1", "label-or-card", 2, "1"],
  ["Data: 25/12\nKH;6D\n3C;", "two-readings", 2, "6D"],
  ["Turma 2A, sala 3\n7C 8C\n9C", "two-readings", 2, "8C"],
  ["Empate Duplo\n7C 8C\n7D 8D", "two-readings", 2, "8C"],
  ["Ana R,7,3\nTurma 3,2,4", "label-or-card", 1, "R"],
  ["Turma 3C 7D\nProfessor 2C", "label-or-card", 1, "3C"],
  ["Ana K 4D\nBia J KC", "label-or-card", 1, "K"],
  ["A: 7C 10 D KS\nB: 7S 9H 2D", "parted-suit", 1, "D"],
  ["A: 7 de copas, a dama de paus\nB: 9 de paus", "unknown-word", 1, "a"],
  ["A: 2 - 10\nB: J Q K", "unknown-word", 1, "-"],
  ["A,B\n7,7.0\n10,9.0\n13,", "unknown-word", 2, "7.0"],
  ["Jogador;Carta\n1;7C\n1;10D\n2;7S\n2;9H", "label-or-card", 2, "1"],
  ["6\n7C 10D KS 7S 9H 2D", "label-or-card", 1, "6"],
  ["Jogadores: 2\nCartas: 7C 10D KS 7S", "one-hand", 2, "Cartas"],
  ["7C 8C\n9C 2C\n- 3C", "which-column", 3, "3C"],
  ["4 7C 10D KS\n3 7S 9H 2D", "label-or-card", 1, "4"],
  ["7C 10D\nKS\n\n7S 9H\n2D", "two-readings", 1, "10D"],
  ["7C 10D KS\n3C 4C\n\n7S 9H 2D\n5C 6C", "two-readings", 2, "3C"],
  ["Ana 7C.8C, 9C\nBia 2C, 3C", "unknown-word", 1, "7C.8C"],
  ["Ana 7.K, 9\nBia 2, 3", "unknown-word", 1, "7.K"],
  ["Ana KX 7C\nBia 2C 3C", "unknown-word", 1, "KX"],
  ["Rei 7 3\nDma 2 4", "unknown-word", 2, "Dma"],
  ["Exemplo\n7C\nKX\n8C\n\n9C", "unknown-word", 3, "KX"],
  ["7C8C\n9C,2C\n3C,4C\n5C,6C", "cards-in-title", 1, "7C8C"],
  ["A: 7C AS fim\nB: 8C", "unknown-word", 1, "fim"],
  ["A,B\n7C,8C,9C\n2C,3C", "third-column", 2, "9C"],
  ["Ana Rei Dama\nBia 7 3\nCaio 2 4", "stray-line", 3, "Caio"],
  ["A: 7 3\nB: 2 4\n5", "stray-line", 3, "5"],
  ["Exemplo:\n7C 8C\n2C 3C 4C\nVencedor: A", "stray-line", 4, "Vencedor"],
  ["20\n3 9 3\n2 4 5", "wrong-count", 2, "3"],
  ["Ana:\n2. Rei de Copas\n1. 7 de Paus\nBia:\n1. Dama de Paus", "label-or-card", 2, "2."],
  ["Ana:\n1 K\n2 7\n4 3\nBia:\n1 Q\n2 5", "label-or-card", 2, "1"],
  ["Ana:\nKH\n2 7D\n3 3C\nBia:\nQH\n2 5C", "label-or-card", 3, "2"],
  ["Ana:\n1. K\n2. 7 3. 9\nBia:\n1. Q\n2. 5", "label-or-card", 3, "3"],
  ["3. K\n2. 7\n1. 3", "label-or-card", 1, "3."],
  ["Guerra\nRei\n7\n3\n\nCoringa\n5\n2", "unknown-word", 6, "Coringa"],
  ["Caio 9C\nAna: 7C\nBia: 8C", "cards-in-title", 1, "9C"],
  ["Nome;Cartas\n7C;8C;4D\n9C;2D;3D", "other-heading", 2, "7C"],
  ["Deck 1 4 11 2\nDeck 2 9 5 8\nCaio 4 11 2", "stray-line", 3, "Caio"],
  ["Ana (base -> topo): 3 K\nBia (base -> topo): 5 2", "top-last", 1, "base -> topo"],
  ["From the bottom to the top\n3 10 K\n4 5 2", "top-last", 1, "bottom to the top"],
  ["Exemplo\nTopo à direita\nA: 3 K\nB: 5 2", "top-last", 2, "Topo à direita"],
  ["Nome;Fundo;Meio;Topo\nAna;3;10;K\nBia;4;5;2", "top-last", 1, "Fundo,Meio,Topo"],
  ["A (bottom first): 3 K\nB (bottom first): 5 2", "top-last", 1, "bottom first"],
  ["A última é o topo\nA: 3 K\nB: 5 2", "top-last", 1, "A última é o topo"],
  ["De baixo para cima\nA: 3 K\nB: 5 2", "top-last", 1, "baixo para cima"],
  ["1;A K 10 3\n2;2 5 Q J", "label-or-card", 1, "1"],
  ["Ana - 3C - 7C 10D\nBia - 3D - 7S 2D", "label-or-card", 1, "3C"],
  ["Ana;3C;7C 10D\nBia;3D;7S 2D", "label-or-card", 1, "3C"],
  ["Ana;7 10 K;12\nBia;8 9;13", "label-or-card", 1, "12"],
  ["A: [[7, 1], [10, 2]]\nB: [[8, 1], [9, 3]]", "unknown-word", 1, "(7, 1)"],
  ["(7,10)\n3,2\n4,5\n6,8", "cards-in-title", 1, "(7,10)"],
  ["3\n3\nAce\n\nAce\n2\n2\n3\nAce\n\nFim", "stray-line", 11, "Fim"],
  ["A: 7C 10D B: 7S 2D", "unknown-word", 1, "B:"],
  ['{"A":["7C","10D"],"B":["7S","2D"]}', "unknown-word", 1, "B:"],
  ["P1\n6C\nKX\n5C\nP2\nAC", "unknown-word", 3, "KX"],
  ["B\n3\nA\nA\n2\n3", "label-or-card", 3, "A"],
  ["Nome;Base;Carta 2;Topo\nAna;3;10;K\nBia;4;5;2", "top-last", 1, "Base,Carta 2,Topo"],
  ["Ana x Bia\n1 - 5\n7 - 3", "label-or-card", 2, "1"],
  ["Ana: A 7\nBia: K (", "unknown-word", 2, "("],
  ["Ana: * 7\nBia: K 5", "unknown-word", 1, "*"],
  ["Ana: A 7 1 3\nBia: K 5", "unknown-word", 1, "1"],
  ["1,A,7,10\n2,K,5,Q", "label-or-card", 1, "1"],
  ["Tom: a 2, a 7\nSue: a 5, a 9", "label-or-card", 1, "a"],
  ["SA 10D 3C\nHK 5S QC", "unknown-word", 1, "SA"],
  ["SA HK DT\nH2 S5 CQ", "unknown-word", 1, "SA"],
  ["ÁsEspadas 10 3\nReiCopas 5 4", "unknown-word", 1, "ÁsEspadas"],
  ["ACE_OF_SPADES, TEN_OF_CLUBS\n2H, 5S, 9C", "unknown-word", 1, "ACE_OF_SPADES"],
  ["AKT3 7\n25QJ 7", "unknown-word", 1, "AKT3"],
  ["A/K/10/3\n2/5/Q/J", "unknown-word", 1, "A/K/10/3"],
  ["Jogador 1 A K 10\nJogador 2: 2 5 Q", "one-label", 1, "Jogador 1"],
  ["Ana7C 10D\nBia7S 10H", "unknown-word", 1, "Ana7C"],
  ["Ana\n3\n7 10 K\nBia\n2\n8 2", "label-or-card", 2, "3"],
  ["A:\n7 10 K\nB:\n8 2\n\n1 4", "stray-line", 6, "1"],
  ["Aluno;Chamada;Sequência\nAna;3;7 10 K\nBia;11;8 2", "other-heading", 2, "3"],
  ["Nome;Cartas;Maior carta\nAna;7 10 K;K\nBia;8 2;8", "other-heading", 2, "K"],
  ["Ana SK 10D\nBia QS 2D", "unknown-word", 1, "SK"],
  ["AnaKS 10D\nBia QS 2D", "unknown-word", 1, "AnaKS"],
  ["Ana tem as 7C 10D\nBia tem 7S 2D", "label-or-card", 1, "as"],
  ["A-7C 10D\nB-7S 10H", "unknown-word", 1, "A-7C"],
  ["Ana-7 10 K\nBia-8 3 2", "unknown-word", 1, "Ana-7"],
  ["Jogador 1-7 10 K\nJogador 2-8 3 2", "unknown-word", 1, "1-7"],
  ["Ana (7, 10, K\nBia (8, 3, 2", "unknown-word", 1, "(7"],
  ["Ana 7 -> 10\nBia 8 -> 3", "unknown-word", 1, "->"],
  ["Caio-9C\nA: 7C\nB: 8C", "cards-in-title", 1, "Caio-9C"],
  ["Ana: 7C 10D\nvs\nBia: 7S 10H", "stray-line", 2, "vs"],
  ["7C 10D KS\nVS\n7S 10H 2D", "stray-line", 2, "VS"],
  ["Input\n2\nAD\nKC\n1\nKH\nOutput\n1 3", "stray-line", 7, "Output"],
  ["Jogo 1\n7C 10D KS\n7S 2D\nJogo 2\n4C 5C\n6D", "stray-line", 4, "Jogo"],
  ["Jogo 1:\nA: 7 K\nB: 8 3\nJogo 2:\nA: 4 5\nB: 6 9", "stray-line", 4, "Jogo 2"],
  ["Primeira carta: 7C 7S\nSegunda carta: 10D 10H", "two-readings", 1, "7S"],
  ["Ana;7C;10D;KS;3\nBia;7S;2D;2", "label-or-card", 1, "3"],
  ["1;2\n7;8\n10;2\nK;A", "label-or-card", 1, "1"],
  ["Ana reis 10 7\nBia 8 2 3", "unknown-word", 1, "reis"],
  ["ana 10 7\nbia jota 2 3", "unknown-word", 2, "jota"],
  ["Rodada 1: 7C 7S\nRodada 2: 10D 10H", "two-readings", 1, "7S"],
  ["Ana: 1 rei de copas, 1 dama de paus\nBia: 7C", "label-or-card", 1, "1"],
  ["Ana: dois 7, dois 8\nBia: 9", "label-or-card", 1, "dois"],
  ["A: 3 cartas\n7 10 K\nB: 2 cartas\n8 3", "unknown-word", 1, "3 cartas"],
  ["1 - 7 10 K\n2 - 8 3 2", "label-or-card", 1, "1"],
  ["Jogador A: 7C 10D KS\nJogador B\n7S 10H 2D", "one-label", 2, "Jogador"],
  ["Jogador 1: Ana\n7 10 K\nJogador 2: Bia\n8 3 2", "unknown-word", 1, "Ana"],
  ["Rodada;A;B;Vencedor\n1;7;8;B\n2;10;3;A\n3;K;2;A", "third-column", 1, "Vencedor"],
  ["Nome;Turma;Cartas\nAna;3C;7C 10D\nBia;3D;7S 9H", "other-heading", 2, "3C"],
  ["Nome;Turma\nAna;3C;7C;10D\nBia;3D;7S;9H", "other-heading", 2, "3C"],
  ["Nome;Cartas;Mão\nAna;3;K 7 2\nBia;2;Q 5", "other-heading", 2, "3"],
  ["Name, Cards, Score\nAna, 7C 10D, 3\nBia, 7S 9H, 2", "other-heading", 2, "3"],
  ["Nome Turma Cartas\nAna 3C 7C 10D\nBia 3D 7S 9H", "other-heading", 2, "3C"],
  [
    "Nome       Idade  Cartas\nAna Maria  12     K 7\nBia        13     Q 2",
    "other-heading",
    2,
    "12",
  ],
  ["Ana;1;2;3\nBia;4;5;6\nCaio;7;8;9", "stray-line", 3, "Caio"],
  ["Ana K, 2, 11\nBia J, 10, 2", "label-or-card", 1, "K"],
  ["Ana R 7 K\nBia 10 Q", "label-or-card", 1, "R"],
  ["A: 7 do Copas\nB: 8 de Paus", "unknown-word", 1, "do"],
  ["A: 7 d Copas\nB: 8 de Paus", "unknown-word", 1, "d"],
  ["A: 7 de, 9 de Copas\nB: 8 de Paus", "unknown-word", 1, "de"],
  ["Ana 7 off spades 2 of clubs\nBia 8 of clubs", "unknown-word", 1, "off"],
  ["Ana: dois reis, um 7\nBia: duas damas, um 9", "unknown-word", 1, "reis"],
  ["Aluno 3 4 de Ouros 7 de Cpas\nAluno 4 5 de Paus", "unknown-word", 1, "Cpas"],
  [`Exemplo 2\n3\nKng\n3\nQ\n15\n${"2\n4\n5\n6\n7\n".repeat(3)}`, "unknown-word", 3, "Kng"],
  ["A,B\n1,K\n2,7\n3,4", "label-or-card", 2, "1"],
  ["Ana\n1. 7\n2. 2\n3 4\nBia\n1. 8\n2. 9", "label-or-card", 4, "3"],
  ["Ana;;;Bia\nA;K;3;2;5;Q\n7;10;4;9;J;8", "two-readings", 2, "2"],
  ["Ana: A-S K-H\nBia: 2-C 5-D", "unknown-word", 1, "A-S"],
  ["Ana 14.0 13.0\nBia 2.0 5.0", "unknown-word", 1, "14.0"],
  ["Ana: 10 K <- topo\nBia: J 2 <- topo", "top-last", 1, "<- topo"],
  ["Ana:\n7\nK (topo)\nBia:\n2\n3 (topo)", "top-last", 3, "(topo)"],
  ["Ana:\n7 <- topo\nK\nBia:\n2 <- topo\n3", "unknown-word", 2, "<-"],
  ["Round,Ana,Bia,Winner\n1,A,2,Ana\n2,K,5,Ana\n3,3,Q,Bia", "third-column", 1, "Winner"],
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
  ["7C,8C\n,9C", "two-readings", 1, "8C"],
  ["Gabi -> 5/9/K/A\nRafa -> 3/9/Q/2", "unknown-word", 1, "5/9/K/A"],
  ["Gabi: 7X\nRafa: 8X", "unknown-word", 1, "7X"],
  ["Gabi 7X\nRafa 8X", "unknown-word", 1, "7X"],
  ["Total: 52\nAna: 7C 8C", "one-hand", 2, "Ana"],
  ["Exemplo\n7C 8C 9C", "one-hand", 2, "7C"],
  ["7C\n8C\n9C\n2C", "one-hand", 1, "7C"],
])("names the word that is really wrong in %j", (contents, problem, line, word) => {
  expect(refusalOf(() => readDeal(contents))).toMatchObject({ problem, line, word: `"${word}"` });
});

test("a whole deck of bare ranks reads with a count before each hand", () => {
  const ranks = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
  const { A, B } = readDeal([26, ...ranks, ...ranks, 26, ...ranks, ...ranks].join("\n"));
  expect([A.length, B.length, A[0], B[25]]).toEqual([26, 26, "2C", "AS"]);
});

test("a deal reads under any number of titles, and not above any number of lines", () => {
  const filler = "Exemplo\n".repeat(3000);
  expect(readDeal(`${filler}A: 7C\nB: 8C`)).toEqual(hands("7C", "8C"));
  expect(refusalOf(() => readDeal(`A: 7C\nB: 8C\n${filler}`)).line).toBe(3);
  expect(refusalOf(() => readDeal(`A:\n7\nB:\n${"8\n".repeat(3000)}`))).toMatchObject({
    problem: "fifth-of-a-rank",
    line: 8,
  });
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
  expect([layouts.length, refusals.length]).toEqual([13, 12]);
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
