import {
  button,
  chooseFromMenu,
  expect,
  findCentre,
  freezeTime,
  PHONE,
  part,
  pile,
  press,
  resume,
  setPreferences,
  skipDebounce,
  test,
  title,
  visit,
} from "./support";

const TWO_PEOPLE = { seed: 36, players: { A: "Ana", B: "Bia" } };

test("Enter and Space play again only after a pause on the result screen", async ({ page }) => {
  await freezeTime(page);
  await visit(page, "/?seed=36&step=42");
  for (let presses = 0; presses < 6; presses++) {
    await press(page, "Enter");
    await skipDebounce(page);
  }
  await expect(page.getByRole("heading", { name: "Computer wins" })).toBeFocused();
  await expect(button(page, "Play again")).toContainText("Space");
  // The pause is counted from when the result appeared.
  for (const _ of [1, 2, 3]) await skipDebounce(page);
  await press(page, "Space");
  await expect(title(page)).toHaveText("The deal");
});

test("Space deals unless a control has the focus, and the focus is never left on the body", async ({
  page,
}) => {
  await visit(page);
  await page.getByLabel("Who won?").press("Space");
  await page.getByLabel("Who won?").press("Space");
  await page.getByLabel("Who won?").blur();
  for (const _ of [1, 2]) {
    await press(page, "Space", 2);
    await chooseFromMenu(page, "Leave the table");
    await expect(page.getByRole("heading", { name: "Guerra" })).toBeFocused();
  }
  for (const next of [page.getByRole("region", { name: "Unfinished games" }), page.locator("h1")]) {
    await page.waitForTimeout(700);
    await button(page, /^Delete/)
      .first()
      .click();
    await page.waitForTimeout(700);
    await button(page, "Yes").click();
    await expect(next).toBeFocused();
  }
});

test("a screen reader's click plays, and a mouse that was pressed elsewhere does not", async ({
  page,
}) => {
  await visit(page, "/?seed=36");
  const { x, y } = await findCentre(button(page, "Play"));
  await page.mouse.move(10, 300);
  await page.mouse.down();
  await page.mouse.move(x, y);
  await page.mouse.up();
  // Firefox's accessibility action sends this, and no pointer events.
  for (const target of [button(page, "Play"), pile(page, "A-hand")])
    await target.dispatchEvent("click", { detail: 1 });
  await expect(title(page)).toHaveText("Battle 2");
});

test("a double click on Yes answers for one person", async ({ page }) => {
  await freezeTime(page);
  await resume(page, TWO_PEOPLE);
  await press(page, "s");
  await button(page, "Yes").dblclick();
  await expect(page.getByRole("alertdialog")).toContainText("Bia, stop");
  await skipDebounce(page);
  await button(page, "Yes").click();
  await expect(part(page, "result")).toContainText("was stopped");
});

test("in Portuguese, where s means both Stop and Yes, a repeated s does not answer the question", async ({
  page,
}) => {
  await freezeTime(page);
  await resume(page, TWO_PEOPLE);
  await press(page, "l");
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("s");
  await page.keyboard.up("s");
  await press(page, "s", 3);
  await expect(page.getByRole("alertdialog")).toContainText("Ana, quer parar");
  await skipDebounce(page);
  await press(page, "s", 3);
  await expect(page.getByRole("alertdialog")).toContainText("Bia, quer parar");
});

test("a double Enter on Change rules does not also deal", async ({ page }) => {
  await freezeTime(page);
  await visit(page, "/?seed=36&step=44");
  await button(page, "Change rules").focus();
  await press(page, "Enter", 2);
  await expect(button(page, "Deal the cards")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [name, share, study, under] of [
    ["Quick game", 0.05, false, "Auto"],
    ["Deal the cards", 0.95, false, "Study"],
    ["Quick game", 0.7, true, "Skip to end"],
  ]) {
    test(`a double tap on ${name} only deals, though ${under} appears under it`, async ({
      page,
    }) => {
      await setPreferences(page, { study });
      await freezeTime(page);
      await page.setViewportSize({ width: 390, height: 700 });
      await visit(page);
      const { x, y, width, height } = await button(page, name).boundingBox();
      const place = [x + width * share, y + height / 2];
      // At this window height, the play bar or the Study tools will appear under the tap.
      await page.setViewportSize({ width: 390, height: Math.round(place[1]) + (study ? 90 : 32) });
      await page.touchscreen.tap(...place);
      await expect(button(page, under)).toBeVisible();
      expect(
        await page.evaluate(
          (at) => document.elementFromPoint(...at).closest("button")?.textContent,
          place,
        ),
      ).toBe(under);
      await page.touchscreen.tap(...place);
      await expect(button(page, "Auto")).toBeVisible();
      await expect(button(page, "Study")).toHaveAttribute("aria-pressed", `${study}`);
      await expect(title(page)).toHaveText("The deal");
    });
  }

  for (const target of ["Play", "A-hand", "A-prisoners", "A-combat"]) {
    test(`slow taps on ${target} past the last battle stay on the result screen`, async ({
      page,
    }) => {
      await freezeTime(page);
      await visit(page, "/?deck=20&seed=36&step=9");
      const { x, y } = await findCentre(
        target === "Play" ? button(page, "Play") : pile(page, target),
      );
      for (let taps = 0; taps < 8; taps++) {
        if (taps === 5) await expect(part(page, "result")).toBeVisible();
        await page.touchscreen.tap(x, y);
        await skipDebounce(page);
      }
      await expect(page.getByRole("heading", { name: "Computer wins" })).toBeVisible();
      await expect(page.locator("dialog")).toHaveCount(0);
      await expect(button(page, "Play")).toHaveCount(0);
    });
  }

  test("a double tap on Play again or Stats, or in the menu, acts only once", async ({ page }) => {
    await freezeTime(page);
    await visit(page, "/?deck=20&seed=36&step=12");
    const doubleTap = async (name) => {
      const { x, y } = await findCentre(button(page, name));
      for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
      await skipDebounce(page);
    };
    await doubleTap("Stats");
    await expect(page.getByRole("dialog")).toContainText("Biggest capture");
    await button(page, "Close").tap();
    await doubleTap("Play again");
    await expect(title(page)).toHaveText("The deal");
    await doubleTap("Menu");
    await doubleTap("Stop");
    await expect(page.getByRole("alertdialog")).toBeVisible();
  });

  test("with two people, the button that skips to the end asks first", async ({ page }) => {
    await setPreferences(page, { study: true });
    await resume(page, TWO_PEOPLE);
    await button(page, "Skip to end").tap();
    await button(page, "No").tap();
    await expect(title(page)).toHaveText("The deal");
    await button(page, "Skip to end").tap();
    await button(page, "Yes").tap();
    await expect(part(page, "result")).toContainText("Bia wins");
  });
});

test("if the odds fail, the page says so and tries again on the next step", async ({
  page,
  problems,
}) => {
  const broken = { contentType: "text/javascript", body: "throw new Error('boom');" };
  await page.route("**/analysis.js", (route) => route.fulfill(broken), { times: 1 });
  await visit(page, "/?seed=36");
  await press(page, "o");
  await expect(part(page, "odds")).toContainText("couldn't be calculated");
  await press(page, "Space");
  await expect(part(page, "odds")).toContainText("%");
  expect(problems.splice(0).filter((problem) => !problem.includes("boom"))).toEqual([]);
});
