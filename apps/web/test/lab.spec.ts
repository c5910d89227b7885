import { Game, play, readLink } from "@guerra/core";
import { simulate } from "@guerra/core/analysis";
import { eventsOf } from "@guerra/tools/command";
import {
  button,
  expect,
  fixture,
  freezeTime,
  part,
  press,
  skipDebounce,
  test,
  title,
  visit,
} from "./support";

const row = (page, name) => page.getByRole("row", { name }).getByRole("cell");
const digits = (number) => number.toLocaleString("en");
const status = (page) => page.getByRole("status");
const inState = (page, state) =>
  expect(page.locator(`[data-state=${state}]`)).toBeVisible({ timeout: 60_000 });
const headings = (page) => page.locator("thead th + th");
const ENDLESS_RUN = "/lab/?rules=guerra&rules2=classic&games=4000000000";

async function expectFigures(page, results) {
  await inState(page, "done");
  await expect(row(page, "A wins")).toContainText(results.map(({ wins }) => `${digits(wins.A)} `));
  await expect(row(page, "Longest")).toContainText(
    results.map(({ longest }) => `deal ${longest.seed}`),
  );
}

test("comparing two rule sets gives the terminal's numbers, and links to the longest game", async ({
  page,
}) => {
  await visit(page, "/lab/");
  await page.getByLabel("Games").fill("20.000");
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

  await page.getByRole("link", { name: `open deal ${results[1].longest.seed}` }).click();
  await expect(title(page)).toBeVisible();
  await press(page, "e");
  await expect(part(page, "result")).toContainText(
    `after ${digits(results[1].longest.battles)} battles`,
  );

  // With the worker blocked, the results can only come from the history entry.
  await page.route("**/analysis.js", (route) => route.abort());
  await page.goBack();
  await expectFigures(page, results);
  await page.reload();
  await expectFigures(page, results);
  await expect(page.getByLabel("First deal number")).toHaveValue("5");
  expect(page.workers()).toEqual([]);
});

test("version 1 links run the same simulations, and the form writes the same links", async ({
  page,
}) => {
  const short = { deck: 20, firstSeed: 7, games: 200 };
  const questions = [
    [{ rules: "batalha", firstSeed: 5, games: 300 }],
    [
      { ...short, rules: { pickup: "a-first", maxBattles: 40 } },
      { ...short, rules: { preset: "classic", shortTie: "draw", maxBattles: 40 } },
    ],
  ];
  for (const [index, link] of String(fixture("lab-links.txt")).trim().split("\n").entries()) {
    await visit(page, `/lab/${link}`);
    await expectFigures(page, questions[index].map(simulate));
    await page.getByLabel("Games", { exact: true }).fill("1");
    await press(page, "Enter");
    await expect(page).toHaveURL(`/lab/${link.replace(/\d+$/, "1")}`);
  }
  await expect(headings(page)).toHaveText([
    /Guerra.*Side A's cards first.*That side loses.*Battle limit: 40.*20 cards/,
    /Classic.*Winner's card first.*It is a draw.*Battle limit: 40.*20 cards/,
  ]);
});

test("an invalid link or count gets an error that names the field, and stale results are marked", async ({
  page,
}) => {
  await visit(page, "/lab/?pickup2=sideways");
  await expect(status(page)).toContainText('pickup2 cannot be "sideways"');
  const games = page.getByLabel("Games", { exact: true });
  await games.fill("1e6");
  await button(page, "Simulate").click();
  await expect(games).toHaveAccessibleDescription(/^Games cannot be "1e6"/);
  await expect(games).toBeFocused();
  await games.fill("1 000");
  await press(page, "Enter");
  await expect(status(page)).toHaveText(/^Half of the games are over within \d+ battles[^.]+\.$/);
  await page.getByRole("radio", { name: "Classic" }).check();
  await expect(status(page)).toContainText("The form has changed");
  await page.getByRole("radio", { name: "Guerra" }).check();
  await expect(status(page)).not.toContainText("The form has changed");
});

test("a cancelled comparison covers the same deals for both rule sets, and says how many", async ({
  page,
}) => {
  await visit(page, ENDLESS_RUN);
  await expect(page.locator("table")).toBeVisible();
  await button(page, "Cancel").dblclick();
  await inState(page, "cancelled");
  await expect.poll(() => page.workers().length).toBe(0);
  const [, done] = /the first ([\d,]+) of 4,000,000,000/.exec(await status(page).textContent());
  const games = Number(done.replaceAll(",", ""));
  await expect(row(page, "A wins")).toContainText(
    ["guerra", "classic"].map((rules) => digits(simulate({ rules, games }).wins.A)),
  );
  await page.reload();
  await expect(status(page)).toContainText(`the first ${done} of`);
});

