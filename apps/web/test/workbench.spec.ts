import {
  button,
  chooseFromMenu,
  expect,
  freezeTime,
  measureAll,
  notice,
  overlap,
  part,
  press,
  setPreferences,
  test,
  title,
  visit,
} from "./support";

const TURN_OVER = "/?a=9C,KD,3H&b=5D,7S,JC,2H,QS&step=4&view=stacks";
const stackCards = (page, stack) => page.locator(`[data-stack=${stack}] li`);
const lit = (page) => page.locator("[data-part=code] mark");

test("a settled tie lists its 18 operations in the order they happened", async ({ page }) => {
  await visit(page, "/?rules=classic&seed=15&step=2");
  await press(page, "x");
  const lines = part(page, "operations").locator("li");
  await expect(lines).toHaveCount(18);
  await expect(lines.nth(8)).toHaveText("pop K♣ from your combat, put under your hand");
  await expect(lines.nth(9)).toHaveText("pop 10♥ from Computer's combat, put under your hand");
  await expect(lines.last()).toHaveAttribute("aria-current", "step");
  await expect(lines.last()).toBeInViewport();
});

test("the prisoners are turned over a card at a time, by key and by button", async ({ page }) => {
  await visit(page, `${TURN_OVER}&move=0`);
  await expect(stackCards(page, "A-prisoners")).toHaveText(["7♠", "K♦", "5♦", "9♣"]);
  await expect(part(page, "operations")).toBeHidden();
  await press(page, "ArrowDown", 2);
  await button(page, "Next operation").dblclick();
  await expect(stackCards(page, "A-hand")).toHaveText(["9♣", "5♦", "K♦", "7♠"]);
  await expect(part(page, "sentence")).toContainText("9♣, the first prisoner taken");
  await expect(lit(page)).toHaveText(["const card = this.pop();", "onto.push(card);"]);

  await page.waitForFunction(() => document.getAnimations().length === 0);
  const heights = await stackCards(page, "A-hand").evaluateAll((cards) =>
    cards.map((card) => card.getBoundingClientRect().y),
  );
  expect(heights).toEqual(heights.toSorted((one, other) => one - other));

  await button(page, "Previous").click();
  await press(page, "ArrowUp", 3);
  await expect(part(page, "position")).toHaveText(/^Step 4, operation 0 /);
  await press(page, "ArrowUp", 2);
  await expect(part(page, "position")).toHaveText("Step 3, operation 3 of 4");
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`with motion set to ${reducedMotion}, a moved card is ${reducedMotion === "reduce" ? "not animated" : "animated"}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await visit(page, `${TURN_OVER}&move=0`);
    const from = await stackCards(page, "A-prisoners").first().boundingBox();
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...values) {
        const animation = animate.apply(this, values);
        animation.pause();
        return animation;
      };
    });
    await press(page, "ArrowDown");
    const now = await stackCards(page, "A-hand").boundingBox();
    expect(Math.hypot(now.x - from.x, now.y - from.y) < 1).toBe(reducedMotion !== "reduce");
  });
}

test("autoplay advances one operation at a time", async ({ page }) => {
  await page.clock.install();
  await visit(page, `${TURN_OVER}&move=0`);
  await expect(part(page, "position")).toHaveText("Step 4, operation 0 of 8");
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Auto").click();
  await page.clock.runFor(1500);
  await expect(part(page, "position")).toHaveText("Step 4, operation 1 of 8");
  await expect(page.getByRole("status").filter({ hasText: "7" })).toHaveCount(0);
});

test("with shuffled pickup, the won cards are shown in a temporary list", async ({ page }) => {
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
  test(`at ${width}×${height} the workbench's parts do not overlap, and a stack's buttons are visible`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await setPreferences(page, { study: true });
    await visit(page, "/?rules=batalha&seed=36&step=1&view=stacks");
    await expect(part(page, "outcome")).toHaveText("You take 2 cards");
    const boxes = await measureAll(page.locator("[data-part=inside] > :not([role=status])"));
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

for (const study of [false, true]) {
  test(`on a sideways phone${study ? " in Study" : ""}, the names, the sentence and the moved card show`, async ({
    page,
  }) => {
    await setPreferences(page, { study });
    await visit(page, "/?rules=classic&seed=7&step=8&view=stacks&move=10");
    for (const [width, height] of [
      [844, 390],
      [844, 340],
      [667, 375],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      const words = page.locator("[data-side] > h3, [data-part=sentence]");
      for (const each of await words.or(page.locator("li[data-lit]")).all())
        await expect(each).toBeInViewport({ ratio: 0.99 });
      const cards = await measureAll(page.locator("[data-stack] li"));
      expect(
        (await measureAll(words)).filter((one) => cards.some((card) => overlap(one, card))),
      ).toEqual([]);
    }
  });
}

test("a double tap opens or closes the workbench, and does nothing else", async ({ page }) => {
  await setPreferences(page, { study: true });
  await freezeTime(page);
  await visit(page, "/?seed=36&step=1");
  await button(page, "Stacks").dblclick();
  await expect(part(page, "position")).toBeVisible();
  await button(page, "Close").dblclick();
  await expect(button(page, "Study")).toHaveAttribute("aria-pressed", "true");
  await expect(title(page)).toHaveText("Battle 1");
});

test("closing the workbench returns to the last complete step, and Space plays from there", async ({
  page,
}) => {
  await visit(page, `${TURN_OVER}&move=2`);
  await button(page, "Close").click();
  await expect(title(page)).toHaveText("Battle 3");
  await press(page, "Space");
  await expect(title(page)).toHaveText("Battle 4");
});

test("a link opens its operation, also after a reload, and Share links to the current one", async ({
  page,
}) => {
  await visit(page, "/?seed=36&step=27&view=stacks&move=3");
  await press(page, "ArrowDown");
  await chooseFromMenu(page, "Share");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /this step/ })
    .click();
  await expect(page.getByLabel("Link to this step")).toHaveValue(
    /seed=36&step=27&view=stacks&move=4$/,
  );
  await page.reload();
  await expect(part(page, "position")).toHaveText("Step 27, operation 3 of 56");
  await visit(page, "/?seed=36&step=27&view=stacks&move=57");
  await expect(notice(page)).toContainText('move cannot be "57". Use a whole number from 0 to 56.');
});

test("the workbench's code is not loaded until it is opened", async ({ page }) => {
  const scripts = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && scripts.push(response.text()),
  );
  const loaded = async () =>
    (await Promise.all(scripts)).join().match(/onto\.push|first prisoner taken|Pouring reverses/g);
  await visit(page);
  await press(page, "Enter");
  await expect(title(page)).toBeVisible();
  expect(await loaded()).toBeNull();
  await press(page, "x");
  await expect(part(page, "position")).toBeVisible();
  expect(await loaded()).toContain("onto.push");
});

test.describe("the Try a stack page", () => {
  const on = (page, stack, name) =>
    page.getByRole("region", { name: `Stack ${stack}` }).getByRole("button", { name });

  test("is reached from Study, and Back returns to the operation that was on screen", async ({
    page,
  }) => {
    await setPreferences(page, { study: true });
    for (const [link, operations, position] of [
      ["/?seed=36&step=27&view=stacks&move=3", 4, "Step 27, operation 7 of 56"],
      ["/?seed=36&step=1&view=stacks", 1, "Step 2, operation 0 of 4"],
      ["/?seed=36&step=1&view=stacks", 3, "Step 2, operation 2 of 4"],
    ]) {
      await visit(page, link);
      await press(page, "ArrowDown", operations);
      await page.getByRole("link", { name: "Try a stack" }).click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Try a stack");
      await page.goBack();
      await expect(part(page, "position")).toHaveText(position);
    }
  });

  test("after random operations, every sentence describes what really happened", async ({
    page,
  }) => {
    await page.clock.install();
    await visit(page, "/stacks/");
    await page.getByRole("radio", { name: "HandPile" }).check();
    await page.getByRole("radio", { name: "2" }).check();
    // With the clock stopped, a pour moves one card.
    await page.clock.pauseAt(Date.now() + 60_000);
    const tries = await page.evaluate(async () => {
      const read = (name) =>
        [...document.querySelectorAll(`[data-stack=${name}] li`)].map((card) => card.textContent);
      const stacks = () => ({ p1: read("p1"), p2: read("p2") });
      const buttons = document.querySelectorAll("[data-name] button");
      const all = [];
      for (let random = 1; all.length < 300; random = (random * 48_271) % 2_147_483_647) {
        const [before, pressed] = [stacks(), buttons[random % buttons.length]];
        pressed.click();
        await Promise.resolve();
        const { textContent } = document.querySelector("[data-part=outcome] p");
        all.push({
          before,
          after: stacks(),
          name: pressed.closest("section").dataset.name,
          sentence: textContent,
        });
      }
      return all;
    });
    const CLAIMS = [
      [/^(\S+) is the new top/, (was, is, card) => expect(is.own).toEqual([card, ...was.own])],
      [
        /^(\S+) was on top, so it comes off/,
        (was, is, card) => expect(was.own).toEqual([card, ...is.own]),
      ],
      [
        /^The top is (\S+), and it stays/,
        (was, is, card) => expect([was.own[0], is]).toEqual([card, was]),
      ],
      [
        /^(\S+) went in at the bottom/,
        (was, is, card) => expect(is.own).toEqual([...was.own, card]),
      ],
      [
        /^(\S+) moved from the top of (p\d) to the top of (p\d)/,
        (was, is, card, from, to) =>
          expect([was[from][0], is[to]]).toEqual([card, [card, ...was[to]]]),
      ],
      [
        /^(p\d) is full, so (\S+) stays on top of (p\d)\. Nothing/,
        (was, is, full, card, from) =>
          expect([is[full].length, is[from][0], is]).toEqual([2, card, was]),
      ],
      [
        /^(p\d) is empty.+Nothing changed/,
        (was, is, empty) => expect([is[empty], is]).toEqual([[], was]),
      ],
      [/Nothing changed\.$/, (was, is) => expect(is).toEqual(was)],
    ];
    const seen = new Set();
    for (const { before, after, name, sentence } of tries) {
      const [pattern, check] = CLAIMS.find(([each]) => each.test(sentence));
      check(
        { ...before, own: before[name] },
        { ...after, own: after[name] },
        ...pattern.exec(sentence).slice(1),
      );
      seen.add(pattern);
    }
    expect(seen.size).toBe(CLAIMS.length);
  });

  test("on a phone, a full HandPile stays in its box, and an exception is visible in landscape", async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await visit(page, "/stacks/");
    await page.getByRole("radio", { name: "HandPile" }).check();
    await on(page, "p1", "push").click({ clickCount: 5 });
    const [box] = await measureAll(page.locator("[data-stack=p1]"));
    expect((await stackCards(page, "p1").first().boundingBox()).y).toBeGreaterThanOrEqual(
      box.top - 1,
    );
    await page.setViewportSize({ width: 844, height: 390 });
    await page.evaluate(() => scrollTo(0, 0));
    await expect(part(page, "outcome")).toContainText("FullStackError");
    await expect(part(page, "outcome")).toBeInViewport({ ratio: 1 });
  });

  test("shows the array, the chain and the real exceptions, by keyboard alone", async ({
    page,
  }) => {
    await visit(page, "/stacks/");
    await page.getByRole("radio", { name: "4" }).focus();
    await press(page, "ArrowLeft");
    await press(page, "Shift+Tab", 10);
    await press(page, "Enter", 2);
    await expect(stackCards(page, "p1")).toHaveText(["2♦", "A♣"]);
    await expect(part(page, "row").first()).toHaveAccessibleName(/2 slots, top 1, size 2/);
    await expect(part(page, "chain").locator("[data-lit] figcaption b")).toHaveText([
      "Pilha.push",
      "Lista.addFirst",
    ]);

    await press(page, "Space");
    await expect(part(page, "outcome")).toHaveText(
      /p1\.push\(3♥\) ✕ FullStackError.+Nothing changed\./,
    );
    await expect(lit(page).last()).toContainText("throw new FullStackError");
    await expect(stackCards(page, "p1")).toHaveText(["2♦", "A♣"]);
    await press(page, "Tab");
    await press(page, "Enter", 3);
    await expect(part(page, "outcome")).toContainText("p1.pop() ✕ EmptyStackError");
  });

  test("pours one stack into the other, and only a HandPile supports putUnder", async ({
    page,
  }) => {
    await visit(page, "/stacks/");
    await on(page, "p1", "putUnder").click();
    await expect(part(page, "outcome")).toContainText("TypeError");
    await page.getByRole("radio", { name: "HandPile" }).check();
    for (const name of ["push", "push", "putUnder"]) await on(page, "p1", name).click();
    await expect(part(page, "chain").locator("li[data-lit] > p > b")).toHaveText([
      "HandPile",
      "Lista",
    ]);
    await expect(stackCards(page, "p1")).toHaveText(["2♦", "A♣", "3♥"]);
    await expect(part(page, "ring")).toHaveText("A♣02♦123♥3p1top 1");
    await on(page, "p1", "Pour").click();
    await expect(stackCards(page, "p2")).toHaveText(["3♥", "A♣", "2♦"]);
    await expect(part(page, "outcome")).not.toContainText("Error");
  });
});
