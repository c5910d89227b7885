import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { play } from "@guerra/core";
import { simulate } from "@guerra/core/analysis";
import { removeScratchFolders, scratchFolder } from "@guerra/tools/paths";
import { SITE, serve } from "@guerra/tools/site";
import { By, Key } from "selenium-webdriver";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { Browser, ENGINES } from "./browser.ts";

const PHONE = { width: 360, height: 640 };
const PROJECTOR = { width: 1024, height: 768 };
const TITLE = "[data-part=status] h2";
const IN_DIALOG = "//dialog";

const site = scratchFolder();
cpSync(SITE, site, { recursive: true });
writeFileSync(
  join(site, "frame.html"),
  '<!doctype html><body style="margin:0"><iframe style="border:0"></iframe>',
);
afterAll(removeScratchFolders);

function expectInside(boxes, { width, height = Number.POSITIVE_INFINITY }) {
  expect(boxes.length).toBeGreaterThan(0);
  const outside = (box) =>
    box.left < -0.5 || box.top < -0.5 || box.right > width + 0.5 || box.bottom > height + 0.5;
  expect(boxes.filter(outside)).toEqual([]);
}

describe.each(Object.entries(ENGINES))("%s", (_, engine) => {
  let browser = new Browser();
  let url = "";
  let stopServer = () => {};

  beforeAll(async () => {
    browser = await Browser.start(engine);
    return () => browser.end();
  });

  // Each test has an address of its own, and so its own storage and service worker.
  beforeEach(async () => {
    const served = await serve(site);
    url = served.url;
    stopServer = () => served.server.close().closeAllConnections();
    return stopServer;
  });

  test("a whole game is played under a long name, through a reload", async () => {
    await browser.visit(url);
    const inks = await browser.run(() =>
      [...document.querySelector("fieldset").querySelectorAll("label")].map(
        (label) => getComputedStyle(label).color,
      ),
    );
    expect(new Set(inks).size, "the selected choice stands out").toBe(2);
    await browser.driver
      .findElement(By.css("form input[dir=auto]"))
      .sendKeys("Maria Conceicao de Souza");
    await browser.click("Quick");
    await browser.click("More rules");
    await browser.driver.findElement(By.css("input[inputmode=numeric]")).sendKeys("36", Key.ENTER);
    await browser.sees(TITLE, "The deal");
    await browser.press("    ");
    await browser.sees(TITLE, "Battle 3");
    await browser.sees("main", "Maria Conce…");

    await browser.driver.navigate().refresh();
    await browser.isLive();
    await browser.sees(TITLE, "Battle 3");
    await browser.press(" ".repeat(12));
    const { battles } = [...play({ seed: 36, deck: 20 })].at(-1);
    await browser.sees("[data-part=result]", `after ${battles} battles`);
    expect(await browser.textOf("[data-part=notice]")).toBe("");
  });

  describe.each([PHONE, PROJECTOR])("at $width×$height", (size) => {
    test("the table fits, with cards that can be read and buttons that can be hit", async () => {
      await browser.visit(`${url}/?deck=20&seed=36&step=11`, size);
      await browser.sees(TITLE, "Battle 8");
      expect(await browser.overflow()).toEqual({ across: 0, down: 0 });
      expectInside(await browser.boxesOf("[data-pile], button"), size);
      for (const { width, height } of await browser.boxesOf(
        "[data-pile$=combat] [data-card]:last-of-type",
      )) {
        expect(width).toBeGreaterThan(size.height / 12);
        expect(height / width).toBeCloseTo(1.4, 0);
      }
      for (const { width, height } of await browser.boxesOf("button"))
        expect(Math.min(width, height)).toBeGreaterThan(43);
    });

    test("each dialog is as tall as what it holds", async () => {
      async function expectSnug(text) {
        await browser.sees("dialog[open]", text);
        const [dialog] = await browser.boxesOf("dialog[open]");
        const parts = await browser.boxesOf("dialog[open] > *");
        expectInside([dialog], size);
        expect(dialog.bottom - parts.at(-1).bottom, `the room under "${text}"`).toBeLessThan(40);
        expect(dialog.height).toBeGreaterThan(100);
        for (const { height } of await browser.boxesOf("dialog[open] > button"))
          expect(height).toBeLessThan(64);
      }
      await browser.visit(`${url}/?deck=20&seed=36&step=4`, size);
      await browser.click("Menu");
      await expectSnug("Leave the table");
      await browser.click("Share", IN_DIALOG);
      await expectSnug("Download this game");
      await browser.click("Close", IN_DIALOG);
      await browser.press("?");
      await expectSnug("From low to high");
      await browser.click("Close", IN_DIALOG);
      await browser.press("s");
      await expectSnug("stop");
      await browser.press("y");
      await browser.click("Stats");
      await expectSnug("Ties");
    });

    test("the workbench makes one operation at a time, and fits", async () => {
      await browser.visit(`${url}/?a=9C,KD,3H&b=5D,7S,JC,2H,QS&step=4&view=stacks&move=0`, size);
      await browser.sees("[data-stack=A-prisoners]", /^7♠/);
      await browser.press(...Array(4).fill(Key.ARROW_DOWN));
      await browser.sees("[data-stack=A-hand]", /^9♣/);
      await browser.sees("[data-part=code]", "PrisonerPile.turnOver");
      expect(await browser.overflow()).toEqual({ across: 0, down: 0 });
      expectInside(await browser.boxesOf("[data-stack], button"), size);
      await expect.poll(() => browser.run(() => document.getAnimations().length)).toBe(0);
      for (const { height } of await browser.boxesOf("[data-stack] li"))
        expect(height).toBeGreaterThan(14);

      await browser.visit(`${url}/stacks/`, size);
      await browser.click("pop");
      await browser.sees("[data-part=outcome]", "EmptyStackError");
      expect((await browser.overflow()).across).toBe(0);
    });

    test("the lab gives core's figures, and fits", async () => {
      await browser.visit(`${url}/lab/?pickup2=a-first&games=2000`, size);
      const { endless } = simulate({ rules: { pickup: "a-first" }, games: 2000 });
      await browser.sees("[data-state=done] table", endless.toLocaleString("en"));
      const [bar] = await browser.boxesOf("[data-part=endless] [data-set='1']");
      expect(bar.height).toBeGreaterThan(120);
      expect((await browser.overflow()).across).toBe(0);
      for (const { width } of await browser.boxesOf("select")) expect(width).toBeGreaterThan(270);
    });
  });

  test("it plays with its server gone, and makes way for another site at its address", async () => {
    await browser.visit(url);
    await expect
      .poll(() => browser.run(() => Boolean(navigator.serviceWorker.controller)))
      .toBe(true);
    stopServer();
    await browser.visit(`${url}/?seed=36&step=1`);
    await browser.press(" o");
    await browser.sees(TITLE, "Battle 2");
    await browser.sees("[data-part=odds]", "%");

    const other = scratchFolder();
    writeFileSync(join(other, "index.html"), "<!doctype html><h1>Another project</h1>");
    const { server } = await serve(other, Number(new URL(url).port));
    onTestFinished(() => server.close().closeAllConnections());
    await browser.driver.get(url);
    await browser.sees("h1", "Another project");
  });
});
