import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventsOf } from "@guerra/tools/command";
import { scratchFolder } from "@guerra/tools/paths";
import { KEY, Terminal } from "@guerra/tools/terminal";
import {
  button,
  chooseFromMenu,
  expect,
  fixture,
  freezeTime,
  notice,
  openOptions,
  part,
  pick,
  press,
  setPreferences,
  test,
  title,
  typeDeal,
  visit,
  waitUntilLive,
} from "./support";

const resumeButtons = (page) => page.locator("button", { hasText: /^Continu/ });

test.beforeEach(({ page }) => setPreferences(page, { study: true }));

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path(), "utf8");
}

test("a game goes from the terminal to the browser and back, with the same events", async ({
  page,
}) => {
  const file = join(scratchFolder(), "save.json");
  const flags = ["--seed", "283", "--battles", "50", "--name-a", "Ana"];
  const events = eventsOf(flags);
  const plays = events.filter(({ type }) => type === "battle-tied" || type === "battle-won");
  const faceUp = events.filter((event) => event.faceUp).map(({ card }) => card);
  async function expectStep(step) {
    await expect(title(page)).toHaveText(`Battle ${plays[step - 1].battle} of 50`);
    const cards = await page
      .locator("[data-part=fan] > :last-child")
      .evaluateAll((all) => all.map(({ dataset }) => dataset.card));
    expect(cards).toEqual(faceUp.slice(2 * step - 2, 2 * step).reverse());
  }

  const there = new Terminal([...flags, "--save", file]);
  await there.waitFor("GUERRA");
  await there.press(KEY.enter + " ".repeat(20), `Battle ${plays[19].battle} of 50`);
  there.type("q");
  await there.exited;

  await visit(page);
  await pick(page, readFileSync(file));
  await expectStep(20);
  await press(page, "Home");
  for (let step = 1; step <= 30; step++) {
    await press(page, "Space");
    await expectStep(step);
  }
  await chooseFromMenu(page, "Share");
  writeFileSync(file, await download(page, "Download this game"));

  const back = new Terminal(["resume", file]);
  await back.waitFor(`Battle ${plays[29].battle} of 50`);
  await back.press(KEY.left, "step 29 of 30");
  await back.kill();
  expect(eventsOf(["resume", file])).toEqual(events);
});

test("a closed tab's game can be resumed, and a link does not overwrite it", async ({
  page,
  context,
}) => {
  const tab = await context.newPage();
  await visit(tab);
  await typeDeal(tab, "36");
  await press(tab, "Enter");
  await press(tab, "Space", 3);
  await expect(title(tab)).toHaveText("Battle 3 of 50");
  await tab.close();

  await visit(page, "/?rules=batalha&seed=15&step=3");
  await press(page, "Space", 2);
  await page.reload();
  await expect(page.getByRole("slider")).toHaveValue("5");
  await chooseFromMenu(page, "Leave the table");
  await expect(resumeButtons(page)).toHaveText([/from a link/, /Battle 3 of 50/]);
  await page.getByText("More games").click();
  await resumeButtons(page).last().click();
  await expect(title(page)).toHaveText("Battle 3 of 50");
});

test("name, language and speed are remembered", async ({ page }) => {
  await visit(page);
  await page.getByLabel("Your name").fill("Ana");
  await press(page, "Enter");
  await page.keyboard.type(" +l");
  await visit(page);
  await expect(page.getByLabel("Seu nome")).toHaveValue("Ana");
  await resumeButtons(page).click();
  await press(page, "a");
  await expect(page.locator("output")).toHaveText("3");
});

test("preferences, games and scores stored by version 1 still load", async ({ page }) => {
  await page.addInitScript(
    (items) => Object.assign(localStorage, items),
    JSON.parse(fixture("browser-storage.json")),
  );
  await visit(page);
  await expect(page.getByLabel("Seu nome")).toHaveValue("Ana");
  await expect(resumeButtons(page)).toHaveText([
    /Ana .+ Batalha 2 de 50/,
    /Batalha 2 .+de um link/,
  ]);
  await resumeButtons(page).first().click();
  await expect(part(page, "brand")).toContainText("Partida nº 15 · Placar: 1 × 0");
});

