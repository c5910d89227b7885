import { play, stepsOf } from "@guerra/core";
import { eventsOf } from "@guerra/tools/command";
import {
  button,
  chooseFromMenu,
  expect,
  freezeTime,
  notice,
  part,
  press,
  resume,
  setPreferences,
  skipDebounce,
  test,
  title,
  typeDeal,
  visit,
} from "./support";

async function choose(page, { rules = "Guerra", seed, length = "25" }) {
  await visit(page);
  await page.getByRole("radio", { name: rules }).check();
  await page.getByRole("radio", { name: length }).check();
  await typeDeal(page, seed);
}

test("a whole game can be played by mouse, and Play again deals another", async ({ page }) => {
  await choose(page, { rules: "Classic", seed: "1507" });
  await button(page, "Deal the cards").click();
  for (const _ of stepsOf(play({ rules: "classic", seed: 1507 })).slice(1))
    await button(page, "Play").click();
  await expect(part(page, "result")).toContainText("Computer ran out of cards after 16 battles.");
  await button(page, "Play again").click();
  await expect(title(page)).toHaveText("The deal");
  await expect(part(page, "brand")).toContainText("Score 1–0");
  await expect(page.locator("[data-part=log] li")).toHaveCount(1);
  await expect(page.locator("[data-part=board] [data-card]")).toHaveCount(0);
});

test("a whole game can be played by keyboard alone, with Space held down", async ({ page }) => {
  await setPreferences(page, { study: true });
  await visit(page);
  await press(page, "Tab", 8);
  await page.keyboard.type("<b>Ana</b> lq");
  await press(page, "Tab", 3);
  await press(page, "Enter");
  await press(page, "Tab", 6);
  await page.keyboard.type("36");
  await press(page, "Enter");
  await expect(page.locator("[data-side=A] h2")).toHaveText("<b>Ana</b> lq");
  for (let repeats = 0; repeats < 10; repeats++) await page.keyboard.down("Space");
  await expect(page.getByRole("slider")).toHaveValue("10");
  for (let repeats = 0; repeats < 60; repeats++) await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  await expect(page.getByRole("heading", { name: "Computer wins" })).toBeFocused();
  await press(page, "Enter");
  await expect(part(page, "result")).toBeVisible();
  await press(page, "Tab");
  await press(page, "Space");
  await expect(button(page, "Play")).toBeFocused();
});

test("after a click on another button, Space still plays", async ({ page }) => {
  await visit(page, "/?seed=36");
  await button(page, "Study").click();
  await press(page, "Space");
  await expect(title(page)).toHaveText("Battle 1");
  await expect(button(page, "Study")).toHaveAttribute("aria-pressed", "true");
});

for (const [query, ending] of [
  ["seed=21", "has too few cards to fight on"],
  ["seed=18&pickup=a-first", "comes back every 52 battles"],
  ["a=5C&b=5D", "a draw"],
  ["rules=batalha&seed=673", "after 38 battles"],
]) {
  test(`?${query} ends with "${ending}"`, async ({ page }) => {
    await visit(page, `/?${query}`);
    await press(page, "e");
    await expect(part(page, "result")).toContainText(ending);
  });
}

test("two people must both agree to stop, and Space does not answer the question", async ({
  page,
}) => {
  await freezeTime(page);
  await resume(page, { seed: 36, players: { A: "Ana", B: "Bia" } });
  await chooseFromMenu(page, "Stop");
  await expect(button(page, "No")).toBeFocused();
  await press(page, "Space", 3);
  await skipDebounce(page);
  await button(page, "Yes").click();
  await expect(page.getByRole("alertdialog")).toContainText("Bia, stop");
  await press(page, "Enter");
  await expect(button(page, "Menu")).toBeFocused();
  await page.keyboard.type("sy");
  await button(page, "Yes").click();
  await expect(part(page, "result")).toContainText("was stopped at 26 cards to 26");
});

for (const [rules, seed] of [
  ["guerra", "36"],
  ["classic", "1507"],
  ["batalha", "673"],
]) {
  test(`${rules} deal ${seed} matches guerra --json at every step`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await visit(page, `/?rules=${rules}&seed=${seed}`);
    let expected = { title: "", laid: { A: [], B: [] }, totals: ["26", "26"] };
    const events = eventsOf(["--rules", rules, "--seed", seed]);
    const forfeit = events.findIndex((event) => event.forfeit);
    // A tie that leads to a forfeit is settled in the same step, so it needs no key press.
    const lastTie = forfeit > 0 && events.findLast(({ type }) => type === "battle-tied");
    for (const event of events.filter((each) => each !== lastTie)) {
      if (event.type === "battle-started")
        expected = { ...expected, title: `Battle ${event.battle}`, laid: { A: [], B: [] } };
      if (event.type === "card-played")
        expected.laid[event.side].push(event.faceUp ? event.card : null);
      if (event.type === "battle-won") expected.totals = [`${event.totals.A}`, `${event.totals.B}`];
      if (event.type !== "battle-won" && event.type !== "battle-tied") continue;
      // When the game ends, the last battle's cards leave the combat piles.
      if (event === events.at(-2)) expected.laid = { A: [], B: [] };
      await press(page, "Space");
      const shown = await part(page, "board").evaluate((board) => {
        const laid = (side) =>
          [...board.querySelectorAll(`[data-pile=${side}-combat] [role=img]`)].map(
            (card) => card.dataset.card ?? null,
          );
        const totals = ["A", "B"].map(
          (side) => board.querySelector(`[data-side=${side}] [data-part=total]`).textContent,
        );
        return {
          title: board.querySelector("[data-part=status] h2").textContent,
          laid: { A: laid("A"), B: laid("B") },
          totals,
        };
      });
      expect(shown).toEqual(expected);
    }
    await expect(part(page, "result")).toBeVisible();
  });
}

