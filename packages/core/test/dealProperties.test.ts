import fc from "fast-check";
import { expect, test } from "vitest";
import { describeCard, readDeal } from "../src/index.js";
import { anyDealFile } from "./dealWriters.js";
import { anyHands, refusalOf } from "./support.js";

/** Reads a file, expecting the right hands, and gives the refusal if there is one instead. */
function rightOrRefused({ deal, asWritten }, text) {
  try {
    expect(asWritten(readDeal(text)), text).toEqual(asWritten(deal));
    return undefined;
  } catch (error) {
    if (error.code !== "invalid-deal") throw error;
    return error.details;
  }
}

/** Each hand on one line, in the file's spelling. */
const handsIn = ({ deal: { A, B }, spelling }, gap) =>
  [A, B].map((hand) => hand.map((code) => spelling.write(code)).join(gap));

/** Files that read right, and whose hands are long enough to show their layout despite a mistake. */
const anyGoodFile = anyDealFile.filter(
  (file) => file.deal.A.length > 2 && file.deal.B.length > 2 && !rightOrRefused(file, file.text),
);

test("any hands, in any layout and under any labels, come back or are refused", () => {
  const tally = { read: 0, refused: 0 };
  fc.assert(
    fc.property(anyDealFile, (file) => {
      const refusal = rightOrRefused(file, file.text);
      // Four cards are often too few to tell rows from columns.
      if (file.deal.A.length + file.deal.B.length > 4) tally[refusal ? "refused" : "read"]++;
    }),
    { numRuns: 1000 },
  );
  expect(tally.refused / tally.read).toBeLessThan(0.05);
});

test("a slip in any one card is the word that is named", () => {
  fc.assert(
    fc.property(anyGoodFile, fc.nat(), fc.nat(), ({ deal, spelling, write, text }, at, which) => {
      const cards = [...deal.A, ...deal.B];
      const slip = spelling.slips[which % spelling.slips.length];
      const isWrong = (code) => code === cards[at % cards.length];
      const mistyped = write((code) => (isWrong(code) ? slip : spelling.write(code)));
      const lines = text.split("\n");
      expect(
        refusalOf(() => readDeal(mistyped)),
        mistyped,
      ).toMatchObject({
        line: mistyped.split("\n").findIndex((line, index) => line !== lines[index]) + 1,
        word: `"${slip.split(" ").find((part) => !/^(7|de|Paus)$/.test(part))}"`,
      });
    }),
    { numRuns: 300 },
  );
});

test("a line under the hands is the line that is named", () => {
  const anyLine = fc.constantFrom("Fim", "Ganha a Ana", "Vencedor: A", "Caio: 7C 8C 9C");
  fc.assert(
    fc.property(anyGoodFile, anyLine, ({ text }, line) => {
      const longer = `${text}\n${line}`;
      expect(
        refusalOf(() => readDeal(longer)),
        longer,
      ).toMatchObject({ line: longer.split("\n").length, word: `"${line.split(/[ :]/)[0]}"` });
    }),
    { numRuns: 300 },
  );
});

test("two lines, A: and B:, as most refusals advise, always read right", () => {
  fc.assert(
    fc.property(anyDealFile, fc.constantFrom(" ", ", ", ";"), (file, gap) => {
      const [a, b] = handsIn(file, gap);
      const text = `A: ${a}\nB: ${b}`;
      expect(rightOrRefused(file, text), text).toBeUndefined();
    }),
    { numRuns: 300 },
  );
});

test("a name put first on its line, with a colon, never leads to other hands", () => {
  fc.assert(
    fc.property(anyGoodFile, (file) => {
      const [a, b] = handsIn(file, " ");
      expect(rightOrRefused(file, `${a} Ana\n${b} Bia`)).toMatchObject({ word: '"Ana"' });
      expect(rightOrRefused(file, `Ana: ${a}\n${b} Bia`)).toMatchObject({ line: 2 });
      expect(rightOrRefused(file, `Ana: ${a}\nBia: ${b}`)).toBeUndefined();
    }),
    { numRuns: 300 },
  );
});

test("a colon after any one name never leads to other hands", () => {
  fc.assert(
    fc.property(anyDealFile, fc.nat(), (file, which) => {
      const ends = [...file.text.matchAll(/\b(Bia|Bob|Rui|Computador|P\d)\b(?![:)])/g)];
      const name = ends[which % ends.length];
      fc.pre(name);
      const at = name.index + name[0].length;
      rightOrRefused(file, `${file.text.slice(0, at)}:${file.text.slice(at)}`);
    }),
    { numRuns: 300 },
  );
});

test("no card comes from a column that the header gives to something else", () => {
  const anyColumn = fc.constantFrom(
    ["Turma", "3C", "3D"],
    ["Idade", "12", "13"],
    ["Points", "3", "2"],
    ["Inicial", "R", "V"],
  );
  const anyGap = fc.constantFrom(";", ",", ", ", "\t", "  ", " | ");
  fc.assert(
    fc.property(anyDealFile, anyColumn, anyGap, fc.nat(2), (file, other, gap, at) => {
      const columns = [
        ["Nome", "Ana", "Bia"],
        ["Cartas", ...handsIn(file, " ")],
      ].toSpliced(at, 0, other);
      const lines = other.map((_, line) => columns.map((column) => column[line]).join(gap));
      rightOrRefused(file, lines.join("\n"));
    }),
    { numRuns: 300 },
  );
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