test("a copied link opens the current step, and contains no names", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page);
  await pick(page, fixture("save.json"));
  await button(page, "Back").click();
  await chooseFromMenu(page, "Share");
  for (const [name, query] of [
    ["deal", ""],
    ["step", "&step=2"],
  ]) {
    const link = `${page.url()}?rules=guerra&battles=50&seed=15${query}`;
    await expect(page.getByLabel(`Link to this ${name}`)).toHaveValue(link);
    await button(page, `Copy a link to this ${name}`).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  }
  await visit(page, await page.getByLabel("Link to this step").inputValue());
  await expect(page.getByRole("slider")).toHaveValue("2");
});

test("with storage blocked there is one warning, and the game plays", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await visit(page);
  await expect(notice(page)).toHaveText(/can't save your game/);
  await button(page, "Close").click();
  await button(page, "Deal the cards").click();
  await press(page, "e");
  await expect(part(page, "result")).toBeVisible();
  await expect(notice(page)).toHaveCount(0);
});

test("a saved game from a newer version is left alone until it is downloaded", async ({ page }) => {
  const newer = '{"format":"guerra-save","version":4}';
  await page.addInitScript((text) => localStorage.setItem("guerra.game", text), newer);
  await visit(page);
  await press(page, "Enter");
  await press(page, "Space");
  await expect(notice(page)).toContainText("newer Guerra");
  expect(await download(page, "Download it and start afresh")).toBe(newer);
});

test("a double click downloads and removes only one of two unreadable documents", async ({
  page,
}) => {
  await freezeTime(page);
  await page.addInitScript(() =>
    Object.assign(localStorage, { "guerra.game-1": "{,", "guerra.game-2": "{," }),
  );
  await visit(page);
  await button(page, "Download it and start afresh").first().dblclick();
  await expect(notice(page)).toHaveCount(1);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).toMatch(/game-\d/);
});

test("a reload keeps the whole form, and a deal clears what was for one game", async ({ page }) => {
  await visit(page);
  await page.getByLabel("Batalha").check();
  await page.getByLabel("Two people").check();
  await page.getByLabel("Opponent's name").fill("Bia");
  await typeDeal(page, "36");
  await pick(page, "A: 4C 9D\nB: 5C", "deal.txt");
  await expect(part(page, "hands-read")).toBeVisible();
  await page.reload();
  await waitUntilLive(page);
  await expect(page.getByLabel("Batalha")).toBeChecked();
  await expect(page.getByLabel("Opponent's name")).toHaveValue("Bia");
  await expect(page.getByLabel("Deal number")).toHaveValue("36");
  await expect(page.locator("[data-part=hands-read] li")).toHaveText(["4♣", "9♦", "5♣"]);
  await button(page, "Deal the cards").click();
  await page.reload();
  await chooseFromMenu(page, "Leave the table");
  await expect(page.getByLabel("Deal number")).toHaveValue("");
});

test("a save's table says that the score is its own, and an unrelated file is named as such", async ({
  page,
}) => {
  await visit(page);
  await pick(page, '{ "name": "my homework" }', "notes.json");
  await expect(notice(page)).toHaveText(/^notes.json: This is not a save or a deal/);
  await pick(page, fixture("save.json"));
  await expect(part(page, "brand")).toContainText("Score in this saved game: 1–0");
});

test("an invalid save is rejected with an error that gives the cause", async ({ page }) => {
  await visit(page);
  await pick(page, fixture("save.json").subarray(0, 80));
  await expect(notice(page)).toContainText("save.json: The file is cut short");
});

/**
 * Drops a file and returns whether the page handled it. If not, a browser opens it in a new tab.
 */
function drop(page, text) {
  return page.evaluate((contents) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([contents], "deal.txt"));
    const options = { dataTransfer, bubbles: true, cancelable: true };
    return ["dragover", "drop"].every(
      (type) => !document.querySelector("main").dispatchEvent(new DragEvent(type, options)),
    );
  }, text);
}