test("on a small phone a double tap or Enter starts one run, and Cancel stays in view", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await freezeTime(page);
  await visit(page, "/lab/");
  const games = page.getByLabel("Games", { exact: true });
  await games.fill("4,000,000,000");
  // At the bottom of the window, Simulate is exactly where Cancel will appear.
  await button(page, "Simulate").evaluate((element) => element.scrollIntoView(false));
  await button(page, "Simulate").dblclick({ position: { x: 260, y: 10 } });
  await expect(page.locator("table")).toBeInViewport();
  const workers = page.workers();
  await games.press("Enter");
  await page.evaluate(() => scrollTo(0, 0));
  await expect(button(page, "Cancel")).toBeInViewport({ ratio: 1 });
  expect(page.workers()).toEqual(workers);
  await skipDebounce(page);
  await button(page, "Cancel").click();
  await inState(page, "cancelled");
});

for (const [question, answer] of [
  ["How long does a game take?", /^Half .+ 254 battles, and the longest takes 3,234 battles\.$/],
  [
    "Does the order of picking up matter?",
    /^Yes: a typical game takes 25\d battles .+ 4[34]\d battles/,
  ],
  [
    "Can a game go on for ever?",
    /no numbered deal does, but some chosen hands do\. .+ 84% of games never end\./,
  ],
]) {
  test(`one tap answers "${question}", and Back returns to the empty page`, async ({ page }) => {
    await visit(page, "/lab/");
    await button(page, question).click();
    await inState(page, "done");
    await expect(status(page)).toHaveText(answer);
    await page.goBack();
    await expect(status(page)).toContainText("Pick a question");
    await page.goForward();
    await expect(status(page)).toHaveText(answer);
  });
}

test("the answer about endless games links to one, under Guerra's rules", async ({ page }) => {
  await visit(page, "/lab/");
  await button(page, "Can a game go on for ever?").click();
  const link = await page.getByRole("link", { name: "five cards" }).getAttribute("href");
  const { setup } = readLink(link).replay;
  expect([setup.rules.pickup, [...play(setup)].at(-1).reason]).toEqual([
    new Game().setup.rules.pickup,
    "endless",
  ]);
});

test("with a battle limit, the answer says how many games reach it", async ({ page }) => {
  const { histogram } = simulate({ rules: { maxBattles: 100 }, games: 100 });
  const [, atLimit] = histogram.at(-1);
  await visit(page, "/lab/?battles=100&games=100");
  await expect(status(page)).toHaveText(
    `Of these games, ${atLimit}% reach the limit of 100 battles.`,
  );
});

test("endless games have the tallest bar, and the length figures say that they exclude them", async ({
  page,
}) => {
  await visit(page, "/lab/?pickup=a-first&games=2000");
  await inState(page, "done");
  await expect(status(page)).toHaveText(/^Of these games, 8\d% are endless/);
  const chart = await page.getByRole("img", { name: "Share of all games" }).boundingBox();
  const bar = await part(page, "endless").locator("span").boundingBox();
  expect(bar.height).toBeGreaterThan(chart.height - 4);
  await expect(row(page, "99% within")).toContainText("in games that ended");
  await expect(page.locator("figcaption")).toContainText("counts all games that took more than");
});

test("a link's language carries over to results and deal links, and a switch survives a reload", async ({
  page,
}) => {
  await visit(page, "/lab/?lang=pt-BR");
  await page.getByLabel("Partidas", { exact: true }).fill("100");
  await press(page, "Enter");
  await expect(status(page)).toContainText("Metade das partidas");
  await page.getByRole("link", { name: "4114661704" }).click();
  await expect(title(page)).toBeVisible();
  await press(page, "e");
  await expect(part(page, "result")).toContainText("5.401 batalhas");

  await visit(page, "/lab/?games=100&lang=pt-BR");
  await inState(page, "done");
  await button(page, "English").click();
  await page.reload();
  await expect(status(page)).toContainText("Half of the games");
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

test("a single game is described in the singular, and its bar shows in forced-colours mode", async ({
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await visit(page, "/lab/?games=1");
  await expect(status(page)).toHaveText("This game takes 170 battles.");
  await expect(page.locator("figure [data-set]").last()).toHaveCSS("background-image", /gradient/);
});
