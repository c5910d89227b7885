import {
  button,
  expect,
  freezeTime,
  openOptions,
  PHONE,
  part,
  pile,
  press,
  resume,
  setPreferences,
  skipDebounce,
  test,
  title,
  total,
  typeDeal,
  visit,
  waitForAnimations,
} from "./support";

const TWO_PEOPLE = { seed: 36, deck: 20, players: { A: "Ana", B: "Lia" } };
const cardsIn = (page, side) => pile(page, `${side}-combat`).locator("[data-card]");

/** Presses Play, with the page's timers and animations paused at their start. */
async function playAndHold(page, link) {
  await page.clock.install();
  await visit(page, link);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(async () => {
    document.querySelector("[data-part=play-bar] [data-action=play]").click();
    await Promise.resolve();
    for (const animation of document.getAnimations())
      if (!(animation instanceof CSSTransition)) animation.pause();
  });
}

for (const input of ["touch", "keyboard"]) {
  test.describe(`by ${input}`, () => {
    const isTouch = input === "touch";
    test.use(isTouch ? PHONE : {});
    const act = (page, target, key) => (isTouch ? target.tap() : press(page, key));
    const activate = (target) => (isTouch ? target.tap() : target.press("Enter"));

    test("one press starts a quick game, a loss is not celebrated, and the rematch is quick too", async ({
      page,
    }) => {
      await visit(page);
      await typeDeal(page, "36");
      await activate(button(page, "Quick game"));
      await expect(total(page, "A")).toHaveText("10");
      await act(page, pile(page, "A-hand"), "Space");
      await expect(part(page, "status")).toContainText("WAR!2 cards at stake");
      for (let step = 1; step < 12; step++) await act(page, pile(page, "A-hand"), "Space");
      await expect(part(page, "result")).toContainText(/Computer wins.+after 8 battles\.Score 0–1/);
      await expect(part(page, "buttons")).toContainText("How about a rematch?");
      await expect(part(page, "confetti")).toHaveCount(0);
      await activate(button(page, "Stats"));
      await expect(page.getByRole("dialog")).toContainText("Battles8");
      await act(page, button(page, "Close"), "Escape");
      await act(page, button(page, "Play again"), "n");
      await expect(total(page, "A")).toHaveText("10");
    });

    test("two people each turn their own card, and see it at once", async ({ page }) => {
      await resume(page, TWO_PEOPLE);
      await act(page, pile(page, "B-hand"), "2");
      await expect(cardsIn(page, "B")).toHaveAccessibleName("queen of clubs");
      await expect(cardsIn(page, "A")).toHaveCount(0);
      await expect(part(page, "caption")).toHaveText("Your turn, Ana");
      await expect(part(page, "announcer")).toHaveText("Lia: queen of clubs. Your turn, Ana");
      await act(page, pile(page, "B-combat"), "2");
      await act(page, pile(page, "A-hand"), "1");
      await expect(part(page, "caption")).toHaveText("2 cards at stake");
      await act(page, button(page, "Play"), "Space");
      await expect(part(page, "caption")).toHaveText("Lia takes 4 cards");
    });

    test("Who won? waits for the right card, gives a hint after a wrong one, and keeps score", async ({
      page,
    }) => {
      await freezeTime(page);
      await visit(page);
      await openOptions(page);
      await page.getByLabel("Who won?").check();
      await visit(page, "/?a=9C,5C,2C&b=QD,5D,8D");
      await act(page, button(page, "Play"), "Space");
      await expect(part(page, "caption")).toHaveText("Who won?");
      const tie = await button(page, "Tie").boundingBox();
      await act(page, button(page, "You: nine of clubs"), "1");
      await expect(part(page, "caption")).toContainText("Count up: 9 10 J Q.");
      expect(await button(page, "Tie").boundingBox()).toEqual(tie);
      await expect(total(page, "B")).toHaveText("3");
      await expect(page.locator("[data-outcome]")).toHaveCount(0);
      for (const [answer, key] of [
        ["Computer: queen of diamonds", "2"],
        ["Tie", "0"],
        ["Computer: eight of diamonds", "2"],
      ]) {
        await skipDebounce(page);
        if (answer !== "Computer: queen of diamonds")
          await act(page, button(page, "Play"), "Space");
        await skipDebounce(page);
        await act(page, button(page, answer), key);
      }
      await expect(part(page, "result")).toContainText("Right on the first try: 2 of 3");
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("For children deals low cards and answers with pictures, and the score then shows at the start", async ({
    page,
  }) => {
    await freezeTime(page);
    await visit(page);
    await typeDeal(page, "1");
    await button(page, "For children").tap();
    await button(page, "Play").tap();
    await skipDebounce(page);
    await button(page, "Computer: three of hearts").tap();
    await expect(part(page, "wrong")).toBeVisible();
    await expect(part(page, "hint-ranks")).toHaveText("23456");
    await expect(part(page, "hint-ranks").locator("[data-played]")).toHaveText(["3", "6"]);
    await button(page, "You: six of hearts").tap();
    await expect(pile(page, "A-combat").locator("[data-part=right]")).toBeVisible();
    await page.keyboard.type("eq");
    await expect(part(page, "standing")).toHaveText(/^Score (1–0|0–1)$/);
    await expect(part(page, "rules").getByRole("listitem")).toHaveCount(2);
    await button(page, "All the rules").tap();
    await expect(part(page, "rules").getByRole("listitem")).toHaveCount(6);
  });

  test("there are at most seven buttons while paused, and the speed shows only while Auto runs", async ({
    page,
  }) => {
    await resume(page, TWO_PEOPLE);
    await button(page, "Play").tap();
    await expect(page.getByRole("button")).toHaveCount(7);
    await expect(page.getByRole("slider")).toHaveCount(0);
    await button(page, "Auto").tap();
    await button(page, "Slower").tap();
    await expect(page.locator("output")).toHaveText("1");
    await button(page, "Pause").tap();
    await expect(page.getByRole("button")).toHaveCount(7);
  });

  test("a tap on your prisoners turns them over, and the computer's piles do nothing", async ({
    page,
  }) => {
    await visit(page, "/?seed=36&step=26");
    await pile(page, "B-prisoners").tap();
    await expect(pile(page, "A-hand")).toContainText("Hand 0");
    await pile(page, "A-prisoners").tap();
    await expect(pile(page, "A-prisoners")).toContainText("Prisoners 0");
    await expect(page.locator("[data-part=log] li").first()).toContainText("into a new hand");
  });

  test("face to face, the far seat is turned around, and its card still comes from its hand", async ({
    page,
  }) => {
    await resume(page, TWO_PEOPLE);
    await button(page, "Menu").tap();
    await page.getByLabel("Face to face").check();
    await page.reload();
    await expect(page.locator("[data-side=B]")).toHaveCSS("rotate", "180deg");
    await waitForAnimations(page);
    const apart = await page.evaluate(async () => {
      const hand = document.querySelector("[data-pile=B-hand]");
      hand.click();
      await Promise.resolve();
      const [card, top] = [
        document.querySelector("[data-pile=B-combat] [data-card]"),
        hand.querySelector("[role=img]"),
      ].map((each) => each.getBoundingClientRect());
      return Math.hypot(card.x - top.x, card.y - top.y);
    });
    expect(apart).toBeLessThan(3);
  });

  test("a tap on a tie's mark at the timeline's edge does not press a nearby button", async ({
    page,
  }) => {
    await setPreferences(page, { study: true });
    await visit(page, "/?deck=20&seed=36&step=4");
    const { x, y, width, height } = await part(page, "track").boundingBox();
    await page.touchscreen.tap(x + width / 4, y + height - 3);
    await expect(part(page, "note")).toHaveText("Looking back: step 1 of 4");
    await page.reload();
    await expect(page.getByRole("slider")).toHaveValue("4");
  });

  test("rotating the phone during an animation leaves no card out of place", async ({ page }) => {
    await playAndHold(page, "/?seed=283&step=3");
    await page.setViewportSize({ width: 844, height: 390 });
    await page.clock.runFor(50);
    await expect(part(page, "swept")).toHaveCount(0);
    await expect(pile(page, "A-prisoners").locator("[data-part=top]")).toHaveCSS("opacity", "1");
  });
});

test("totals, the log, the winner and the end all wait for the flip", async ({ page }) => {
  await playAndHold(page, "/?deck=20&seed=36&step=11");
  await expect(cardsIn(page, "A")).toHaveCount(3);
  await expect(total(page, "B")).toHaveText("17");
  await expect(part(page, "log")).not.toContainText("takes 6");
  await expect(part(page, "brand")).toContainText("Score 0–0");
  await expect(page.locator("[data-outcome], [data-part=result]")).toHaveCount(0);
  await page.clock.runFor(600);
  await expect(total(page, "B")).toHaveText("20");
  await expect(part(page, "caption")).toHaveText("Computer takes 6 cards");
  await expect(part(page, "result")).toHaveCount(0);
  await page.clock.resume();
  await expect(part(page, "result")).toBeVisible();
});

test("won cards stay in the combat piles, each drawn once, until the next play collects them", async ({
  page,
}) => {
  await visit(page, "/?seed=283&step=3");
  await expect(cardsIn(page, "A")).toHaveCount(3);
  await expect(pile(page, "A-prisoners")).toContainText("Prisoners 0 +6");
  await expect(part(page, "board").locator("[data-card]")).toHaveCount(6);
  await expect(total(page, "A")).toHaveText("29");
  const centres = (selector) =>
    page.locator(selector).evaluateAll((all) =>
      all.map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)].join();
      }),
    );
  const resting = await centres("[data-part=fan] > *");
  await playAndHold(page, "/?seed=283&step=3");
  expect(await centres("[data-part=swept] > *")).toEqual(resting);
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      animation.currentTime = animation.effect.getComputedTiming().endTime - 0.5;
  });
  const [top] = await centres("[data-pile=A-prisoners] [data-card]");
  expect(await centres("[data-part=swept] > *")).toEqual(Array(6).fill(top));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(part(page, "swept")).toHaveCount(0);
});

