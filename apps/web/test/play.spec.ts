import { eventsOf } from "@guerra/tools/command";
import {
  animationsEnd,
  button,
  expect,
  notice,
  press,
  resume,
  test,
  title,
  visit,
} from "./support";

async function choose(page, { rules = "Guerra", seed, length = "25" }) {
  await visit(page);
  await page.getByRole("radio", { name: rules }).check();
  await page.getByRole("radio", { name: length }).check();
  await page.getByLabel("Deal number").fill(seed);
}

/** Plays the step that settles a double tie, and holds its animation at the first frame. */
async function freezeInMidSweep(page) {
  await visit(page, "/?seed=283&step=2");
  await page.evaluate(async () => {
    document.querySelector(".play-bar [data-action=play]").click();
    await Promise.resolve();
    for (const animation of document.getAnimations())
      if (!(animation instanceof CSSTransition)) animation.pause();
  });
  await expect(page.locator(".flights .card")).toHaveCount(6);
}

test("a whole game by mouse, and another after it", async ({ page }) => {
  await choose(page, { rules: "Classic", seed: "1507" });
  await button(page, "Deal the cards").click();
  while (!(await page.locator(".end").count())) await button(page, "Play").click();
  await expect(page.locator(".end")).toContainText("Computer ran out of cards after 16 battles.");
  await button(page, "Play again").click();
  await expect(title(page)).toHaveText("The deal");
  await expect(page.locator(".brand")).toContainText("Score 1–0");
  await expect(page.locator(".log li")).toHaveCount(1);
  await expect(page.locator(".board [data-card]")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a whole game by touch", async ({ page }) => {
    await choose(page, { seed: "283" });
    await button(page, "Deal the cards").tap();
    while (!(await page.locator(".end").count())) await page.locator("[data-pile=A-hand]").tap();
    await expect(page.locator(".end")).toContainText("The agreed 25 battles");
    await button(page, "Replay deal").tap();
    await expect(title(page)).toHaveText("The deal");
  });

  test("two people each tap their own hand", async ({ page }) => {
    await resume(page, { seed: 36, players: { A: "Ana", B: "Bia" } });
    await page.locator("[data-pile=B-hand]").tap();
    await page.locator("[data-pile=B-hand]").tap();
    await expect(title(page)).toHaveText("The deal");
    await page.locator("[data-pile=A-hand]").tap();
    await expect(title(page)).toHaveText("Battle 1");
  });

  test("turning it in mid-animation strands no card", async ({ page }) => {
    await freezeInMidSweep(page);
    await page.setViewportSize({ width: 844, height: 390 });
    await animationsEnd(page);
    await expect(page.locator("[data-pile=A-prisoners] .stack > .card")).toHaveCSS("opacity", "1");
    await expect(page.locator("[data-side=A] .total")).toHaveText("29");
  });
});

test("a whole game by keyboard alone, with Space held down", async ({ page }) => {
  await visit(page);
  await press(page, "Tab", 6);
  await page.keyboard.type("<b>Ana</b> lq");
  await press(page, "Tab");
  await page.keyboard.type("36");
  await press(page, "Enter");
  await expect(page.locator(".seat[data-side=A] h2")).toHaveText("<b>Ana</b> lq");
  for (let repeats = 0; repeats < 10; repeats++) await page.keyboard.down("Space");
  await expect(page.getByRole("slider")).toHaveValue("10");
  for (let repeats = 0; repeats < 60; repeats++) await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  await expect(page.getByRole("heading", { name: "Computer wins" })).toBeFocused();
  await press(page, "Enter");
  await expect(page.locator(".end")).toBeVisible();
  await press(page, "Tab");
  await press(page, "Space");
  await expect(button(page, "Play")).toBeFocused();
});

test("won cards sweep from where they lie to the winner's prisoners", async ({ page }) => {
  await freezeInMidSweep(page);
  const { starts, ends, fans, pile } = await page.evaluate(() => {
    const centres = (selector) =>
      [...document.querySelectorAll(selector)].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)].join();
      });
    const starts = centres(".flights .card");
    for (const animation of document.getAnimations()) {
      animation.currentTime = animation.effect.getComputedTiming().endTime - 0.5;
    }
    return {
      starts,
      ends: centres(".flights .card"),
      fans: centres(".board .fan .card"),
      pile: centres("[data-pile=A-prisoners] .stack > .card"),
    };
  });
  expect(starts.toSorted()).toEqual(fans.toSorted());
  expect(ends).toEqual(Array(6).fill(pile[0]));
});

test("a hidden tab strands no card", async ({ page }) => {
  await freezeInMidSweep(page);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  expect(await page.locator(".flights .card").count()).toBe(0);
  await expect(page.locator("[data-side=A] .total")).toHaveText("29");
});

test("after a click on another button, Space still plays", async ({ page }) => {
  await visit(page, "/?seed=36");
  await button(page, "Faster").click();
  await press(page, "Space");
  await expect(title(page)).toHaveText("Battle 1");
  await expect(page.locator(".speed output")).toHaveText("3");
});

