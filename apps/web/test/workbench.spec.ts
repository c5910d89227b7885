import { readFileSync } from "node:fs";
import {
  boxesOf,
  button,
  expect,
  freezeTime,
  fromMenu,
  notice,
  overlap,
  part,
  prefer,
  press,
  test,
  title,
  visit,
} from "./support";

const TURN_OVER = "/?a=9C,KD,3H&b=5D,7S,JC,2H,QS&step=4&view=stacks";
const cardsOf = (page, stack) => page.locator(`[data-stack=${stack}] li`);
const lit = (page) => page.locator("[data-part=code] mark");

test("a settled tie lists its 18 operations in the order they happened", async ({ page }) => {
  await visit(page, "/?rules=classic&seed=15&step=2");
  await press(page, "x");
  const lines = part(page, "operations").locator("li");
  await expect(lines).toHaveCount(18);
  await expect(lines.nth(8)).toHaveText("pop K♣ from Player's combat, put under Player's hand");
  await expect(lines.nth(9)).toHaveText("pop 10♥ from Computer's combat, put under Player's hand");
  await expect(lines.last()).toHaveAttribute("aria-current", "step");
  await expect(lines.last()).toBeInViewport();
});

test("the prisoners are turned over a card at a time, by key and by button", async ({ page }) => {
  await visit(page, `${TURN_OVER}&move=0`);
  await expect(cardsOf(page, "A-prisoners")).toHaveText(["7♠", "K♦", "5♦", "9♣"]);
  await expect(part(page, "operations")).toBeHidden();
  await press(page, "ArrowDown", 2);
  await button(page, "Next operation").dblclick();
  await expect(cardsOf(page, "A-hand")).toHaveText(["9♣", "5♦", "K♦", "7♠"]);
  await expect(part(page, "sentence")).toContainText("9♣, the first prisoner taken");
  await expect(lit(page)).toHaveText(["const card = this.pop();", "onto.push(card);"]);

  await page.waitForFunction(() => document.getAnimations().length === 0);
  const heights = await cardsOf(page, "A-hand").evaluateAll((cards) =>
    cards.map((card) => card.getBoundingClientRect().y),
  );
  expect(heights).toEqual(heights.toSorted((one, other) => one - other));

  await button(page, "Previous").click();
  await press(page, "ArrowUp", 4);
  await expect(part(page, "position")).toHaveText("Step 3, operation 3 of 4");
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`with motion set to ${reducedMotion}, a card travels or is simply there`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await visit(page, `${TURN_OVER}&move=0`);
    const from = await cardsOf(page, "A-prisoners").first().boundingBox();
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...values) {
        const animation = animate.apply(this, values);
        animation.pause();
        return animation;
      };
    });
    await press(page, "ArrowDown");
    const now = await cardsOf(page, "A-hand").boundingBox();
    expect(Math.hypot(now.x - from.x, now.y - from.y) < 1).toBe(reducedMotion !== "reduce");
  });
}

test("it plays by itself, an operation at a time", async ({ page }) => {
  await page.clock.install();
  await visit(page, `${TURN_OVER}&move=0`);
  await expect(part(page, "position")).toHaveText("Step 4, operation 0 of 8");
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Auto").click();
  await page.clock.runFor(1500);
  await expect(part(page, "position")).toHaveText("Step 4, operation 1 of 8");
  await expect(page.getByRole("status").filter({ hasText: "7" })).toHaveCount(0);
});

test("cards that are shuffled on the way wait in a list", async ({ page }) => {
  await visit(page, "/?rules=classic&pickup=shuffled&seed=15&step=2&move=9");
  await expect(page.getByRole("list", { name: "Shuffled list" }).locator("li")).toHaveCount(9);
  await expect(page.locator("[data-stack$=combat] li")).toHaveCount(0);
});

