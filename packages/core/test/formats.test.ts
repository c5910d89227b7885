import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { readPreferences } from "../src/formats/preferences.js";
import { parseInteger, parseSetup, resolveRules } from "../src/frontend/index.js";
import {
  explain,
  InvalidInputError,
  Match,
  readDeal,
  readLink,
  readSave,
  writeLink,
  writeSave,
} from "../src/index.js";
import { anySetup, catchInvalidInput, hands } from "./support.js";

const fixture = (name) => readFileSync(new URL(`fixtures/v1/${name}`, import.meta.url));
const SAVE = fixture("save.json").toString();
const edited = (changes) => JSON.stringify({ ...JSON.parse(SAVE), ...changes });

const anyMatch = fc.tuple(anySetup, fc.nat(60), fc.boolean()).map(([setup, steps, stops]) => {
  const match = new Match({ ...setup, players: { A: '"Zé" \\ 戦' } });
  for (let step = 0; step < steps && match.getSnapshot().can.advance; step++) match.advance();
  if (stops && match.getSnapshot().can.stop) match.stop();
  return match;
});

describe("version 1 loads with no data lost", () => {
  test("a save", () => {
    expect(new Match(readSave(fixture("save.json"))).getSnapshot()).toMatchObject({
      setup: { rules: resolveRules({ maxBattles: 50 }), seed: 15 },
      step: 3,
      view: { battle: 2 },
      players: { A: { kind: "person", name: "Ana" }, B: { kind: "computer" } },
      score: { A: 1, B: 0, draws: 0 },
    });
  });

  test("a save of a custom deal, replayed and stopped", () => {
    expect(new Match(readSave(fixture("save-custom-stopped.json"))).getSnapshot()).toMatchObject({
      setup: {
        rules: { ace: "low", pickup: "shuffled" },
        seed: 7,
        hands: hands("KC 5C 4C", "3D 5D 8D"),
      },
      view: { result: { reason: "stopped", winner: "A", totals: { A: 4, B: 2 } } },
      players: { A: { kind: "person" }, B: { name: "João" } },
      score: { A: 2, B: 3, draws: 1 },
    });
  });

  test("preferences", () => {
    expect(readPreferences(fixture("preferences.json"), vi.fn())).toEqual({
      nameA: "Ana",
      nameB: "João",
      language: "pt-BR",
      speed: 3,
    });
  });

  test("preferences with every key", () => {
    expect(readPreferences(fixture("preferences-every-key.json"), vi.fn())).toEqual({
      nameA: "Ana",
      nameB: "João",
      language: "pt-BR",
      speed: 3,
      rules: resolveRules({ preset: "classic", pickup: "as-laid" }),
      opponent: "person",
      deck: 20,
      sound: true,
      study: true,
      whoWon: true,
      faceToFace: true,
    });
  });

  test("links", () => {
    const rules = {
      ace: "low",
      winnings: "prisoners",
      faceDown: 1,
      pickup: "a-first",
      shortTie: "draw",
      maxBattles: 25,
    };
    expect(fixture("links.txt").toString().trim().split("\n").map(readLink)).toEqual([
      {
        language: null,
        replay: { setup: { rules: resolveRules("batalha"), seed: 15 }, step: 3, stopped: false },
      },
      { language: "pt-BR", replay: { setup: { rules, seed: 9 }, step: 4, stopped: true } },
      {
        language: null,
        replay: {
          setup: { rules: resolveRules(), seed: 0, hands: hands("AS KH", "2C 2D") },
          step: 2,
          stopped: false,
        },
      },
    ]);
  });
});

test("whatever is written reads back", () => {
  fc.assert(
    fc.property(anyMatch, (match) => {
      const saved = match.toSaved();
      expect(new Match(readSave(writeSave(saved))).getSnapshot()).toEqual(match.getSnapshot());
      expect(readLink(writeLink(saved.replay)).replay).toEqual(saved.replay);
    }),
    { numRuns: 60 },
  );
});

