import { describeRules, labelsFor } from "@guerra/core";
import { resolveRules } from "@guerra/core/frontend";
import { describe, expect, test, vi } from "vitest";
import { drawScene, SCENES } from "./scenes.js";

// After changing how a screen looks, run `vitest run screens -u` and review the diff in frames/.
describe.each([
  ["en", 80, 24],
  ["pt-BR", 80, 24],
  ["en", 120, 40],
])("in %s at %i×%i", (language, columns, rows) => {
  test("every screen matches its snapshot", async () => {
    const frames = Object.entries(SCENES).map(
      ([name, scene]) => `=== ${name}\n${drawScene(scene, { language, columns, rows })}\n`,
    );
    await expect(frames.join("")).toMatchFileSnapshot(`frames/${language}-${columns}x${rows}.txt`);
  });
});

test("cards just won are counted on the pile that will get them, and no card is drawn twice", () => {
  const screen = drawScene(SCENES["war won"]);
  const [board] = screen.split(/\n +1 {2}8♣ beats/);
  expect(board).toMatch(/ 0 \+6 +23 +Combat +Combat +23 +0/);
  expect(board).toMatch(/\n 29 █+░+ 23\n/);
  expect(board.match(/│10/g)).toHaveLength(2);
});

test("the footer has a few keys, and the help has them all", () => {
  const lastRow = (scene) => drawScene(scene).split("\n").at(-1);
  expect(lastRow(SCENES.battle)).toBe(" Space play · a auto · s stop · ? help · q quit");
  for (const language of ["en", "pt-BR"]) {
    const help = drawScene(SCENES.help, { language });
    for (const text of Object.values(labelsFor(language).actionHelp)) expect(help).toContain(text);
  }
});

test.each(["en", "pt-BR"])(
  "in %s at 80×24, nothing is cut short or out of the window",
  (language) => {
    for (const scene of Object.values(SCENES)) {
      const rows = drawScene(scene, { language }).split("\n");
      expect(rows).toHaveLength(24);
      expect(rows.filter((row) => row.length > 79 || /\p{L}…/u.test(row))).toEqual([]);
    }
  },
);

test.each(["en", "pt-BR"])("in %s at 80×24, the longest rules are shown whole", (language) => {
  const rules = resolveRules({ pickup: "a-first", maxBattles: 50 });
  const [form, keys] = SCENES.help;
  for (const pressed of [keys, [...keys, ..."? c"]]) {
    const text = drawScene([{ ...form, rules }, pressed], { language }).replace(/\s+/g, " ");
    // The second rule is the order of the ranks, which may be drawn as cards.
    for (const rule of describeRules(rules, { language }).toSpliced(1, 1))
      expect(text).toContain(rule);
  }
});

test("every character of every screen has an ASCII fallback", async () => {
  vi.stubEnv("LC_ALL", "C");
  vi.resetModules();
  const { printable } = await import("../src/platform/ascii.js");
  vi.unstubAllEnvs();
  for (const scene of Object.values(SCENES))
    expect(printable(drawScene(scene, { language: "pt-BR" }))).toMatch(/^[ -~\n]+$/);
});
