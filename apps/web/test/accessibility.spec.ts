import AxeBuilder from "@axe-core/playwright";
import { labelsFor } from "@guerra/core";
import {
  button,
  chooseFromMenu,
  expect,
  openOptions,
  part,
  pick,
  pile,
  press,
  setPreferences,
  test,
  total,
  visit,
} from "./support";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

for (const [locale, language, viewport] of [
  ["en-US", "en", { width: 1280, height: 720 }],
  ["pt-BR", "pt-BR", { width: 360, height: 640 }],
  ["pt-PT", "pt-BR", { width: 1280, height: 720 }],
]) {
  test.describe(`${locale} at ${viewport.width}`, () => {
    test.use({ locale, viewport, contextOptions: { reducedMotion: "reduce" } });

    test("axe finds no violations on any screen", async ({ page }) => {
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
      await openOptions(page);
      for (const summary of await page.locator("summary").all()) await summary.click();
      await pick(page, "A: 7C\nB: 8D", "deal.txt");
      await expect(part(page, "hands-read")).toBeVisible();
      await check("start, unfolded");

      const tools = part(page, "play-bar").getByRole("button");
      for (const view of ["Play", "Study"]) {
        await visit(page, "/?seed=283&step=2");
        if (view === "Study") {
          await tools.last().click();
          await expect(page.getByRole("slider")).toBeAttached();
        }
        for (const [screen, expected, ...keys] of [
          ["war", "[data-part=war]"],
          ["past", "[data-part=note]", "Space", "Space", "o", "ArrowLeft"],
          ["inside", "[data-part=inside]", "x"],
          ["help", "dialog", "x", "?"],
          ["stop", "dialog", "?", "s"],
          ["end", "[data-part=result]", "n", "e"],
        ]) {
          for (const key of keys) await press(page, key);
          await expect(page.locator(expected)).toBeVisible();
          await check(`${view}, ${screen}`);
        }
      }
      await page.getByRole("button", { name: /^(Stats|Estatísticas)$/ }).click();
      await check("figures");
      await visit(page, "/?seed=36");
      await button(page, "Menu").click();
      await page.getByRole("checkbox").first().check();
      await check("menu");
      await page.getByRole("dialog").getByRole("button").nth(3).click();
      await check("share");
      await press(page, "Escape");
      await page.keyboard.type(" 2");
      await expect(page.locator("[data-wrong]")).toBeVisible();
      await check("who won");

      await visit(page, "/lab/");
      await page.locator("input[inputmode]").first().fill("2000");
      await press(page, "Enter");
      await expect(page.locator("[data-state=done] table")).toContainText(
        labelsFor(language).report.median,
      );
      await check("lab");

      await visit(page, "/learn/");
      await page.locator("summary").first().click();
      await check("the lesson");

      await visit(page, "/stacks/");
      await button(page, "push").first().click({ clickCount: 5 });
      await check("a full stack");
      await page.getByRole("radio", { name: "HandPile" }).check();
      await button(page, "putUnder").first().click();
      await check("a card put under");
      await visit(page, "/?seed=36&step=27&view=stacks&move=9");
      await expect(part(page, "position")).toBeVisible();
      await check("prisoners being turned over");
    });
  });
}

test("focus is visible, and returns after a dialog", async ({ page }) => {
  await visit(page, "/?seed=36");
  await button(page, "Menu").focus();
  await press(page, "Enter");
  await expect(page.getByRole("dialog")).toContainText("Leave the table");
  await press(page, "Escape");
  await expect(button(page, "Menu")).toBeFocused();
  await expect(button(page, "Menu")).toHaveCSS("outline-style", "solid");
});

test("help also lists the keys for questions and for the result screen", async ({ page }) => {
  await visit(page, "/?seed=36");
  await chooseFromMenu(page, "Help");
  await expect(page.getByRole("dialog")).toContainText("From low to high");
  expect(await page.locator("kbd").allTextContents()).toEqual(
    expect.arrayContaining([..."ynrc120"]),
  );
});

test("the browser's font size is honoured, and no zero is slashed", async ({ page, context }) => {
  const sizeOfPlay = () =>
    button(page, "Play").evaluate((play) => Number.parseFloat(getComputedStyle(play).fontSize));
  await visit(page, "/?seed=36&battles=50&step=10");
  const usual = await sizeOfPlay();
  const session = await context.newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await expect.poll(sizeOfPlay).toBeCloseTo(usual * 1.5);

  // The text font has a slashed zero, so digits must come from another font.
  await session.send("DOM.enable");
  await session.send("CSS.enable");
  const { root } = await session.send("DOM.getDocument");
  const { nodeId } = await session.send("DOM.querySelector", {
    nodeId: root.nodeId,
    selector: "[data-pile=A-hand] b",
  });
  const { fonts } = await session.send("CSS.getPlatformFontsForNode", { nodeId });
  expect(fonts.map(({ familyName }) => /Atkinson/.test(familyName))).toEqual([false]);
});

test("in forced-colours mode, card edges and the timeline's handle are visible", async ({
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await setPreferences(page, { study: true });
  await visit(page, "/?seed=283&step=2");
  const card = part(page, "fan").getByRole("img").first();
  await expect(card).toHaveCSS("outline-style", "solid");
  await expect(card).toHaveCSS("outline-color", "rgb(0, 0, 0)");
  await expect(part(page, "handle")).toHaveCSS("border-left", "2px solid rgb(0, 0, 0)");
});

test("the table's numbers still update after the browser translates the page", async ({ page }) => {
  await visit(page, "/?seed=36");
  // Imitate Chrome's translator, which replaces each translatable text node with a copy.
  await page.evaluate(() => {
    for (const element of document.querySelectorAll("main *")) {
      for (const node of element.translate ? [...element.childNodes] : [])
        if (node.nodeType === Node.TEXT_NODE)
          node.replaceWith(
            Object.assign(document.createElement("font"), { textContent: node.data }),
          );
    }
  });
  await press(page, "Space");
  await expect(total(page, "A")).toHaveText("27");
  await expect(pile(page, "A-hand")).toContainText("Hand 25");
});

test("each battle is announced once, and autoplay is announced only once", async ({ page }) => {
  await visit(page, "/?seed=36");
  await part(page, "announcer").evaluate((region) => {
    window.said = [];
    new MutationObserver(() => window.said.push(region.textContent)).observe(region, {
      characterData: true,
      childList: true,
      subtree: true,
    });
  });
  await page.keyboard.type("  xx++a");
  await expect(part(page, "result")).toBeVisible();
  expect(await page.evaluate(() => window.said)).toEqual([
    expect.stringMatching(/^Battle 1\. \w+ of \w+ .+ take 2 cards\. You 2\d, Computer 2\d\.$/),
    expect.stringMatching(/^Battle 2\./),
    expect.stringContaining("Autoplay is on"),
    expect.stringContaining("Computer wins"),
  ]);
});

test("with reduced motion, nothing is animated", async ({ page }) => {
  const flights = () => page.evaluate(() => document.getAnimations().length);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "/?seed=283");
  expect(await flights()).toBe(0);
  await press(page, "Space");
  await expect(part(page, "war")).toBeVisible();
  expect(await flights()).toBe(0);
  await press(page, "e");
  await expect(part(page, "result")).toBeVisible();
  expect(await flights()).toBe(0);
});