test("any input gives a result or an InvalidInputError that can be explained", () => {
  const soup = (...pieces) =>
    fc.array(fc.constantFrom(...pieces), { maxLength: 16 }).map((parts) => parts.join(""));
  const key = fc.constantFrom(...Object.keys(JSON.parse(SAVE)), "hands", "replayed");
  const input = fc.oneof(
    fc.uint8Array(),
    fc.tuple(key, fc.jsonValue()).map(([name, value]) => edited({ [name]: value })),
    soup("A", "B", ":", "7", "C", "O", "K", "♥", "?", "Ana", " ", " ", ",", "\n", "\n", "#", '"'),
    soup(
      "&seed=",
      "&a=",
      "&b=",
      "&step=",
      "&v=",
      "&rules=",
      "&stopped=",
      "1",
      "AS",
      "2C",
      ",",
      "%",
      "x",
    ),
  );
  fc.assert(
    fc.property(input, (contents) => {
      for (const read of [readSave, readDeal, (text) => readLink(String(text))]) {
        try {
          read(contents);
        } catch (error) {
          expect(error).toBeInstanceOf(InvalidInputError);
          expect(explain(error, { language: "pt-BR" })).toMatch(/^\P{Cc}+\.$/u);
        }
      }
    }),
    { numRuns: 2500 },
  );
});

describe("a save", () => {
  test.each([
    ["a BOM and CRLF", Buffer.from(`\uFEFF${SAVE.replaceAll("\n", "\r\n")}`)],
    ["UTF-16", Buffer.from(`\uFEFF${SAVE}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\uFEFF${SAVE}`, "utf16le").swap16()],
    [
      "reordered keys",
      JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(SAVE)).reverse())),
    ],
    ["an ArrayBuffer", new TextEncoder().encode(SAVE).buffer],
    ["an unknown key", edited({ note: "class 3B" })],
  ])("survives %s", (_, contents) => {
    expect(readSave(contents)).toEqual(readSave(SAVE));
  });

  test.each([
    [SAVE.slice(0, 90), { problem: "not-json" }],
    ["", { problem: "not-json" }],
    ["A: 7C\nB: 7S", { problem: "not-a-save" }],
    ['{"name":"guerra"}', { problem: "not-a-save" }],
    [SAVE + " ".repeat(65_536), { problem: "file-too-big" }],
    [edited({ version: 4, rules: "new" }), { code: "unsupported-version", version: 4 }],
    [edited({ step: 900 }), { problem: "past-the-end" }],
    [edited({ step: "3" }), { problem: "malformed", field: "step" }],
    [edited({ seed: undefined }), { problem: "missing", field: "seed" }],
    [SAVE.replace('"ace"', '"jokers":2,"ace"'), { problem: "unknown-key", value: '"jokers"' }],
    [SAVE.replace('"ace": "high",', ""), { problem: "missing", field: "rules.ace" }],
    [SAVE.replace("Ana", "\\u001b[2J"), { code: "invalid-name" }],
  ])("is rejected with its cause: case %#", (contents, expected) => {
    expect(catchInvalidInput(() => readSave(contents))).toMatchObject(expected);
  });
});

describe("a link", () => {
  test("with no game parameters has no replay", () => {
    expect(readLink(`?lang=pt&utm=${"x".repeat(999)}`)).toEqual({
      replay: null,
      language: "pt-BR",
    });
  });

  test.each([
    ["seed=12abc", "seed"],
    ["seed=1&seed=2", "seed"],
    ["step=3", "seed"],
    ["rules=war", "rules"],
    ["battles=0", "battles"],
    ["faceDown=", "faceDown"],
    ["seed=36&step=45", "step"],
    ["seed=1&stopped=yes", "stopped"],
    ["a=AS", "b"],
    ["a=AS&b=AS", "b"],
    [`a=${"AS,".repeat(9999)}&b=2C`, "a"],
    ["v=4&rules=future", "v"],
    ["lang=fr", "lang"],
  ])("names the bad parameter: case %#", (query, field) => {
    expect(catchInvalidInput(() => readLink(query)).field).toBe(field);
  });
});

test("numbers in text are digits and nothing else", () => {
  expect(parseSetup({ rules: "classic", battles: "all", seed: "007" })).toEqual({
    rules: resolveRules("classic"),
    seed: 7,
  });
  for (const text of ["12abc", "1e1", "0x1", "", "-1", "1.0", "99"]) {
    expect(catchInvalidInput(() => parseInteger(text, { field: "n", min: 0, max: 20 })).value).toBe(
      `"${text}"`,
    );
  }
});

test("a number may have either language's thousands separator, but no fraction", () => {
  const read = (text) => parseInteger(text, { field: "games", min: 0, max: 1e9 });
  for (const text of ["100,000", "100.000", "100 000", "100\u202f000", " 100000 "])
    expect(read(text)).toBe(100_000);
  expect(read("1.000.000")).toBe(1e6);
  for (const text of ["1.5", "1,00", "0.500", "1,000.000", "1000,000", "100,", ",000", "1e3", ""])
    expect(() => read(text)).toThrow(/^games cannot be/);
});
