import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describeCard, Game, play, viewOf } from "@guerra/core";
import { RULE_CHOICES } from "@guerra/core/frontend";
import { expect, test } from "vitest";
import { ROOT } from "../src/paths.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const TOUR = read("docs/tour.md");
const PAGES = ["README.md", "packages/core/README.md"].concat(
  readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
);

test("the tour's code excerpts match the source", () => {
  const unindented = (text) => text.replace(/^ +/gm, "");
  const excerpts = [...TOUR.matchAll(/```ts\n\/\/ (.+)\n([^`]+)```/g)];
  expect(excerpts).toHaveLength(TOUR.split("```ts").length - 1);
  for (const [, path, code] of excerpts) expect(unindented(read(path))).toContain(unindented(code));
});

test("the tour's events and stacks are those of deal 283", () => {
  const game = new Game({ seed: 283 });
  while (!game.isOver) game.step();
  expect(JSON.parse(/```json\n([^`]+)```/.exec(TOUR)[1])).toEqual(game.steps[1]);
  const rows = [...TOUR.matchAll(/^\| (\d+) .+\| (\w+): ([^…|]+)/gm)];
  expect(rows).toHaveLength(5);
  for (const [, step, pile, cards] of rows) {
    const shown = cards.replaceAll("*", "").trim().split(" ");
    const real = viewOf(game.steps.slice(0, Number(step) + 1)).piles.A[pile.toLowerCase()];
    expect(real.slice(0, shown.length).map(({ card }) => describeCard(card))).toEqual(shown);
  }
});

test.each(["packages/core/README.md", "docs/rules.md"])(
  "%s names every rule's value, event and field",
  (page) => {
    const rows = read(page).split("\n");
    const findRow = (name) => rows.find((row) => row.startsWith(`| \`${name}\``));
    const { preset: _, faceDown: __, ...choices } = RULE_CHOICES;
    for (const [key, values] of Object.entries(choices))
      for (const value of values) expect(findRow(key)).toContain(`\`${value}\``);
    for (const { type, ...fields } of play({ rules: { pickup: "a-first" }, seed: 18 }))
      for (const field of Object.keys(fields)) expect(findRow(type)).toContain(`\`${field}\``);
  },
);

test.each(PAGES)("every file that %s links to exists", (page) => {
  const links = [...read(page).matchAll(/\]\(([^)#]+)|^\[\w+\]: (.+)$/gm)].map(
    ([, inline, named]) => inline ?? named,
  );
  expect(
    links.filter(
      (link) => !link.startsWith("http") && !existsSync(join(ROOT, dirname(page), link)),
    ),
  ).toEqual([]);
});