test("the timeline rewinds with a note, and the workbench shows the same step", async ({
  page,
}) => {
  await setPreferences(page, { study: true });
  await visit(page, "/?a=7C,10D,KS&b=7S,10H,2D&step=2");
  await page.getByRole("slider").fill("1");
  await expect(part(page, "note")).toHaveText("Looking back: step 1 of 2");
  await button(page, "Stacks").click();
  await expect(page.locator("[data-stack=A-hand] li")).toHaveText(["10♦", "K♠"]);
  await expect(page.locator("[data-part=operations] li").first()).toHaveText(
    "pop 7♣ from your hand, push on your combat",
  );
  await press(page, "ArrowRight", 5);
  await expect(page.locator("[data-stack=A-combat] li")).toHaveText(["10♦", "7♣"]);
});

test("pressing o shows the odds", async ({ page }) => {
  await visit(page, "/?seed=2");
  await expect(part(page, "odds")).toHaveCount(0);
  await press(page, "o");
  await expect(part(page, "odds")).toHaveText(
    /Odds: You \d+% · Computer \d+%.*who holds the high cards/,
  );
});

test("sound is off by default, and stays on after a reload once turned on", async ({ page }) => {
  await page.addInitScript(() => {
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = () => window.sounds++;
  });
  await visit(page, "/?seed=36");
  await press(page, "Space");
  expect(await page.evaluate(() => window.sounds)).toBe(0);
  await button(page, "Sound").click();
  await page.reload();
  await button(page, "Play").click();
  await expect.poll(() => page.evaluate(() => window.sounds)).toBeGreaterThan(1);
});

test("changes under More rules apply to the game, and an invalid field blocks the deal", async ({
  page,
}) => {
  await choose(page, { seed: "12abc" });
  await page.getByLabel("The ace is").selectOption("Low");
  await expect(part(page, "rules")).toContainText("A 2 3");
  await page.getByText("More rules").click();
  await expect(page.locator("summary").first()).toHaveText("More rules (The ace is: Low)");
  await expect(page.getByRole("radio", { name: "Variant" })).toBeChecked();
  await button(page, "Deal the cards").click();
  await expect(page.getByLabel("Deal number")).toBeFocused();
  await expect(page.getByLabel("Deal number")).toHaveAccessibleDescription(/cannot be "12abc"/);
  await page.getByLabel("Deal number").fill("12");
  await press(page, "Enter");
  await expect(part(page, "brand")).toContainText("Guerra (variant) · Deal 12");
  await press(page, "Space");
  await press(page, "Q");
  await page.getByRole("radio", { name: "Guerra" }).check();
  await expect(part(page, "rules")).toContainText("Q K A");
  await press(page, "C");
  await expect(title(page)).toHaveText("Battle 1 of 25");
});

for (const [query, parameter] of [
  ["seed=12abc", "seed"],
  [`a=${"AS,".repeat(900)}&b=2C`, "a is over"],
  ["seed=36&step=99", "step"],
  ["deck=21", "deck"],
]) {
  test(`an invalid link shows the error "${parameter}…", and the start screen still works`, async ({
    page,
  }) => {
    await visit(page, `/?${query}`);
    await expect(notice(page)).toContainText(`opened. ${parameter}`);
    await press(page, "Enter");
    await expect(title(page)).toHaveText("The deal");
  });
}

test("an unexpected error offers a restart", async ({ page, problems }) => {
  await visit(page, "/?seed=36");
  await page.evaluate(() => {
    window.matchMedia = () => {
      throw new Error("boom");
    };
  });
  await press(page, "Space");
  await page.getByRole("link", { name: "Restart" }).click();
  await expect(page.getByRole("button", { name: /Continue.*Battle 1/ })).toBeVisible();
  expect(problems.splice(0).join()).toContain("boom");
});

test("the result screen offers Quit and hides the odds", async ({ page }) => {
  await visit(page, "/?seed=36");
  await press(page, "o");
  await expect(part(page, "odds")).toContainText("%");
  await expect(button(page, "Quit")).toHaveCount(0);
  await press(page, "e");
  await expect(part(page, "odds")).toHaveCount(0);
  await button(page, "Quit").click();
  await expect(button(page, "Deal the cards")).toBeVisible();
});
