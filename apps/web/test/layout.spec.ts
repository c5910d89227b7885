import { resolveRules } from "@guerra/core/frontend";
import {
  expect,
  measureAll,
  overlap,
  part,
  press,
  resume,
  setPreferences,
  test,
  visit,
} from "./support";

const players = { A: "W".repeat(24), B: "戦".repeat(24) };
const at = (rules, seed, step) => ({
  players,
  replay: { setup: { rules: resolveRules(rules), seed }, step, stopped: false },
});

/** Lists the elements that overlap, leave the window, scroll or are too small to tap. */
function findLayoutProblems() {
  const parts = [
    "button:not([data-pile], [data-action^=guess])",
    "[data-pile]:not([data-over] [data-pile$=combat])",
    "[data-pile$=combat] > span:not([data-over] *)",
    ...[
      "track",
      "brand",
      "plate",
      "odds",
      "inside",
      "log",
      "verdict > *",
      "why > *",
      "score > *",
      "picture figure",
      "status > *",
    ].map((name) => name.replace(/\w+/, "[data-part=$&]")),
  ].join();
  const boxes = [...document.querySelectorAll(parts)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .map((element) => ({
      element,
      name: element.textContent.slice(0, 24) || element.outerHTML.slice(0, 60),
      box: element.getBoundingClientRect(),
    }));
  const problems = [];
  for (const [index, { element, name, box }] of boxes.entries()) {
    if (
      box.left < -0.5 ||
      box.top < -0.5 ||
      box.right > innerWidth + 0.5 ||
      box.bottom > innerHeight + 0.5
    )
      problems.push(`outside: ${name}`);
    if (element.matches("button") && Math.min(box.width, box.height) < 43.9)
      problems.push(`small: ${name}`);
    for (const other of boxes.slice(index + 1)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 1 && down > 1 && !element.contains(other.element))
        problems.push(`overlap: ${name} | ${other.name}`);
    }
  }
  for (const element of document.querySelectorAll("html, main")) {
    if (
      element.scrollHeight > element.clientHeight + 1 ||
      element.scrollWidth > element.clientWidth + 1
    )
      problems.push(`scrolls: ${element.tagName}`);
  }
  for (const pips of document.querySelectorAll("[data-rank] svg")) {
    if (Math.abs(pips.getBoundingClientRect().x - pips.parentElement.getBoundingClientRect().x) > 1)
      problems.push("pips off their card");
  }
  const cut = [
    ...document.querySelectorAll("[data-stack] li, [data-part=log] li:first-child p"),
  ].filter((line) => {
    const panel = line.closest("section");
    return (
      panel.checkVisibility({ visibilityProperty: true }) &&
      line.getBoundingClientRect().bottom > panel.getBoundingClientRect().bottom + 1
    );
  });
  return [...problems, ...cut.map((line) => `cut: ${line.textContent}`)];
}

for (const [width, height] of [
  [360, 640],
  [820, 1180],
  [844, 390],
  [1280, 720],
  [1920, 1080],
]) {
  for (const locale of ["en-US", "pt-BR"]) {
    test.describe(`${width}×${height} in ${locale}`, () => {
      test.use({
        viewport: { width, height },
        locale,
        contextOptions: { reducedMotion: "reduce" },
      });

      for (const study of [false, true]) {
        test(`nothing scrolls or overlaps with the longest names, in ${study ? "Study" : "Play"}`, async ({
          page,
        }) => {
          const check = async (scene) =>
            expect.soft(await page.evaluate(findLayoutProblems), scene).toEqual([]);
          await setPreferences(page, { study });
          await resume(page, at("classic", 8486, 3));
          await expect(page.getByRole("slider")).toHaveCount(study ? 1 : 0);
          await expect(page.locator("[data-part=fan] > *")).toHaveCount(18);
          await check("18 cards held");
          await press(page, "Space");
          await check("26 cards taken");

          await resume(page, at("guerra", 21, 28));
          await expect(page.getByRole("slider")).toHaveCount(study ? 1 : 0);
          await check("prisoners turned over");
          await press(page, "ArrowLeft");
          await check("looking back");
          await press(page, "x");
          await expect(page.locator("[data-stack] li")).toHaveCount(52);
          await check("inside");
          await press(page, "x");
          await press(page, "e");
          await press(page, "y");
          await check("the end");
          await expect(part(page, "buttons").getByRole("button")).toHaveCount(6);
        });
      }

      test("the opponents and the three deal buttons are in sight, and so is a game to continue", async ({
        page,
      }) => {
        await visit(page);
        const buttons = page.locator("button[form], button[form] + div > button");
        const hidden = await measureAll(
          page.locator("main :is(li, h1, h2, legend, label, summary)"),
        );
        for (const deal of await buttons.all()) await expect(deal).toBeInViewport({ ratio: 1 });
        expect(
          (await measureAll(buttons)).map((one) => hidden.some((other) => overlap(one, other))),
        ).toEqual([false, false, false]);
        await expect(page.getByRole("radio").first()).toBeInViewport();
        await expect(part(page, "rules")).toBeInViewport({ ratio: 1 });

        await press(page, "Space", 2);
        await visit(page);
        for (const shown of [page.getByRole("button", { name: /^Continu/ }), part(page, "rules")])
          await expect(shown).toBeInViewport({ ratio: 1 });
      });
    });
  }
}