test("a screen reader hears each operation once", async ({ page }) => {
  await visit(page, `${TURN_OVER}&move=0`);
  await expect(part(page, "position")).toBeVisible();
  await page.evaluate(() => {
    window.heard = [];
    for (const region of document.querySelectorAll("[role=status], [aria-live], output"))
      new MutationObserver(() => window.heard.push(region.textContent)).observe(region, {
        subtree: true,
        childList: true,
        characterData: true,
      });
  });
  await press(page, "ArrowDown", 2);
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual([
      expect.stringMatching(/^Step 4, operation 1 of 8\. .+seven of spades/),
      expect.stringMatching(/^Step 4, operation 2 of 8\. king of diamonds/),
    ]);
});

for (const [width, height] of [
  [360, 640],
  [390, 844],
  [1024, 768],
]) {
  test(`at ${width}×${height} the workbench's parts do not overlap, and a stack's buttons are in sight`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await prefer(page, { study: true });
    await visit(page, "/?rules=batalha&seed=36&step=1&view=stacks");
    await expect(part(page, "outcome")).toHaveText("Player takes 2 cards");
    const boxes = await boxesOf(page.locator("[data-part=inside] > :not([role=status])"));
    expect(
      boxes.filter((one, at) => boxes.slice(0, at).some((other) => overlap(one, other))),
    ).toEqual([]);
    expect(
      await page
        .locator("[data-part=inside] > div:has(> figure)")
        .evaluate(
          (box) =>
            getComputedStyle(box).overflowY !== "visible" || box.scrollHeight <= box.clientHeight,
        ),
    ).toBe(true);

    await visit(page, "/stacks/");
    for (const control of await page.locator("section button, [data-part=outcome]").all())
      await expect(control).toBeInViewport({ ratio: 1 });
  });
}

test("a double tap opens the stacks, or closes them, and does no more", async ({ page }) => {
  await prefer(page, { study: true });
  await freezeTime(page);
  await visit(page, "/?seed=36&step=1");
  await button(page, "Stacks").dblclick();
  await expect(part(page, "position")).toBeVisible();
  await button(page, "Close").dblclick();
  await expect(button(page, "Study")).toHaveAttribute("aria-pressed", "true");
  await expect(title(page)).toHaveText("Battle 1");
});

test("closing returns to a whole step, where Space plays", async ({ page }) => {
  await visit(page, `${TURN_OVER}&move=2`);
  await button(page, "Close").click();
  await expect(title(page)).toHaveText("Battle 3");
  await press(page, "Space");
  await expect(title(page)).toHaveText("Battle 4");
});

test("a link opens its operation, again on a reload, and Share gives one", async ({ page }) => {
  await visit(page, "/?seed=36&step=27&view=stacks&move=3");
  await press(page, "ArrowDown");
  await fromMenu(page, "Share");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /this step/ })
    .click();
  await expect(page.getByLabel("Link")).toHaveValue(/seed=36&step=27&view=stacks&move=4$/);
  await page.reload();
  await expect(part(page, "position")).toHaveText("Step 27, operation 3 of 56");
  await visit(page, "/?seed=36&step=27&view=stacks&move=57");
  await expect(notice(page)).toContainText('move cannot be "57". Use a whole number from 0 to 56.');
});

test("none of it is in the first load, or the table's", async ({ page }) => {
  const scripts = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && scripts.push(response.text()),
  );
  const loaded = async () =>
    (await Promise.all(scripts)).join().match(/onto\.push|first prisoner taken|Pouring a stack/g);
  await visit(page);
  await press(page, "Enter");
  await expect(title(page)).toBeVisible();
  expect(await loaded()).toBeNull();
  await press(page, "x");
  await expect(part(page, "position")).toBeVisible();
  expect(await loaded()).toContain("onto.push");
});

