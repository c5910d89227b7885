import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { play, stepsOf } from "@guerra/core";
import { chromium } from "@playwright/test";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { bundle, measureBundle } from "../src/bundle.ts";
import { chromiumOptions } from "../src/chromium.ts";
import { emptyProject, pack, shell } from "../src/cleanInstall.ts";
import { cleanEnvironment } from "../src/command.ts";
import { removeScratchFolders, scratchFolder } from "../src/paths.ts";
import { serve } from "../src/site.ts";
import { KEY, Terminal } from "../src/terminal.ts";

let project = "";
const INSTALLED = "node_modules/@guerra/core";
const example = (name) => join(project, INSTALLED, "examples", name);
const run = (name, args, env) =>
  execFileSync(process.execPath, [example(name), ...args], {
    encoding: "utf8",
    env: cleanEnvironment(env),
  });

// Run the examples from the tarball, to catch any that need a file that is not published.
beforeAll(() => {
  project = emptyProject();
  shell(`npm install ${pack("packages/core")}`, project);
}, 120_000);
afterAll(removeScratchFolders);

test("the README lists every example", () => {
  const readme = readFileSync(join(project, INSTALLED, "README.md"), "utf8");
  const listed = [...readme.matchAll(/^\| `(\w+\.(?:js|html))`/gm)].map(([, name]) => name);
  expect(listed.toSorted()).toEqual(readdirSync(example(".")).toSorted());
});

test("core is tree-shaken", () => {
  expect(measureBundle("Pilha")).toBeLessThan(2000);
  expect(measureBundle("play")).toBeLessThan(6000);
});

test("the README's front end in 20 lines plays a game, and then another", () => {
  const readme = readFileSync(join(project, INSTALLED, "README.md"), "utf8");
  const [, code] = /## A front end in 20 lines.+?```js\n(.+?)\n```/s.exec(readme);
  expect(code.split("\n").length).toBeLessThanOrEqual(20);
  writeFileSync(join(project, "front.js"), code.replace("deck: 20", "deck: 20, seed: 36"));
  const input = `${"\n".repeat(stepsOf(play({ deck: 20, seed: 36 })).length - 1)}y\n`;
  expect(
    execFileSync(process.execPath, ["front.js"], { cwd: project, input, encoding: "utf8" }),
  ).toMatch(/^The deal.+Computer wins\. \(0-20\)\nPlay again\?.+The deal/s);
});

test("two people play from two terminals, each with their own card", async () => {
  const node = [example("twoTerminals.js")];
  const ana = new Terminal(["0"], { node });
  const [, port] = /twoTerminals\.js (\d+) localhost/.exec(await ana.waitFor("localhost"));
  const bia = new Terminal([port, "localhost"], { node });
  onTestFinished(() => Promise.all([ana.kill(), bia.kill()]));
  await bia.waitFor("The deal");
  await bia.press(KEY.enter, "Waiting for Ana");
  const [battle] = /Battle 1: .+/.exec(await ana.press(KEY.enter, /Battle 1: .+\n/));
  await bia.waitFor(battle);
});

test("the readline front end plays, stops and plays again", async () => {
  const terminal = new Terminal(["283"], { node: [example("readline.js")], rows: 50 });
  await terminal.waitFor("Enter plays");
  await terminal.press(KEY.enter.repeat(3), "Player takes 6 cards. 29-23");
  await terminal.press(`s${KEY.enter}y${KEY.enter}`, /was stopped[\s\S]+Play again\?/);
  await terminal.press(`y${KEY.enter}`, /The deal[\s\S]+The deal/);
  terminal.type(["s", "y", "n", ""].join(KEY.enter));
  expect(await terminal.exited).toBe(0);
});

test.each([
  ["en_US.UTF-8", "top first", "put under", "Cannot pop an empty stack"],
  ["pt_BR.UTF-8", "a partir do topo", "no fundo", "está vazia"],
])("in %s, the stacks example shows each operation and exception", (LC_ALL, top, under, empty) => {
  const output = run("stacks.js", [], { LC_ALL });
  expect(output).toContain(`${top}: K♠ 10♦ 7♣`);
  expect(output).toContain(`${under}: 7♣ 10♦ A♥`);
  expect(output).toContain(empty);
  expect(output.match(/^\w+Error/gm)).toEqual([
    "EmptyStackError",
    "FullStackError",
    "InvalidInputError",
    "GameOverError",
  ]);
});

test("the bot remembers its step and its pending question between messages", () => {
  const chat = join(scratchFolder(), "chat.json");
  const say = (word) => run("bot.js", [word, chat]);
  expect(say("hello")).toMatch(/^The deal.+\(play, stop\)/);
  const first = say("play");
  say("play");
  expect(say("back")).toBe(first);
  expect(say("back")).toMatch(/^The deal/);
  expect(say("Stop")).toContain("yes, no)");
  expect(say("yes")).toMatch(/was stopped.+again\)/);
  expect(say("again")).toMatch(/^The deal/);
});

test("the full front end continues, rewinds, stops and speaks both languages", async () => {
  const open = () => new Terminal([games], { node: [example("full.js")] });
  const games = scratchFolder();
  const first = open();
  await first.waitFor("Deal the cards");
  await first.press(KEY.enter, "The deal");
  await first.press(" ", "Battle 1 of 50");
  first.type("q");
  expect(await first.exited).toBe(0);

  const second = open();
  await second.waitFor("Continue: Battle 1 of 50");
  await second.press("c", /Player \d+, Computer \d+/);
  await second.press(KEY.left, "The deal");
  await second.press("l", "Computador 26");
  await second.press("l", "Computer 26");
  await second.press("s", "[y]");
  await second.press("y", "was stopped");
  second.type("q");
  expect(await second.exited).toBe(0);
});

test("the Seven and a Half example uses 40 cards, and the same seed replays it", () => {
  const output = run("sevenAndAHalf.js", ["3"]);
  const cards = output.match(/\w+[♣♦♥♠]/g);
  expect(output).toContain(`${40 - cards.length} cards are left`);
  expect(cards.join()).not.toMatch(/8|9|10/);
  expect(run("sevenAndAHalf.js", ["3"])).toBe(output);
  expect(run("sevenAndAHalf.js", ["4"])).not.toBe(output);
});

test("core runs in a plain page, and in a worker", async () => {
  const { url, server } = await serve(project);
  const browser = await chromium.launch(chromiumOptions());
  onTestFinished(() => browser.close().then(() => server.close()));
  const page = await browser.newPage();
  await page.goto(`${url}/${INSTALLED}/examples/page.html`);
  await page.locator("#advance").click();
  expect(await page.locator("#battle").textContent()).toContain("Battle 1 of 25");
  await page.locator("#stop").click();
  await page.locator("#playAgain").click();
  expect(await page.locator("#battle").textContent()).toBe("The deal (26-26)");

  const code = bundle(
    'import { play } from "@guerra/core"; postMessage([...play({ seed: 36 })].at(-1));',
  );
  const ending = await page.evaluate((source) => {
    const worker = new Worker(URL.createObjectURL(new Blob([source])));
    return new Promise((resolve) =>
      worker.addEventListener("message", ({ data }) => resolve(data)),
    );
  }, code);
  expect(ending).toMatchObject({ winner: "B", battles: 41 });
});
