// Writes deal files in every layout and spelling, under awkward labels and titles.
import fc from "fast-check";
import { describeCard } from "../src/index.js";
import { anyHands } from "./support.js";

const rankOf = (code) => code.slice(0, -1);
const ranksAs = (names) => (code) => `${names[rankOf(code)] ?? rankOf(code)}`;
const inPortuguese = ranksAs({ A: "Ás", J: "Valete", Q: "Dama", K: "Rei" });
const SUITS = { C: "Paus", D: "Ouros", H: "Copas", S: "Espadas" };

const BARE_SLIPS = ["Kng", "Dma", "77", "107", "Z", "KK"];
const SPELLINGS = [
  { write: String, slips: ["7X", "KX", "ZH", "H7", "10HH", "7C8C"] },
  { write: describeCard, slips: ["♠7", "77♠", "7?"] },
  {
    write: (code) => `${inPortuguese(code)} de ${SUITS[code.at(-1)]}`,
    slips: ["7 de Cpas", "Dma de Paus", "7 do Paus", "7 d Paus"],
  },
  ...[
    rankOf,
    inPortuguese,
    ranksAs({ A: "Ace", J: "Jack", Q: "Queen", K: "King" }),
    ranksAs({ A: 1, J: 11, Q: 12, K: 13 }),
  ].map((write) => ({ write, slips: BARE_SLIPS, isBare: true })),
];

const LABELS = [
  ["A", "B"],
  ["Ana", "Bia"],
  ["Ana R.", "João V."],
  ["Ana", "Grupo 2"],
  ["Ana R", "Grupo 2"],
  ["Ana R", "Turma 3"],
  ["Ana", "Turma 2D"],
  ["Player 1", "Player 2"],
  ["Deck 1", "Deck 2"],
  ["Jogador A", "Jogador B"],
  ["Jogador A (Ana)", "Jogador B (Bia)"],
  ["Jogador", "Computador"],
  ["player_a", "player_b"],
  ["Ana de Souza", "Rui"],
  ["Mão 1", "Computador"],
  ["Jack", "Bob"],
  ["Rei Artur", "Dama da Noite"],
  ["P1", "P2"],
  ["Aluno 3", "Aluno 4"],
];

const TITLES = [
  "Exemplo 2",
  "Jogo de guerra\n",
  "Data: 25/12",
  "Turma 3C, sala 3",
  "Empate Duplo",
  "Ana vs Bia",
  "Nome: Ana\nAula 3: empate",
];

const inRows = (mark) => (sides, gap) =>
  sides.map(({ label, cards }) => label + (mark ?? gap) + cards.join(gap));
const inCells = (cells, gap) => cells.join(gap === " " ? "\t" : gap);
const inColumns = ([one, other], gap) =>
  Array.from({ length: Math.max(one.cards.length, other.cards.length) }, (_, at) =>
    inCells([one.cards[at], other.cards[at]], gap),
  );
const labelsOf = (sides) => sides.map(({ label }) => label);
const counted = (gap) => (sides) => sides.map(({ cards }) => [cards.length, ...cards].join(gap));
const wrapped = (sides, gap) => {
  const width = Math.max(Math.ceil(sides[0].cards.length / 2), 2);
  const lines = sides.flatMap(({ label, cards }) => [
    `${label}: ${cards.slice(0, width).join(gap)}`,
    cards.slice(width).join(gap),
  ]);
  return sides[0].cards.length > width ? lines : inRows(": ")(sides, gap);
};

const LABELLED = [
  inRows(": "),
  inRows(" "),
  inRows("="),
  inRows(),
  (sides, gap) => [inCells(labelsOf(sides), gap), ...inColumns(sides, gap)],
  (sides) => [
    ["Rodada", ...labelsOf(sides)].join(";"),
    ...inColumns(sides, ";").map((row, at) => `${at + 1};${row}`),
  ],
  (sides) => sides.flatMap(({ label, cards }) => [`${label}:`, ...cards, ""]),
  (sides, gap) => sides.flatMap(({ label, cards }) => [label, cards.join(gap)]),
  (sides) => sides.flatMap(({ label, cards }) => [label, ...cards]),
  (sides) =>
    sides.flatMap(({ label, cards }) => [label, ...cards.map((card, at) => `${at + 1}. ${card}`)]),
  wrapped,
];

const UNLABELLED = [
  (sides, gap) => sides.map(({ cards }) => cards.join(gap)),
  inColumns,
  counted("\n"),
  (sides) => [sides[0].cards.length + sides[1].cards.length, ...counted(" ")(sides)],
  (sides) => sides.flatMap(({ cards }) => [...cards, ""]),
];

const anyOf = (list) => fc.constantFrom(...list);

/** A deal as a file. `write` writes it again with other words for its cards. */
export const anyDealFile = fc
  .record({
    deal: anyHands,
    spelling: anyOf(SPELLINGS),
    labels: anyOf(LABELS),
    layout: anyOf([...LABELLED, ...UNLABELLED]),
    gap: anyOf([" ", ",", ", ", ";", "\t"]),
    title: fc.option(anyOf(TITLES), { freq: 2 }),
    isReversed: fc.boolean(),
  })
  // Columns of two cards and one, with nothing above, are by rule two plain rows.
  .filter(({ deal: { A, B }, layout, title }) => {
    return title || layout !== inColumns || A.length !== 2 || B.length !== 1;
  })
  .map(({ deal, spelling, labels, layout, gap, title, isReversed }) => {
    const isBFirst = isReversed && LABELLED.includes(layout) && /\bB\b|_b/.test(labels[1]);
    const write = (spell) => {
      const sides = [deal.A, deal.B].map((hand, at) => ({
        label: labels[at],
        cards: hand.map((code) => spell(code)),
      }));
      const lines = layout(isBFirst ? sides.reverse() : sides, gap);
      return (title ? [title, ...lines] : lines).join("\n");
    };
    // A bare rank is dealt in whichever suit is left.
    const asWritten = ({ A, B }) =>
      [A, B].map((hand) => hand.map(spelling.isBare ? rankOf : String));
    return { deal, spelling, write, asWritten, text: write(spelling.write) };
  });