test.describe("the page to try a stack", () => {
  const on = (page, stack, name) =>
    page.getByRole("region", { name: `Stack ${stack}` }).getByRole("button", { name });
  const ring = (page) => part(page, "ring").first();

  test("is reached from the start screen and from Study", async ({ page }) => {
    await prefer(page, { study: true });
    for (const [path, link] of [
      ["/", "Try a stack"],
      ["/?seed=1", "Try a stack"],
    ]) {
      await visit(page, path);
      await page.getByRole("link", { name: link }).click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Try a stack");
    }
  });

  test("shows the array, the chain and the real exceptions, by keyboard alone", async ({
    page,
  }) => {
    await visit(page, "/stacks/");
    await page.getByRole("radio", { name: "4" }).focus();
    await press(page, "ArrowLeft");
    await press(page, "Shift+Tab", 10);
    await press(page, "Enter", 2);
    await expect(cardsOf(page, "p1")).toHaveText(["2♦", "A♣"]);
    await expect(ring(page)).toHaveAccessibleName(/2 slots, start 0, size 2/);
    await expect(part(page, "chain").locator("[data-lit] figcaption b")).toHaveText([
      "Pilha.push",
      "Lista.addFirst",
    ]);

    await press(page, "Space");
    await expect(part(page, "outcome")).toHaveText(
      /p1\.push\(3♥\) ✕ FullStackError.+Nothing changed\./,
    );
    await expect(lit(page).last()).toContainText("throw new FullStackError");
    await expect(cardsOf(page, "p1")).toHaveText(["2♦", "A♣"]);
    await press(page, "Tab");
    await press(page, "Enter", 3);
    await expect(part(page, "outcome")).toContainText("p1.pop() ✕ EmptyStackError");
  });

  test("pours one into the other, and only a HandPile takes a card under", async ({ page }) => {
    await visit(page, "/stacks/");
    await on(page, "p1", "putUnder").click();
    await expect(part(page, "outcome")).toContainText("TypeError");
    await page.getByRole("radio", { name: "HandPile" }).check();
    for (const name of ["push", "push", "putUnder"]) await on(page, "p1", name).click();
    await expect(part(page, "chain").locator("li[data-lit] > p > b")).toHaveText([
      "HandPile",
      "Lista",
    ]);
    await expect(cardsOf(page, "p1")).toHaveText(["2♦", "A♣", "3♥"]);
    await on(page, "p1", "Pour").click();
    await expect(cardsOf(page, "p2")).toHaveText(["3♥", "A♣", "2♦"]);
    await expect(part(page, "outcome")).not.toContainText("Error");
  });
});

test.describe("the lesson, on a projector", () => {
  test.use({ viewport: { width: 1024, height: 768 } });
  const lesson = readFileSync(new URL("../../../docs/aula.md", import.meta.url), "utf8");
  const links = [...lesson.matchAll(/^\[(\w+)\]: http:\/\/localhost:\d+(.+)$/gm)];

  /** For each link, how many operations the lesson goes on by, and what it says is then seen. */
  const SEEN = {
    experimente: [0, "Testar pilha"],
    batalha1: [4, { "A-prisoners": ["5♦", "9♣"] }],
    virar: [1, { "A-hand": ["7♠"], "A-prisoners": ["K♦", "5♦", "9♣"] }],
    virado: [0, { "A-hand": ["9♣", "5♦", "K♦", "7♠"] }],
    inteiro: [0, { "A-hand": [], "B-hand": [] }],
    fundo: [2, { "A-hand": ["K♦", "3♥", "9♣", "5♦"] }],
    empate: [8, { "A-prisoners": ["10♠", "10♣", "5♥", "5♣", "4♣", "8♣"] }],
    asBaixo: [0, "Guerra (variante)"],
  };

  test("has no link that is not opened here", () => {
    expect(links.map(([, name]) => name)).toEqual(Object.keys(SEEN));
    expect(lesson.match(/http:\/\//g)).toHaveLength(links.length);
  });

  for (const [, name, path] of links) {
    test(`${name} shows what the lesson says`, async ({ page }) => {
      const [operations, seen] = SEEN[name];
      await visit(page, path);
      await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
      await expect(notice(page)).toHaveCount(0);
      if (typeof seen === "string") return expect(page.locator("main")).toContainText(seen);
      await expect(part(page, "position")).toBeVisible();
      await press(page, "ArrowDown", operations);
      for (const [stack, cards] of Object.entries(seen))
        await expect(cardsOf(page, stack)).toHaveText(cards);
      for (const line of await lit(page).all()) await expect(line).toBeInViewport({ ratio: 0.99 });
    });
  }
});
