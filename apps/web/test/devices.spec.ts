import {
  button,
  chooseFromMenu,
  expect,
  findCentre,
  freezeTime,
  measureAll,
  PHONE,
  part,
  pile,
  press,
  resume,
  setPreferences,
  test,
  title,
  visit,
} from "./support";

const TWO_PEOPLE = { seed: 36, players: { A: "Ana", B: "Bia" } };

test.describe("two people on one phone", () => {
  test.use(PHONE);

  /** Returns a function that sends touches, which may overlap, as a real screen does. */
  async function fingersOn(page) {
    const cdp = await page.context().newCDPSession(page);
    return (type, ...touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  const findHands = (page) =>
    Promise.all(
      ["A", "B"].map(async (side, id) => ({
        id,
        ...(await findCentre(pile(page, `${side}-hand`))),
      })),
    );

  test("two fingers at once turn both cards", async ({ page }) => {
    await resume(page, TWO_PEOPLE);
    const touch = await fingersOn(page);
    await touch("touchStart", ...(await findHands(page)));
    await touch("touchEnd");
    await expect(part(page, "caption")).toContainText("takes 2 cards");
  });

  test("a thumb that rests on the felt does not block the other player", async ({ page }) => {
    await resume(page, TWO_PEOPLE);
    const touch = await fingersOn(page);
    const [, hand] = await findHands(page);
    const thumb = { id: 0, x: 370, y: 560 };
    await touch("touchStart", thumb);
    await touch("touchStart", thumb, hand);
    await touch("touchEnd", hand);
    await expect(part(page, "caption")).toHaveText("Your turn, Ana");
  });

  test("a finger that slides off Play does not play", async ({ page }) => {
    await visit(page, "/?seed=36");
    const touch = await fingersOn(page);
    const play = await findCentre(button(page, "Play"));
    await touch("touchStart", play);
    await touch("touchMove", { ...play, y: play.y - 150 });
    await touch("touchEnd");
    await button(page, "Play").tap();
    await expect(title(page)).toHaveText("Battle 1");
  });

  test("Menu works beside a resting thumb, a tap outside closes it, and two fingers on Play again deal once", async ({
    page,
  }) => {
    await visit(page, "/?seed=36&step=44");
    const touch = await fingersOn(page);
    const thumb = { id: 0, x: 10, y: 300 };
    const menu = { id: 1, ...(await findCentre(button(page, "Menu"))) };
    await touch("touchStart", thumb);
    await touch("touchStart", thumb, menu);
    await touch("touchEnd", menu);
    await touch("touchEnd");
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.touchscreen.tap(5, 800);
    await expect(page.getByRole("dialog")).toHaveCount(0);

    const { x, y } = await findCentre(button(page, "Play again"));
    await touch("touchStart", { id: 0, x: x - 60, y }, { id: 1, x: x + 60, y });
    await touch("touchEnd");
    await expect(title(page)).toHaveText("The deal");
    await chooseFromMenu(page, "Help");
    await expect(part(page, "rules")).toBeVisible();
    await expect(page.getByText("turn both cards")).toBeHidden();
  });

  test("two fingers that slide on the piles do not zoom", async ({ page }) => {
    await resume(page, TWO_PEOPLE);
    const touch = await fingersOn(page);
    const fingers = (apart) =>
      [-1, 1].map((direction, id) => ({ id, x: 195, y: 420 + direction * apart }));
    await touch("touchStart", ...fingers(70));
    for (let apart = 80; apart < 220; apart += 10) await touch("touchMove", ...fingers(apart));
    await touch("touchEnd");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test("face to face, the far player can read their turn, their question and the result", async ({
    page,
  }) => {
    await setPreferences(page, { faceToFace: true });
    await resume(page, TWO_PEOPLE);
    await pile(page, "A-hand").tap();
    await expect(part(page, "caption")).toHaveText("Your turn, Bia");
    await expect(part(page, "status")).toHaveCSS("rotate", "180deg");
    await page.keyboard.type("sy");
    await expect(page.getByRole("alertdialog", { name: /^Bia/ })).toHaveCSS("rotate", "180deg");
    await page.keyboard.type("ne");
    await page.getByRole("button", { name: "Yes" }).tap();
    await expect(part(page, "far-result")).toContainText("Bia wins");
    await expect(part(page, "far-result")).toHaveCSS("rotate", "180deg");
  });

  test("a double tap on the winning card does not dismiss the praise", async ({ page }) => {
    await freezeTime(page);
    await setPreferences(page, { whoWon: true });
    await visit(page, "/?a=KC,2C&b=3D,9D");
    await button(page, "Play").tap();
    const { x, y } = await findCentre(page.locator("[data-action=guessA]"));
    for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
    await expect(part(page, "caption")).toHaveText("Right! You take 2 cards");
  });

  test("with a 32 px default font, the cards are still large and Play again is visible", async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const cdp = await page.context().newCDPSession(page);
    await cdp.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await visit(page, "/?deck=20&seed=36&step=1");
    expect((await part(page, "stack").first().boundingBox()).width).toBeGreaterThan(30);
    await press(page, "e");
    await expect(button(page, "Play again")).toBeInViewport({ ratio: 1 });
  });
});

test("Enter in the first name moves to an empty second name, and then deals", async ({ page }) => {
  await visit(page);
  await page.getByLabel("Two people").check();
  await page.getByLabel("Your name").fill("Ana");
  await press(page, "Enter");
  await page.keyboard.type("Bia\n");
  await expect(part(page, "plate").getByRole("heading")).toHaveText(["Bia", "Ana"]);
});

test("Escape leaves a text field, except during IME composition", async ({ page }) => {
  await visit(page);
  const name = page.getByLabel("Your name");
  await name.focus();
  await name.dispatchEvent("keydown", { key: "Escape", isComposing: true });
  await expect(name).toBeFocused();
  await press(page, "Escape");
  await expect(name).not.toBeFocused();
});

test("the keys work on AZERTY and Cyrillic keyboards", async ({ page }) => {
  const type = (key, code) => page.locator("body").dispatchEvent("keydown", { key, code });
  await setPreferences(page, { opponent: "person" });
  await visit(page);
  await type("к", "KeyR");
  await type("&", "Digit1");
  await type("é", "Digit2");
  await expect(title(page)).toHaveText("Battle 1");
  await expect(part(page, "fan").locator("> *")).toHaveCount(2);
  await type("ф", "KeyA");
  await expect(button(page, "Pause")).toBeVisible();
});

test("Space presses a Yes that the player has tabbed to", async ({ page }) => {
  await visit(page, "/?seed=36&step=3");
  for (const key of ["s", "Space", "Tab", "Space"]) await press(page, key);
  await expect(part(page, "result")).toContainText("was stopped");
});

test("Auto and the Share buttons do not move when pressed", async ({ page }) => {
  await visit(page, "/?seed=36");
  const auto = page.locator("[data-action=autoplay]");
  const place = await auto.boundingBox();
  await auto.click();
  await expect(button(page, "Pause")).toBeVisible();
  expect(await auto.boundingBox()).toEqual(place);

  await chooseFromMenu(page, "Share");
  const buttons = page.getByRole("dialog").getByRole("button");
  await expect(button(page, "Copy a link to this step")).toBeVisible();
  const places = await measureAll(buttons);
  await button(page, "Copy a link to this step").click();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(/link/i);
  expect(await measureAll(buttons)).toEqual(places);
});

test("autoplay holds a wake lock, and pauses while the tab is hidden", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  const hide = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const locks = expect.poll(() => page.evaluate(() => window.locks));
  await visit(page, "/?seed=1");
  await press(page, "a");
  await locks.toBe(1);
  await hide(true);
  await expect(button(page, "Auto")).toBeVisible();
  await locks.toBe(0);
  await hide(false);
  await expect(button(page, "Pause")).toBeVisible();
  await locks.toBe(1);
});

test("a sound that had to wait for the first tap is dropped", async ({ page }) => {
  await page.addInitScript(() => {
    const tap = new Promise((allow) => addEventListener("keydown", allow));
    let state = "suspended";
    window.started = 0;
    Object.defineProperty(AudioContext.prototype, "state", { get: () => state });
    AudioContext.prototype.resume = async () => {
      await tap;
      state = "running";
    };
    AudioScheduledSourceNode.prototype.start = () => window.started++;
    AudioScheduledSourceNode.prototype.stop = () => {};
  });
  await page.clock.install();
  await setPreferences(page, { sound: true });
  await visit(page, "/?deck=20&seed=36&step=12");
  await expect(part(page, "result")).toBeVisible();
  await page.clock.fastForward(1000);
  await press(page, "z");
  expect(await page.evaluate(() => window.started)).toBe(0);
});

test("a right click on the timeline does not rewind, and closing Study closes the odds", async ({
  page,
}) => {
  await setPreferences(page, { study: true });
  await visit(page, "/?seed=36&step=20");
  await part(page, "track").click({ button: "right" });
  await expect(page.getByRole("slider")).toHaveValue("20");
  await button(page, "Odds").click();
  await expect(part(page, "odds")).toContainText("who holds the high cards");
  await button(page, "Study").click();
  await expect(part(page, "odds")).toHaveCount(0);
});

test("the piles add up to the totals, and the computer's face shows who won", async ({ page }) => {
  await visit(page, "/?rules=batalha&seed=283&step=3");
  await expect(page.locator("[data-pile] > span:has(b)")).toHaveText(["Hand 23", "Hand 23 +6"]);
  await expect(page.locator("[data-mood]")).toHaveAttribute("data-mood", "annoyed");
});

test("long names are whole on a tablet, and still different when a phone shortens them", async ({
  page,
}) => {
  const players = { A: "Maria Eduarda Silva", B: "Maria Eduarda Souza" };
  const names = part(page, "plate").getByRole("heading");
  await page.setViewportSize({ width: 820, height: 1180 });
  await resume(page, { players });
  await expect(names).toHaveText([players.B, players.A]);
  await page.setViewportSize(PHONE.viewport);
  await expect(names).toHaveText(["Maria…Souza", "Maria…Silva"]);
});