test("an empty combat pile's outline is exactly where its card will land", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "/?seed=36");
  const outline = await pile(page, "A-combat").locator("[data-part=fan]").boundingBox();
  await press(page, "Space");
  expect(await cardsIn(page, "A").boundingBox()).toEqual(outline);
});

test("the result gives the winner's total first, and a stopped game highlights no battle", async ({
  page,
}) => {
  await visit(page, "/?seed=36&step=20&stopped=1");
  const [a, b] = await Promise.all(["A", "B"].map((side) => total(page, side).textContent()));
  expect(Number(a)).toBeLessThan(Number(b));
  await expect(part(page, "result")).toContainText(`${b} cards to ${a}.Score`);
  await expect(page.locator("[data-outcome]")).toHaveCount(0);
});

test("a game counts down to its limit, and ends on both piles with the winner's lit", async ({
  page,
}) => {
  await visit(page, "/?seed=3&battles=50&step=57");
  await expect(part(page, "countdown")).toHaveText("Next is the last battle!");
  await press(page, "Space");
  await expect(part(page, "confetti")).toBeVisible();
  await visit(page, "/?seed=12&battles=50&step=53");
  await expect(part(page, "picture").locator("[data-card]")).toHaveCount(0);
  await expect(part(page, "picture").locator("[data-won]")).toHaveText("31 Computer");
});

