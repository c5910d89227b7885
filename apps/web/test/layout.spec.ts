import { resolveRules } from "@guerra/core";
import { expect, press, resume, test } from "./support";

const players = { A: "W".repeat(24), B: "戦".repeat(24) };
const at = (rules, seed, step) => ({
  players,
  replay: { setup: { rules: resolveRules(rules), seed }, step, stopped: false },
});

/** Names whatever overlaps, leaves the window, scrolls, or is too small to tap. */
function faultsOnScreen() {
  const parts =
    ".tool, .track, .brand, .plate, .stack, .pile-caption, .fan, .sign, .status, .notes, .side, .next .button, .end dl, .end figure, .verdict";
  const boxes = [...document.querySelectorAll(parts)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .map((element) => ({
      element,
      name: `${element.className} ${element.textContent.slice(0, 12)}`,
      box: element.getBoundingClientRect(),
    }));
  const faults = [];
  for (const [index, { element, name, box }] of boxes.entries()) {
    if (
      box.left < -0.5 ||
      box.top < -0.5 ||
      box.right > innerWidth + 0.5 ||
      box.bottom > innerHeight + 0.5
    )
      faults.push(`outside: ${name}`);
    if (element.matches("button") && Math.min(box.width, box.height) < 43.9)
      faults.push(`small: ${name}`);
    for (const other of boxes.slice(index + 1)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 1 && down > 1) faults.push(`overlap: ${name} | ${other.name}`);
    }
  }
  for (const element of document.querySelectorAll("html, .game, .end")) {
    if (
      element.scrollHeight > element.clientHeight + 1 ||
      element.scrollWidth > element.clientWidth + 1
    )
      faults.push(`scrolls: ${element.className}`);
  }
  for (const pips of document.querySelectorAll(".face svg")) {
    if (Math.abs(pips.getBoundingClientRect().x - pips.parentElement.getBoundingClientRect().x) > 1)
      faults.push("pips off their card");
  }
  const cut = [...document.querySelectorAll(".inside .chips li, .log li:first-child p")].filter(
    (line) => {
      const panel = line.closest(".side");
      return (
        panel.checkVisibility({ visibilityProperty: true }) &&
        line.getBoundingClientRect().bottom > panel.getBoundingClientRect().bottom + 1
      );
    },
  );
  return [...faults, ...cut.map((line) => `cut: ${line.textContent}`)];
}

for (const [width, height] of [
  [360, 640],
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

      test("nothing scrolls or overlaps with the longest names", async ({ page }) => {
        const check = async (scene) =>
          expect.soft(await page.evaluate(faultsOnScreen), scene).toEqual([]);
        await resume(page, at("classic", 8486, 3));
        await expect(page.locator(".board .fan .card")).toHaveCount(18);
        await check("18 cards held");
        await press(page, "Space");
        await check("26 cards taken");

        await resume(page, at("guerra", 21, 28));
        await check("prisoners turned over");
        await press(page, "x");
        await expect(page.locator(".inside .chips li")).toHaveCount(52);
        await check("inside");
        await page.keyboard.type("xe");
        await check("the end");
      });
    });
  }
}