test("a deal dropped during a game is previewed, the game is saved, and the download is named after its cards", async ({
  page,
}) => {
  await visit(page, "/?seed=36&step=2");
  await press(page, "Space");
  expect(await drop(page, "A: 4C\nB: 5X")).toBe(true);
  await expect(notice(page)).toContainText('"5X" is not a card');
  await expect(part(page, "board")).toBeVisible();
  await drop(page, "A: 4C 9D\nB: 5C");
  await expect(page.locator("[data-part=hands-read] li")).toHaveText(["4♣", "9♦", "5♣"]);
  await expect(button(page, /Continue/)).toBeVisible();
  await button(page, "Deal the cards").click();
  await chooseFromMenu(page, "Share");
  const downloading = page.waitForEvent("download");
  await button(page, "Download this game").click();
  expect((await downloading).suggestedFilename()).toBe("guerra-4C9D-5C.json");
});

test("on a phone, a dropped deal expands the options, and the Deal button mentions it", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page);
  await expect(page.getByLabel("Your name")).toBeHidden();
  await expect(button(page, "Deal the cards")).toContainText("52 cards · 50 battles");
  await drop(page, "A: 4C 9D\nB: 5C");
  await expect(part(page, "hands-read")).toBeInViewport();
  await expect(button(page, "Deal the cards")).toContainText("Custom deal");
});

test("two deals that differ only at the bottom download under different names", async ({
  page,
}) => {
  const names = [];
  for (const bottom of ["6D,7D", "7D,6D"]) {
    await visit(page, `/?a=2C,3C&b=2D,3D,4D,5D,${bottom}`);
    await chooseFromMenu(page, "Share");
    const downloading = page.waitForEvent("download");
    await button(page, "Download this game").click();
    names.push((await downloading).suggestedFilename());
  }
  expect(names[0]).toMatch(/^guerra-2C3C-2D3D4D5D-\d+\.json$/);
  expect(names[1]).not.toBe(names[0]);
});

test("a deal can be pasted, picked, dropped or chosen, and its hands are shown first", async ({
  page,
}) => {
  const read = page.locator("[data-part=hands-read] li");
  await visit(page);
  await page.getByText("Choose the cards").click();
  const box = page.getByLabel(/Type or paste/);
  await box.fill("A: 7C\nB: 1X");
  await expect(box).toHaveAccessibleDescription(/Line 2: "1X"/);
  await button(page, "Deal the cards").click();
  await expect(box).toBeFocused();
  await box.fill("A: 7P\nB: DO");
  await expect(read).toHaveText(["7♣", "Q♦"]);
  await drop(page, "A: 4C\nB: 5X");
  await expect(notice(page)).toContainText('"5X" is not a card');
  await expect(box).toHaveValue("A: 7P\nB: DO");
  await pick(page, Buffer.from("\uFEFFA;2♠\r\nB;3♥", "utf16le"), "deal.csv");
  await expect(read).toHaveText(["2♠", "3♥"]);
  await drop(page, "A: 4C\nB: 5C");
  await expect(read).toHaveText(["4♣", "5♣"]);
  await drop(page, "A: 4C\nB: 5X");
  await expect(notice(page)).toContainText('"5X" is not a card');
  await expect(read).toHaveCount(0);
  await button(page, "A double tie").click();
  await button(page, "Deal the cards").click();
  await press(page, "Space", 2);
  await expect(part(page, "status")).toContainText("DOUBLE WAR!4 cards at stake");
});

for (const [width, height] of [
  [1366, 768],
  [360, 640],
]) {
  test(`Deal scrolls to the error in the typed hands, at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await visit(page);
    await openOptions(page);
    await page.getByText("Choose the cards").click();
    const box = page.getByLabel(/Type or paste/);
    await box.fill("Ana: K 7 X\nBia: Q 7 2");
    await box.evaluate((element) => element.scrollIntoView({ block: "end" }));
    await button(page, "Deal the cards").click();
    await expect(page.getByText('"X" is not a card')).toBeInViewport({ ratio: 1 });
    await expect(box).toBeInViewport({ ratio: 1 });
  });
}