test("the last odds stay while the cards turn", async ({ page }) => {
  await page.clock.install();
  await visit(page, "/?seed=36");
  await press(page, "o");
  await expect(part(page, "odds")).toContainText("%");
  const odds = await part(page, "odds").textContent();
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Space");
  await expect(cardsIn(page, "A")).toHaveCount(1);
  await expect(part(page, "odds")).toHaveText(odds);
});

test("on a short screen, Study and the odds leave the cards their size", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 340 });
  await visit(page, "/?seed=36&step=3");
  const { width } = await cardsIn(page, "A").boundingBox();
  await button(page, "Study").click();
  await button(page, "Odds").click();
  await expect(part(page, "odds")).toContainText("%");
  expect((await cardsIn(page, "A").boundingBox()).width).toBe(width);
});

test("Study is fetched only when it is opened, and is remembered", async ({ page }) => {
  const scripts = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && scripts.push(response.text()),
  );
  const hasTimeline = async () =>
    (await Promise.all(scripts)).some((text) => text.includes('"data-part":"track"'));
  await visit(page, "/?seed=36&step=3");
  await press(page, "ArrowLeft");
  await expect(part(page, "note")).toHaveText("Looking back: step 2 of 3");
  expect(await hasTimeline()).toBe(false);
  await button(page, "Study").click();
  await expect(page.getByRole("slider")).toHaveValue("2");
  expect(await hasTimeline()).toBe(true);
  await page.reload();
  await expect(page.getByRole("slider")).toHaveValue("3");
});

test("a click on each tie's mark opens that tie, and the timeline can be dragged", async ({
  page,
}) => {
  await setPreferences(page, { study: true });
  await visit(page, "/?seed=73420&step=400");
  const ticks = [...(await part(page, "ties").getAttribute("d")).matchAll(/M(\d+)/g)].map(
    ([, x]) => x / 1000,
  );
  const { x, y, width } = await part(page, "track").boundingBox();
  expect(ticks.length).toBeGreaterThan(15);
  for (const tick of ticks) {
    await page.mouse.click(x + tick * width, y + 36);
    await expect(part(page, "war")).toBeVisible();
    expect(Math.abs((await page.getByRole("slider").inputValue()) - tick * 400)).toBeLessThan(1);
  }
  await page.mouse.down();
  await page.mouse.move(x - 50, y - 50);
  await expect(page.getByRole("slider")).toHaveValue("0");
});

test("a link shows a deck while its script loads, and no key after Deal is lost", async ({
  page,
}) => {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.js", async (route) => {
    await held;
    await route.continue();
  });
  await page.goto("/?seed=36", { waitUntil: "commit" });
  await expect(part(page, "waiting")).toBeVisible();
  release();
  await expect(title(page)).toBeVisible();
  await expect(part(page, "waiting")).toBeHidden();

  await page.unrouteAll({ behavior: "wait" });
  await visit(page);
  await page.keyboard.type("\n  ");
  await expect(page.locator("[data-part=log] li")).toHaveCount(3);
});
