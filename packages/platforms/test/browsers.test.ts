import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { play } from "@guerra/core";
import { simulate } from "@guerra/core/analysis";
import { removeScratchFolders, scratchFolder } from "@guerra/tools/paths";
import { SITE, serve, startServer } from "@guerra/tools/site";
import { Terminal } from "@guerra/tools/terminal";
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

describe.each(Object.entries(ENGINES))("%s", (name, engine) => {
  let browser = new Browser();
  let url = "";
  let stopServer = () => {};

  beforeAll(async () => {
    browser = await Browser.start(engine);
    return () => browser.end();
  });

  // Each test gets its own port, and so its own storage and service worker.
  beforeEach(async () => {
    const served = await serve(site);
    url = served.url;
    stopServer = () => served.server.close().closeAllConnections();
    return stopServer;
  });

  test("a player with a long name plays a whole game, with a reload in the middle", async () => {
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
    await browser.waitForText(TITLE, "The deal");
    await browser.press("    ");
    await browser.waitForText(TITLE, "Battle 3");
    await browser.waitForText("main", "Maria Conceicao de Souza");

    await browser.driver.navigate().refresh();
    await browser.waitUntilReady();
    await browser.waitForText(TITLE, "Battle 3");
    await browser.press(" ".repeat(12));
    const { battles } = [...play({ seed: 36, deck: 20 })].at(-1);
    await browser.waitForText("[data-part=result]", `after ${battles} battles`);
    expect(await browser.readText("[data-part=notice]")).toBe("");
  });

  test("a terminal joins an invitation, and the game goes on after a reload", async () => {
    const relay = await startServer();
    onTestFinished(relay.stop);
    await browser.visit(relay.url);
    await browser.click("Another device");
    await browser.driver.findElement(By.css("button[type=submit]")).click();
    const readLink = () => browser.run(() => document.querySelector("input[readonly]")?.value);
    await expect.poll(readLink).toContain("join=");
    const terminal = new Terminal(["join", await readLink(), "--name", "Bia"]);
    onTestFinished(() => terminal.kill());
    await terminal.waitFor("The deal");
    await terminal.press(" ", "Waiting for Player");
    await browser.waitForText("main", "Your turn");
    await browser.driver.navigate().refresh();
    await browser.waitForText("main", "Your turn");
    await browser.click("Play");
    await browser.waitForText(TITLE, "Battle 1");
    await terminal.waitFor("Battle 1");
    await terminal.press("s", "Asking Player to stop");
    await browser.waitForText("dialog[open]", "Bia wants to stop");
    await browser.press("y");
    await browser.waitForText("[data-part=result]", /wins?|draw/i);
    await terminal.waitFor(/wins?|draw/i);
  });

  test.runIf(name.startsWith("Firefox"))("guerra.html deals and plays from file://", async () => {
    await browser.visit(pathToFileURL(join(SITE, "guerra.html")).href);
    await browser.press(Key.ENTER);
    await browser.waitForText(TITLE, "The deal");
    await browser.click("Play");
    await browser.waitForText(TITLE, "Battle 1 of 50");
  });

  describe.each([PHONE, PROJECTOR])("at $width×$height", (size) => {
    test("the table fits, and its cards and buttons are large enough", async () => {
      await browser.visit(`${url}/?deck=20&seed=36&step=11`, size);
      await browser.waitForText(TITLE, "Battle 8");
      expect(await browser.overflow()).toEqual({ across: 0, down: 0 });
      expectInside(await browser.measureBoxes("[data-pile], button"), size);
      for (const { width, height } of await browser.measureBoxes(
        "[data-pile$=combat] [data-card]:last-of-type",
      )) {
        expect(width).toBeGreaterThan(size.height / 12);
        expect(height / width).toBeCloseTo(1.4, 0);
      }
      for (const { width, height } of await browser.measureBoxes("button"))
        expect(Math.min(width, height)).toBeGreaterThan(43);
    });

    test("each dialog is as tall as its contents", async () => {
      async function expectDialogFits(text) {
        await browser.waitForText("dialog[open]", text);
        const [dialog] = await browser.measureBoxes("dialog[open]");
        const parts = await browser.measureBoxes("dialog[open] > *");
        expectInside([dialog], size);
        expect(dialog.bottom - parts.at(-1).bottom, `the room under "${text}"`).toBeLessThan(40);
        expect(dialog.height).toBeGreaterThan(100);
        for (const { height } of await browser.measureBoxes("dialog[open] > button"))
          expect(height).toBeLessThan(64);
      }
      await browser.visit(`${url}/?deck=20&seed=36&step=4`, size);
      await browser.click("Menu");
      await expectDialogFits("Leave the table");
      await browser.click("Share", IN_DIALOG);
      await expectDialogFits("Download this game");
      await browser.click("Close", IN_DIALOG);
      await browser.press("?");
      await expectDialogFits("From low to high");
      await browser.click("Close", IN_DIALOG);
      await browser.press("s");
      await expectDialogFits("Stop the game here?");
      await browser.press("y");
      await browser.click("Stats");
      await expectDialogFits("Ties");
    });

    test("the workbench steps through operations one at a time, and fits", async () => {
      await browser.visit(`${url}/?a=9C,KD,3H&b=5D,7S,JC,2H,QS&step=4&view=stacks&move=0`, size);
      await browser.waitForText("[data-stack=A-prisoners]", /^7♠/);
      await browser.press(...Array(4).fill(Key.ARROW_DOWN));
      await browser.waitForText("[data-stack=A-hand]", /^9♣/);
      await browser.waitForText("[data-part=code]", "PrisonerPile.turnOver");
      expect(await browser.overflow()).toEqual({ across: 0, down: 0 });
      expectInside(await browser.measureBoxes("[data-stack], button"), size);
      await expect.poll(() => browser.run(() => document.getAnimations().length)).toBe(0);
      for (const { height } of await browser.measureBoxes("[data-stack] li"))
        expect(height).toBeGreaterThan(14);

      await browser.visit(`${url}/stacks/`, size);
      await browser.click("pop");
      await browser.waitForText("[data-part=outcome]", "EmptyStackError");
      expect((await browser.overflow()).across).toBe(0);
    });

    test("the lab gives core's figures, and fits", async () => {
      await browser.visit(`${url}/lab/?pickup2=a-first&games=2000`, size);
      const { endless } = simulate({ rules: { pickup: "a-first" }, games: 2000 });
      await browser.waitForText("[data-state=done] table", endless.toLocaleString("en"));
      const [bar] = await browser.measureBoxes("[data-part=endless] [data-set='1']");
      expect(bar.height).toBeGreaterThan(120);
      expect((await browser.overflow()).across).toBe(0);
      for (const { width } of await browser.measureBoxes("select"))
        expect(width).toBeGreaterThan(270);
    });
  });

  test("the game works offline, and does not hide another site later served at its address", async () => {
    await browser.visit(url);
    await expect
      .poll(() => browser.run(() => Boolean(navigator.serviceWorker.controller)))
      .toBe(true);
    stopServer();
    await browser.visit(`${url}/?seed=36&step=1`);
    await browser.press(" o");
    await browser.waitForText(TITLE, "Battle 2");
    await browser.waitForText("[data-part=odds]", "%");

    const other = scratchFolder();
    writeFileSync(join(other, "index.html"), "<!doctype html><h1>Another project</h1>");
    const { server } = await serve(other, Number(new URL(url).port));
    onTestFinished(() => server.close().closeAllConnections());
    await browser.driver.get(url);
    await browser.waitForText("h1", "Another project");
  });
});
