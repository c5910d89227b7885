import { button, expect, press, resume, test, title, visit } from "./support";

const TWO_PEOPLE = { seed: 36, players: { A: "Ana", B: "Bia" } };

/** Stops the page's clock, so that no slowness of the machine can pass for a rest. */
const freezeTime = (page) => page.clock.setFixedTime(Date.now());
const rest = async (page) => page.clock.setFixedTime((await page.evaluate(() => Date.now())) + 700);

test("Enter, at any pace, never leaves the result", async ({ page }) => {
  await freezeTime(page);
  await visit(page, "/?seed=36&step=42");
  for (let presses = 0; presses < 6; presses++) {
    await press(page, "Enter");
    await rest(page);
  }
  await expect(page.getByRole("heading", { name: "Computer wins" })).toBeFocused();
});

test("a double click on Yes answers for one person", async ({ page }) => {
  await freezeTime(page);
  await resume(page, TWO_PEOPLE);
  await button(page, "Stop").click();
  await button(page, "Yes").dblclick();
  await expect(page.getByRole("alertdialog")).toContainText("Bia, stop");
  await rest(page);
  await button(page, "Yes").click();
  await expect(page.locator(".end")).toContainText("agreed to stop");
});

test("s, held or tapped, only asks in Portuguese until it has rested", async ({ page }) => {
  await freezeTime(page);
  await resume(page, TWO_PEOPLE);
  await press(page, "l");
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("s");
  await page.keyboard.up("s");
  await press(page, "s", 3);
  await expect(page.getByRole("alertdialog")).toContainText("Ana, quer parar");
  await rest(page);
  await press(page, "s", 3);
  await expect(page.getByRole("alertdialog")).toContainText("Bia, quer parar");
});

test("a double Enter on the way to the start screen does not deal", async ({ page }) => {
  await freezeTime(page);
  await visit(page, "/?seed=36&step=44");
  await button(page, "Change players or rules").focus();
  await press(page, "Enter", 2);
  await expect(button(page, "Deal the cards")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  for (const share of [0.08, 0.24, 0.37]) {
    test(`a double tap ${share} across Deal neither ends nor stops the game`, async ({ page }) => {
      await freezeTime(page);
      await visit(page);
      const { x, y, width, height } = await button(page, "Deal the cards").boundingBox();
      for (const _ of [1, 2]) await page.touchscreen.tap(x + width * share, y + height * 0.8);
      await expect(title(page)).toBeVisible();
      await expect(page.locator(".end, dialog")).toHaveCount(0);
    });
  }
});

test("odds that fail say so, and come with the next step", async ({ page, problems }) => {
  const broken = { contentType: "text/javascript", body: "throw new Error('boom');" };
  await page.route("**/analysis.js", (route) => route.fulfill(broken), { times: 1 });
  await visit(page, "/?seed=36");
  await press(page, "o");
  await expect(page.locator(".odds")).toContainText("could not be worked out");
  await press(page, "Space");
  await expect(page.locator(".odds")).toContainText("%");
  expect(problems.splice(0).filter((problem) => !problem.includes("boom"))).toEqual([]);
});
