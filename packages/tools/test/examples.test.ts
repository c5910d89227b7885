import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { expect, onTestFinished, test } from "vitest";
import { bundle, costOf } from "../src/bundle.ts";
import { chromiumOptions } from "../src/chromium.ts";
import { cleanEnvironment } from "../src/command.ts";
import { ROOT } from "../src/paths.ts";
import { serve } from "../src/site.ts";
import { KEY, Terminal } from "../src/terminal.ts";

const CORE = join(ROOT, "packages/core");

test("core is tree-shaken", () => {
  expect(costOf("Pilha")).toBeLessThan(2000);
  expect(costOf("play")).toBeLessThan(6000);
});

test("the readline front end plays, stops and plays again", async () => {
  const terminal = new Terminal(["283"], { node: [join(CORE, "examples/readline.js")], rows: 50 });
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
  const output = execFileSync(process.execPath, [join(CORE, "examples/stacks.js")], {
    encoding: "utf8",
    env: cleanEnvironment({ LC_ALL }),
  });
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

test("core runs in a plain page, and in a worker", async () => {
  const { url, server } = await serve(CORE);
  const browser = await chromium.launch(chromiumOptions());
  onTestFinished(() => browser.close().then(() => server.close()));
  const page = await browser.newPage();
  await page.goto(`${url}/examples/page.html`);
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
