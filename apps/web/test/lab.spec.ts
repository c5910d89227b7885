import { eventsOf } from "@guerra/tools/command";
import { button, expect, part, press, test, title, visit } from "./support";

const row = (page, name) => page.getByRole("row", { name }).getByRole("cell");
const digits = (number) => number.toLocaleString("en");

test("compares two rule sets, with the terminal's numbers, and opens a record deal", async ({
  page,
}) => {
  await visit(page, "/lab/");
  await page.getByLabel("Games").fill("20000");
  await page.getByLabel("First deal number").fill("5");
  await page.getByLabel("Deck").selectOption("20 cards (Quick)");
  await button(page, "Compare with other rules").click();
  await button(page, "Simulate").click();
  const results = ["guerra", "classic"].map(
    (rules) =>
      eventsOf([
        "simulate",
        "--rules",
        rules,
        "--seed",
        "5",
        "--games",
        "20000",
        "--deck",
        "20",
      ])[0],
  );
  await expect(row(page, "A wins")).toContainText(results.map(({ wins }) => digits(wins.A)));
  await expect(row(page, "Median")).toHaveText(
    results.map(({ battles }) => digits(battles.median)),
  );

  await page.getByRole("link", { name: `watch deal ${results[1].longest.seed}` }).click();
  await expect(title(page)).toBeVisible();
  await press(page, "e");
  await expect(part(page, "result")).toContainText(
    `after ${digits(results[1].longest.battles)} battles`,
  );
});

test("refuses a bad count by name, and keeps what was done on a cancel", async ({ page }) => {
  await visit(page, "/lab/");
  await page.getByLabel("Games").fill("1e6");
  await expect(page.getByLabel("Games")).toHaveAccessibleDescription(/^Games cannot be "1e6"/);
  await page.getByLabel("Games").fill("4000000000");
  await button(page, "Simulate").click();
  await expect(page.getByRole("img", { name: "Length in battles" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("status")).toContainText("Stopped early");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.locator("table")).toBeVisible();
});

test("a worker that fails gives no result", async ({ page, problems }) => {
  await page.route("**/analysis.js", (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: "onmessage = () => { throw new Error('boom'); };",
    }),
  );
  await visit(page, "/lab/");
  await button(page, "Simulate").click();
  await expect(page.getByRole("status")).toContainText("The simulation failed");
  await expect(page.locator("table")).toHaveCount(0);
  expect(problems.splice(0).filter((problem) => !problem.includes("boom"))).toEqual([]);
});
