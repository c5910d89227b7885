import {
  button,
  chooseFromMenu,
  expect,
  fixture,
  part,
  pick,
  press,
  setPreferences,
  test,
  title,
  typeDeal,
  visit,
} from "./support";

const resumeButtons = (page) => page.locator("button", { hasText: /^Continue/ });
const brand = (page) => part(page, "brand");
const step = (page) => page.getByRole("slider");

test.beforeEach(({ page }) => setPreferences(page, { study: true }));

async function deal(page, seed, steps) {
  await visit(page);
  await typeDeal(page, seed);
  await press(page, "Enter");
  await press(page, "Space", steps);
  await expect(step(page)).toHaveValue(`${steps}`);
}

test("a reload restores a game in progress, and a finished game with its score", async ({
  page,
}) => {
  await deal(page, "36", 3);
  await page.reload();
  await expect(step(page)).toHaveValue("3");
  await press(page, "Enter");
  await expect(step(page)).toHaveValue("4");
  await press(page, "e");
  await page.reload();
  await expect(part(page, "result")).toContainText("Score 0–1");
  await visit(page);
  await press(page, "Enter");
  await expect(brand(page)).toContainText("Score 0–1");
});

test("Back goes to the start screen and Forward to the table, without reloading the page", async ({
  page,
}) => {
  for (const sit of [() => deal(page, "36", 2), () => visit(page, "/?seed=36&step=2")]) {
    await sit();
    await page.evaluate(() => Object.assign(window, { isSamePage: true }));
    await page.goBack();
    await expect(resumeButtons(page).first()).toContainText("Battle 2");
    expect(new URL(page.url()).search).toBe("");
    await page.goForward();
    await expect(step(page)).toHaveValue("2");
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  }
  await chooseFromMenu(page, "Leave the table");
  await page.reload();
  await expect(resumeButtons(page)).toHaveCount(1);
});

test("dealing or opening a save does not overwrite another saved game", async ({ page }) => {
  await deal(page, "36", 3);
  await deal(page, "1", 1);
  await visit(page);
  await pick(page, fixture("save.json"));
  await chooseFromMenu(page, "Leave the table");
  await expect(resumeButtons(page)).toHaveText([
    /Ana .+ Battle 2 of/,
    /Battle 1 of/,
    /Battle 3 of/,
  ]);
});

test("a rematch of a linked game survives a reload, and keeps the link's language", async ({
  page,
}) => {
  await visit(page, "/?seed=36&lang=pt-BR");
  await page.keyboard.type("en ");
  await expect(brand(page)).toContainText(/nº (?!36 )\d+ · Placar: 0 × 0/);
  const before = await brand(page).textContent();
  await page.reload();
  await expect(brand(page)).toHaveText(before);
  await expect(step(page)).toHaveValue("1");
  expect(new URL(page.url()).search).toBe("?lang=pt-BR");
});

test("Continue in a second tab opens the latest step, and neither tab undoes the other", async ({
  page,
  context,
}) => {
  await deal(page, "36", 1);
  const tab = await context.newPage();
  await visit(tab);
  await press(page, "Space", 2);
  await expect(resumeButtons(tab)).toContainText("Battle 3 of");
  await resumeButtons(tab).click();
  await press(tab, "Space", 4);
  await expect(step(tab)).toHaveValue("7");
  await expect
    .poll(() => page.evaluate(() => Object.values(localStorage).join()))
    .toContain('"step": 7');
  await press(page, "Space");
  for (const [each, value] of [
    [page, "4"],
    [tab, "7"],
  ]) {
    await each.reload();
    await expect(step(each)).toHaveValue(value);
  }
});

test("two tabs linked to different steps of one deal each reload their own step", async ({
  page,
  context,
}) => {
  const tab = await context.newPage();
  await visit(page, "/?seed=36&step=3");
  await visit(tab, "/?seed=36&step=20");
  await press(tab, "Space");
  await page.reload();
  await expect(title(page)).toHaveText("Battle 3");
  await tab.reload();
  await expect(step(tab)).toHaveValue("21");
  await visit(tab, "/?seed=36&step=20");
  await expect(step(tab)).toHaveValue("20");
});

test("after playing on from a workbench link, a reload restores the game instead of the link", async ({
  page,
}) => {
  await visit(page, "/?seed=15&step=3&view=stacks");
  await press(page, "x");
  await press(page, "Space", 11);
  const heading = await title(page).textContent();
  await page.reload();
  await expect(step(page)).toHaveValue("14");
  await expect(title(page)).toHaveText(heading);
});

test("the start screen shows the score, and asks before resetting it or deleting a game", async ({
  page,
}) => {
  await deal(page, "36", 1);
  await press(page, "e");
  await deal(page, "1", 1);
  await deal(page, "2", 2);
  await visit(page);
  await expect(part(page, "record")).toContainText("Score 0–1");
  for (const answer of ["No", "Yes"]) {
    await button(page, "Reset").click();
    await button(page, answer).click();
    await expect(part(page, "record")).toHaveCount(answer === "No" ? 1 : 0);
  }

  await expect(resumeButtons(page).last()).toBeHidden();
  await page.getByText("More games (1)").click();
  await page.getByRole("button", { name: /^Delete: .+Battle 1 of/ }).click();
  await button(page, "Yes").click();
  await page.reload();
  await expect(resumeButtons(page)).toHaveText([/Battle 2 of 50 Guerra · \w+ \d+, \d\d:\d\d/]);
  await expect(part(page, "record")).toHaveCount(0);
});

test("typed hands are still there after a quick game, Back and a reload", async ({ page }) => {
  await visit(page);
  await page.getByText("Choose the cards").click();
  await page.getByLabel(/Type or paste/).fill("A: 7C\nB: 8D");
  await page.getByRole("radio", { name: "Quick" }).check();
  await button(page, "Quick game").click();
  await expect(title(page)).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel(/Type or paste/)).toHaveValue("A: 7C\nB: 8D");
  await page.reload();
  await expect(page.getByLabel(/Type or paste/)).toHaveValue("A: 7C\nB: 8D");
  await expect(page.locator("[data-part=hands-read] li")).toHaveText(["7♣", "8♦"]);
});

test("the start screen remembers the last rules, length and players", async ({ page }) => {
  const choices = ["Batalha", "Two people", "100"].map((name) => page.getByRole("radio", { name }));
  await visit(page);
  for (const choice of choices) await choice.check();
  await button(page, "Deal the cards").click();
  await visit(page);
  for (const choice of choices) await expect(choice).toBeChecked();
});
