import AxeBuilder from "@axe-core/playwright";
import { labelsFor } from "@guerra/core";
import { animationsEnd, button, expect, pick, press, test, title, visit } from "./support";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

for (const [locale, language, viewport] of [
  ["en-US", "en", { width: 1280, height: 720 }],
  ["pt-BR", "pt-BR", { width: 360, height: 640 }],
  ["pt-PT", "pt-BR", { width: 1280, height: 720 }],
]) {
  test.describe(`${locale} at ${viewport.width}`, () => {
    test.use({ locale, viewport, contextOptions: { reducedMotion: "reduce" } });

    test("axe finds nothing on any screen", async ({ page }) => {
      async function check(screen) {
        const { violations } = await new AxeBuilder({ page }).withTags(WCAG).analyze();
        expect(
          violations.map(
            ({ id, nodes }) => `${screen}: ${id} at ${nodes.map(({ target }) => target)}`,
          ),
        ).toEqual([]);
      }
      await visit(page, "/?seed=x");
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await check("start");
      for (const summary of await page.locator("summary").all()) await summary.click();
      await pick(page, "A: 7C\nB: 8D", "deal.txt");
      await expect(page.locator(".hands-read")).toBeVisible();
      await check("start, unfolded");

      await visit(page, "/?seed=283&step=2");
      for (const [screen, ...keys] of [
        ["tie"],
        ["past", "Space", "Space", "o", "ArrowLeft"],
        ["inside", "x"],
        ["help", "x", "?"],
        ["stop", "?", "s"],
        ["end", "n", "e"],
      ]) {
        for (const key of keys) await press(page, key);
        await check(screen);
      }
      await page.locator(".tools .tool").nth(2).click();
      await check("share");

      await visit(page, "/lab/");
      await page.locator("input[inputmode]").first().fill("2000");
      await press(page, "Enter");
      await expect(page.locator(".results[aria-busy=false] .figures")).toContainText(
        labelsFor(language).report.median,
      );
      await check("lab");
    });
  });
}

test("focus is visible, and returns after a dialog", async ({ page }) => {
  await visit(page, "/?seed=36");
  await button(page, "Help").focus();
  await press(page, "Enter");
  await expect(page.getByRole("dialog")).toContainText("From low to high");
  await press(page, "Escape");
  await expect(button(page, "Help")).toBeFocused();
  await expect(button(page, "Help")).toHaveCSS("outline-style", "solid");
});

test("each battle is announced once, and autoplay does not flood", async ({ page }) => {
  await visit(page, "/?seed=36");
  await page.locator(".announcer").evaluate((region) => {
    window.said = [];
    new MutationObserver(() => window.said.push(region.textContent)).observe(region, {
      characterData: true,
      childList: true,
      subtree: true,
    });
  });
  await page.keyboard.type("  xx++a");
  await expect(page.locator(".end")).toBeVisible();
  expect(await page.evaluate(() => window.said)).toEqual([
    expect.stringMatching(/^Battle 1\. \w+ of \w+ .+ takes 2 cards\. Player 2\d, Computer 2\d\.$/),
    expect.stringMatching(/^Battle 2\./),
    expect.stringContaining("Playing by itself"),
    expect.stringContaining("Computer wins"),
  ]);
});

test("with reduced motion nothing flies", async ({ page }) => {
  const flights = () => page.evaluate(() => document.getAnimations().length);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "/?seed=283");
  expect(await flights()).toBe(0);
  await press(page, "Space");
  await expect(title(page)).toHaveText("Battle 1");
  expect(await flights()).toBe(0);
  await animationsEnd(page);
});