for (const [query, ending] of [
  ["seed=21", "has too few cards to go on, and forfeits"],
  ["seed=18&pickup=a-first", "comes back every 52 battles"],
  ["a=5C&b=5D", "A draw"],
  ["rules=batalha&seed=673", "after 38 battles"],
]) {
  test(`?${query} ends as it should`, async ({ page }) => {
    await visit(page, `/?${query}`);
    await button(page, "End").click();
    await expect(page.locator(".end")).toContainText(ending);
  });
}

test("two people must both agree to stop, and Space answers nothing", async ({ page }) => {
  await resume(page, { seed: 36, players: { A: "Ana", B: "Bia" } });
  await button(page, "Stop").click();
  await expect(button(page, "No")).toBeFocused();
  await press(page, "Space", 3);
  await button(page, "Yes").click();
  await expect(page.getByRole("alertdialog")).toContainText("Bia, stop");
  await press(page, "Enter");
  await expect(button(page, "Stop")).toBeFocused();
  await page.keyboard.type("sy");
  await button(page, "Yes").click();
  await expect(page.locator(".end")).toContainText("agreed to stop at 26 cards to 26");
});

for (const [rules, seed] of [
  ["guerra", "36"],
  ["classic", "1507"],
  ["batalha", "673"],
]) {
  test(`${rules} deal ${seed} shows at every step what guerra --json says`, async ({ page }) => {
    await visit(page, `/?rules=${rules}&seed=${seed}`);
    let expected = { title: "", laid: { A: [], B: [] }, totals: ["26", "26"] };
    const events = eventsOf(["--rules", rules, "--seed", seed]);
    const forfeit = events.findIndex((event) => event.forfeit);
    // The tie behind a forfeit is settled in the same step, so it ends none.
    const lastTie = forfeit > 0 && events.findLast(({ type }) => type === "battle-tied");
    for (const event of events.filter((each) => each !== lastTie)) {
      if (event.type === "battle-started")
        expected = { ...expected, title: `Battle ${event.battle}`, laid: { A: [], B: [] } };
      if (event.type === "card-played")
        expected.laid[event.side].push(event.faceUp ? event.card : null);
      if (event.type === "battle-won") expected.totals = [`${event.totals.A}`, `${event.totals.B}`];
      if (event.type !== "battle-won" && event.type !== "battle-tied") continue;
      await press(page, "Space");
      const shown = await page.locator(".board").evaluate((board) => {
        const laid = (side) =>
          [...board.querySelectorAll(`[data-pile=${side}-combat] .card`)].map(
            (card) => card.dataset.card ?? null,
          );
        const totals = ["A", "B"].map(
          (side) => board.querySelector(`[data-side=${side}] .total`).textContent,
        );
        return {
          title: board.querySelector(".status h2").textContent,
          laid: { A: laid("A"), B: laid("B") },
          totals,
        };
      });
      expect(shown).toEqual(expected);
    }
    await expect(page.locator(".end")).toBeVisible();
  });
}

test("the timeline goes back, says so, and the inside follows it", async ({ page }) => {
  await visit(page, "/?a=7C,10D,KS&b=7S,10H,2D&step=2");
  await page.getByRole("slider").fill("1");
  await expect(page.locator(".note")).toHaveText("Looking back: step 1 of 2");
  await button(page, "Inside").click();
  await expect(page.locator("[data-stack=A-hand] li")).toHaveText(["10♦", "K♠"]);
  await expect(page.locator(".operations li").first()).toHaveText(
    "pop 7♣ from Player's hand, push on Player's combat",
  );
  await press(page, "ArrowRight", 5);
  await expect(page.locator("[data-stack=A-combat] li")).toHaveText(["10♦", "7♣"]);
});

test("odds come on o", async ({ page }) => {
  await visit(page, "/?seed=36");
  await expect(page.locator(".odds")).toHaveCount(0);
  await press(page, "o");
  await expect(page.locator(".odds")).toHaveText(/Odds: Player \d+% · Computer \d+%/);
});

test("sound is off until asked for, and then remembered", async ({ page }) => {
  await page.addInitScript(() => {
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = () => window.sounds++;
  });
  await visit(page, "/?seed=36");
  await press(page, "Space");
  expect(await page.evaluate(() => window.sounds)).toBe(0);
  await button(page, "Sound").click();
  await press(page, "Space");
  expect(await page.evaluate(() => window.sounds)).toBeGreaterThan(1);
  await page.reload();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
});

test("the rules beyond the presets reach the game, and a bad field holds it back", async ({
  page,
}) => {
  await choose(page, { seed: "12abc" });
  await page.getByText("More rules").click();
  await page.getByLabel("The ace is").selectOption("Low");
  await expect(page.locator(".rules")).toContainText("A 2 3");
  await button(page, "Deal the cards").click();
  await expect(page.getByLabel("Deal number")).toBeFocused();
  await expect(page.getByLabel("Deal number")).toHaveAccessibleDescription(/cannot be "12abc"/);
  await page.getByLabel("Deal number").fill("12");
  await press(page, "Enter");
  await expect(page.locator(".brand")).toContainText("Guerra (variant) · Deal 12");
});

for (const [query, parameter] of [
  ["seed=12abc", "seed"],
  [`a=${"AS,".repeat(900)}&b=2C`, "a is over"],
  ["seed=36&step=99", "step"],
]) {
  test(`a bad link names ${parameter}, above a start screen that works`, async ({ page }) => {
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
