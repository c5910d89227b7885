import { button, expect, notice, part, press, test, visit } from "./support";

test("the lesson, the lab and the stacks link to each other from their top", async ({ page }) => {
  const names = { "/learn/": "Learn", "/lab/": "Lab", "/stacks/": "Try a stack" };
  for (const [path, own] of Object.entries(names)) {
    await visit(page, path);
    const others = Object.values(names).filter((name) => name !== own);
    await expect(part(page, "site-bar").getByRole("link")).toHaveText(["Play", ...others]);
  }
});

const STACKS = "/stacks/";
/**
 * The lesson's links in order. Each is either a page, or a number of operations to perform and the
 * stacks expected afterwards.
 */
const TURN_OVER = [1, { "A-hand": ["7♠"], "A-prisoners": ["K♦", "5♦", "9♣"] }];
const LINKS = [
  STACKS,
  "/lab/",
  STACKS,
  STACKS,
  [4, { "A-prisoners": ["5♦", "9♣"] }],
  TURN_OVER,
  [0, { "A-hand": ["9♣", "5♦", "K♦", "7♠"] }],
  [14, { "A-prisoners": [], "A-combat": [] }],
  [2, { "A-hand": ["K♦", "3♥", "9♣", "5♦"] }],
  STACKS,
  [8, { "A-prisoners": ["10♠", "10♣", "5♥", "5♣", "4♣", "8♣"] }],
  TURN_OVER,
  "/lab/",
];

test.use({ viewport: { width: 1024, height: 768 } });

for (const language of ["en", "pt-BR"]) {
  test(`in ${language}, each link shows what the lesson says, and Back returns to it`, async ({
    page,
  }) => {
    await visit(page, `/learn/?lang=${language}`);
    await expect(page.locator("details[open]")).toHaveCount(0);
    const answer = page.locator("details:has(a) summary");
    await answer.click();
    const links = page.locator("article a");
    await expect(links).toHaveCount(LINKS.length);

    for (const [index, expected] of LINKS.entries()) {
      const link = links.nth(index);
      await link.scrollIntoViewIfNeeded();
      const place = await link.boundingBox();
      await link.click();
      if (typeof expected === "string")
        await expect(page).toHaveURL(({ pathname }) => pathname === expected);
      else {
        const [operations, stacks] = expected;
        await expect(part(page, "position")).toBeVisible();
        await press(page, "ArrowDown", operations);
        for (const [stack, cards] of Object.entries(stacks))
          await expect(page.locator(`[data-stack=${stack}] li`)).toHaveText(cards);
        for (const line of await page.locator("[data-part=code] mark").all())
          await expect(line).toBeInViewport({ ratio: 0.99 });
      }
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expect(notice(page)).toHaveCount(0);
      await page.goBack();
      await expect(page.locator("[data-copy]")).toHaveCount(0);
      await expect.poll(() => link.boundingBox()).toEqual(place);
    }
  });
}

test("the start screen leads to the lesson, which switches language", async ({ page }) => {
  await visit(page);
  await page.getByRole("link", { name: "Learn" }).click();
  await button(page, "Português").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Pilhas, com um baralho");
});

for (const path of [
  "/?seed=36&step=1",
  "/?seed=36&step=27&view=stacks&move=30",
  "/stacks/",
  "/lab/?games=100",
  "/learn/",
]) {
  test(`${path} prints in dark text, with nothing cut off and no buttons`, async ({ page }) => {
    await visit(page, path);
    await expect(
      page.locator("[data-part=board], [data-stack], table, article").first(),
    ).toBeVisible();
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("button:not([data-pile]):visible")).toHaveCount(0);
    const problems = await page
      .locator("main :is(h1, h2, h3, p, li, td, th, figcaption, ol)")
      .evaluateAll((all) =>
        all
          .filter((element) => element.checkVisibility() && element.clientWidth > 1)
          .filter((element) => {
            const { color, overflowY } = getComputedStyle(element);
            const isPale = Number(color.match(/\d+/g)[1]) > 120;
            return isPale || (overflowY === "auto" && element.scrollHeight > element.clientHeight);
          })
          .map((element) => element.textContent),
      );
    expect(problems).toEqual([]);
  });
}

test("a printed lesson gives its address, and room to write code", async ({ page }) => {
  await visit(page, "/learn/");
  const address = page.getByText(`open ${new URL(page.url()).origin}/learn/`);
  await expect(address).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(address).toBeVisible();
  expect(await page.locator("[data-code]").evaluate((space) => space.offsetHeight)).toBeGreaterThan(
    200,
  );
});

test("the list of operations prints whole while it has the focus", async ({ page }) => {
  await visit(page, "/?seed=36&step=1&view=stacks");
  const list = page.locator("ol:has([aria-current])");
  await page.keyboard.press("Shift");
  await list.focus();
  await page.emulateMedia({ media: "print" });
  await expect(list).toHaveCSS("outline-style", "none");
  expect(await list.evaluate((ol) => ol.scrollHeight - ol.clientHeight)).toBe(0);
});
