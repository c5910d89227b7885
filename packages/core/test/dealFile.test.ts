import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { exampleDeals } from "../src/frontend/index.js";
import { CartaBaralho, explain, readDeal } from "../src/index.js";
import { summarize } from "../src/view/summary.js";
import { catchInvalidInput, finished, hands, thrownBy } from "./support.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const CASES = JSON.parse(read("fixtures/deal-cases.json"));

test.each(CASES.filter(({ refused }) => !refused))("reads $why", ({ text, A, B }) => {
  expect(readDeal(text)).toEqual(hands(A, B));
});

const ADVICE = { "#": /start (it|a note) with #/, "a colon": /Put a colon/, "UTF-8": /as UTF-8/ };

test.each(CASES.filter(({ refused }) => refused))("rejects: $why", ({ text, why }) => {
  const error = catchInvalidInput(() => readDeal(text));
  const [, word, line] = /(\S+) on line (\d)/.exec(why) ?? [];
  if (word) expect(error).toMatchObject({ word: `"${word}"`, line: Number(line) });
  const message = explain(thrownBy(() => readDeal(text)));
  expect(message).toMatch(ADVICE[/advise (.+)/.exec(why)?.[1]] ?? /^Line \d/);
  expect(message).toContain('"A: 7C 10D" above "B: 7S 2D"');
});

const SYMBOLS = "# um empate\nJoão: 7♣ 10♦ K♠\nZé: 7♠ 2♦\n";

test.each([
  ["UTF-8 with a BOM and CRLF", Buffer.from(`\uFEFF${SYMBOLS.replaceAll("\n", "\r\n")}`)],
  ["old Mac line ends", SYMBOLS.replaceAll("\n", "\r")],
  ["UTF-16", Buffer.from(`\uFEFF${SYMBOLS}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${SYMBOLS}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from("João: \x937C\x94\xA010D KS\nZé: 7S 2D", "latin1")],
  ["Excel's CSV", Buffer.from('sep=;\r\nJoão;"7C";10D;KS\r\nJosé;7S;2D;\r\n;;;\r\n', "latin1")],
  ["columns that start in a sheet's second column", ";Ana;Bia\n;7C;7S\n;10D;2D\n;KS;"],
  ["emoji and odd spaces", "A :\t7 ♣\uFE0F\u00A010♦\uFE0F K♠ # wins\n\n B:7♤\u200B2♢."],
  ["initials in the names", "Ana B.: 7C 10D KS\nBia A.: 7S 2D"],
  ["a date above", "Data: 12-10-2024\nA: 7C 10D KS\nB: 7S 2D"],
  ["Portuguese letters", "A: 7P 10O RE\nB: 7E 2O"],
  ["Word's bullets", "Ana:\n•\t7C\n•\t10D\n•\tKS\nBia:\n\uF0B7\t7S\n\uF0B7\t2D"],
  ["dashes, stars and rules", "**B:** 7S - 2D -\n-----\n**A:** 7C-10D-KS"],
  ["pairs with letters", "[(7, 'C'), (10, 'D'), (13, 'S')]\n[(7, 'S'), (2, 'D')]"],
  ["JSON over several lines", JSON.stringify({ B: ["7S", "2D"], A: ["7C", "10D", "KS"] }, null, 2)],
  ["3,000 titles", `${"Exemplo\n".repeat(3000)}A: 7C 10D KS\nB: 7S 2D`],
])("reads a file with %s", (_, contents) => {
  expect(readDeal(contents)).toEqual(hands("7C 10D KS", "7S 2D"));
});

test.each([
  ["A: 7C 1D\nB: 8C", "unknown-word"],
  ["A: 7C 10 D\nB: 8C", "parted-suit"],
  ["7C 10 KS\n8C 9C", "some-suits"],
  ["A: 7P\nB: 8H", "mixed-suits"],
  ["A: 7C\nB: 7♣", "dealt-twice"],
  ["A: 7 7 7\nB: 7 7", "fifth-of-a-rank"],
  ["A: 1 5\nB: 14 6", "two-aces"],
  ["A: 7C\nB:", "no-cards"],
  ["A: 7C\nA: 8C", "same-label"],
  ["Ana: 7C 1OD KS\nBia: 7S 10H 2D\nVencedor: A", "unknown-word"],
  ["Ana: K 7 X\nBia: Q 7 2\nVencedor: A", "unknown-word"],
  ["1;2\n7;7\n10;2\n13;3", "two-readings"],
  ["A: 7C 10D KS", "b-missing"],
  ["7C 10D KS", "b-missing"],
  ["B: 7S 2D", "a-missing"],
  ["A: 7C 10D KS B: 7S 2D", "one-line"],
  ["A: 7C 10D KS\nB 7S 2D", "no-colon"],
  ["A 7C 10D KS\nB: 7S 2D", "no-colon"],
  ["4\n7C 8C 9C\n2C 3C 4C", "no-shape"],
  ["# nothing\n", "no-hands"],
  ["7C ".repeat(30_000), "file-too-big"],
  [Buffer.from("PK\x03\x04word/document.xml"), "not-text"],
  [Buffer.from("A: 7C\nB: 8C", "utf16le"), "not-text"],
])("rejects case %# with the right problem", (contents, problem) => {
  expect(catchInvalidInput(() => readDeal(contents)).problem).toBe(problem);
});

const columns = (A, B, row) =>
  Array.from({ length: Math.max(A.length, B.length) }, (_, at) =>
    row(A[at] ?? "", B[at] ?? "", at + 1),
  );
const numbered = (hand) => hand.map((card, at) => `${at + 1}. ${card}`);

/** The lines of each of the manual's layouts, in its order. */
const LAYOUTS = [
  (A, B) => [A.join(" "), B.join(" ")],
  (A, B) => [`Bia (B): ${B.join(" ")}`, `Ana (A): ${A.join(" ")}`],
  (A, B) => [`Ana R.;${A.join(";")}`, `Grupo Azul;${B.join(";")}`],
  (A, B) => ["Jogador;Cartas", `Ana;${A.join(" ")}`, `Bia;${B.join(" ")}`],
  (A, B) => ["A,B", ...columns(A, B, (a, b) => `${a},${b}`)],
  (A, B) => ["Round,A,B", ...columns(A, B, (a, b, round) => `${round},${a},${b}`)],
  (A, B) => [`A: ${A[0]}`, A.slice(1).join(" "), `B: ${B[0]}`, B.slice(1).join(" ")],
  (A, B) => ["Player 1:", ...A, "Player 2:", ...B],
  (A, B) => ["A:", ...numbered(A), "B:", ...numbered(B)],
  (A, B) => [...A, "", ...B],
  (A, B) => [A.length, ...A, B.length, ...B],
  (A, B) => [`${A.length} ${B.length}`, A.join(" "), B.join(" ")],
  (A, B) => [A.length + B.length, [A.length, ...A].join(" "), [B.length, ...B].join(" ")],
];

test("random hands come back the same from every layout, and a mistyped card is rejected", () => {
  const SPELLINGS = [({ code }) => code, String, ({ rank }) => rank];
  const cards = fc.shuffledSubarray([...CartaBaralho.ALL], { minLength: 8 });
  const typos = fc.constantFrom("KX", "7X", "Z", "100", "Dma", "7?");
  const property = fc.property(
    cards,
    fc.nat(),
    fc.constantFrom(...SPELLINGS),
    typos,
    fc.nat(),
    (deck, cut, spell, typo, where) => {
      const size = 4 + (cut % (deck.length - 7));
      const written = deck.map(spell);
      const mistyped = written.with(where % written.length, typo);
      for (const layout of LAYOUTS) {
        const file = (words) => layout(words.slice(0, size), words.slice(size)).join("\n");
        const { A, B } = readDeal(file(written));
        expect([A.length, [...A, ...B].map((code) => spell(CartaBaralho.parse(code)))]).toEqual([
          size,
          written,
        ]);
        expect(catchInvalidInput(() => readDeal(file(mistyped))).code).toBe("invalid-deal");
      }
    },
  );
  fc.assert(property, { numRuns: 200 });
});

test("the manual's 13 layouts all give its hands", () => {
  const layouts = [...read("../../../docs/files.md").matchAll(/\| `([^`]+ \/ [^`]+)`/g)];
  expect(layouts).toHaveLength(LAYOUTS.length);
  for (const [, file] of layouts)
    expect(readDeal(file.replaceAll(/ ?\//g, "\n"))).toEqual(hands("7C 10D KS", "7S 2D"));
});

test("the example deals match the manual's files, and show the situations that they name", () => {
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

test("a misspelt suit is quoted with its card", () => {
  expect(() => readDeal("A: Ace of Hearts, King of Spaeds\nB: 2C")).toThrow('"King of Spaeds"');
});
