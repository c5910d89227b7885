import { readFileSync } from "node:fs";
import { Match, writeSave } from "@guerra/core";
import { serve } from "@guerra/tools/site";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Every test gets the exported site, and fails on a console error or a request to another host. */
export const test = base.extend({
  site: [
    async ({ browserName: _ }, use) => {
      const { url, server } = await serve();
      await use(url);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  problems: [
    async ({ page }, use) => {
      const problems = [];
      page.on("console", (message) => {
        // The page asks whether there is a relay, and the browser logs it if the server has gone.
        const isProbe = message.location().url.endsWith("/relay.json");
        if (message.type() === "error" && !isProbe) problems.push(message.text());
      });
      page.on("pageerror", (error) => problems.push(error.message));
      page.on(
        "request",
        (request) =>
          /^(http:\/\/localhost:|data:)/.test(request.url()) || problems.push(request.url()),
      );
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } };

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const part = (page, name) => page.locator(`[data-part=${name}]`);
export const pile = (page, name) => page.locator(`[data-pile=${name}]`);
export const total = (page, side) => page.locator(`[data-side=${side}] [data-part=total]`);
export const title = (page) => page.locator("[data-part=status] h2");
export const notice = (page) => page.locator("[data-part=notice] [role=alert]");
export const fixture = (name) =>
  readFileSync(new URL(`../../../packages/core/test/fixtures/v1/${name}`, import.meta.url));

/** Opens a page, and waits until its scripts have taken over. */
export async function visit(page, path = "/") {
  await page.goto(path);
  await waitUntilLive(page);
}

/** Waits for the scripts. Until they run the page is inert, and Playwright's `fill` is lost. */
export async function waitUntilLive(page) {
  await expect(page.locator("[data-copy]")).toHaveCount(0);
  await expect(page.locator("main")).toBeVisible();
}

export function pick(page, contents, name = "save.json") {
  return page
    .locator("form > div > label > input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

/** Opens a game from a save file, because a link cannot hold player names. */
export async function resume(page, options) {
  await visit(page);
  await pick(page, writeSave(new Match(options).toSaved()));
  await expect(title(page)).toBeVisible();
}

export async function press(page, key, times = 1) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

export function waitForAnimations(page) {
  return page.waitForFunction(
    () => document.getAnimations().length === 0 && !document.querySelector("[data-part=swept]"),
  );
}

/** Starts every tab of a test with these preferences, unless it has stored some of its own. */
export function setPreferences(page, preferences) {
  const text = JSON.stringify({ format: "guerra-preferences", version: 1, ...preferences });
  return page.context().addInitScript((stored) => {
    if (location.protocol === "http:") localStorage["guerra.preferences"] ??= stored;
  }, text);
}

export async function chooseFromMenu(page, name) {
  await button(page, "Menu").click();
  await button(page, name).click();
}

/** Expands the start screen's options, which are collapsed on narrow screens. */
export async function openOptions(page) {
  const folded = page.getByRole("button", { expanded: false });
  if (await folded.isVisible()) await folded.click();
}

/** Types a deal number into the field under "More rules". */
export async function typeDeal(page, seed) {
  await openOptions(page);
  await page.getByText("More rules").click();
  await page.getByLabel("Deal number").fill(seed);
}

/**
 * Freezes the page's clock, so that the debounce cannot expire just because the machine is slow.
 * Call it before the page opens.
 */
export const freezeTime = (page) => page.clock.setFixedTime(Date.now());

/** Moves the frozen clock to the end of core's 700 ms debounce. */
export const skipDebounce = async (page) =>
  page.clock.setFixedTime((await page.evaluate(() => Date.now())) + 700);

export async function findCentre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const measureAll = (locator) =>
  locator.evaluateAll((all) =>
    all.filter((one) => one.checkVisibility()).map((one) => one.getBoundingClientRect().toJSON()),
  );
export const overlap = (one, other) =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;
