import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "../src/chromium.ts";
import { serve } from "../src/site.ts";
import { median, report } from "./measure.ts";

// Page code is passed as strings, because tsx adds calls to helpers that the page does not have.
const WATCH_SHIFTS = `window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((entry) => (window.shift += entry.value)))
    .observe({ type: "layout-shift", buffered: true });`;

const BATTLE_SHOWN = `document.querySelector("[data-part=status] h2").textContent.replace(/\\D/g, "")`;

const framesUntil = (isDone: string) => `new Promise((resolve) => {
  const times = [];
  const frame = (time) => (times.push(time), ${isDone} ? resolve(times.slice(1).map((t, at) => t - times[at])) : requestAnimationFrame(frame));
  requestAnimationFrame(frame);
})`;

export async function benchBrowser(): Promise<void> {
  const browser = await chromium.launch(chromiumOptions());
  const { url, server } = await serve();
  await firstLoad(browser, url);
  for (const view of ["Play", "Study"] as const) await fastestAutoplay(browser, url, view);
  await browser.close();
  server.close();
}

async function firstLoad(browser: Browser, url: string): Promise<void> {
  let [shift, bytes] = [0, 0];
  for (const locale of ["en-US", "pt-BR"]) {
    for (const width of [360, 1280]) {
      const page = await browser.newPage({
        locale,
        viewport: { width, height: 720 },
        serviceWorkers: "block",
      });
      const scripts: Promise<Buffer>[] = [];
      page.on(
        "response",
        (response) => response.url().endsWith(".js") && scripts.push(response.body()),
      );
      await page.addInitScript(WATCH_SHIFTS);
      await page.goto(url, { waitUntil: "networkidle" });
      shift = Math.max(shift, await page.evaluate<number>("window.shift"));
      const sizeSoFar = async () =>
        (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
      await page.keyboard.press("Enter");
      await page.locator("[data-part=board]").waitFor();
      bytes = Math.max(bytes, await sizeSoFar());
      await page.goto(`${url}/?seed=283&step=2`, { waitUntil: "networkidle" });
      shift = Math.max(shift, await page.evaluate<number>("window.shift"));
      await page.close();
    }
  }
  report("Gzipped JavaScript loaded up to the first deal", bytes / 1000, " kB", { atMost: 215 });
  report("Worst layout shift in two languages at two widths", shift, "", { atMost: 0 });
}

async function fastestAutoplay(
  browser: Browser,
  url: string,
  view: "Play" | "Study",
): Promise<void> {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    serviceWorkers: "block",
  });
  await page.goto(`${url}/?seed=73420`, { waitUntil: "networkidle" });
  if (view === "Study") {
    await page.getByRole("button", { name: view }).click();
    await page.getByRole("slider").waitFor();
  }
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", {
    rate: 4,
  });
  await page.waitForFunction("document.getAnimations().length === 0");
  const idle = median(await page.evaluate<number[]>(framesUntil("times.length > 120")));

  await page.keyboard.type("++a");
  const frames: number[] = [];
  const sizes: number[] = [];
  for (let battle = 50; battle <= 1000; battle += 50) {
    frames.push(...(await page.evaluate<number[]>(framesUntil(`${BATTLE_SHOWN} >= ${battle}`))));
    sizes.push(await elementsOutsideCards(page));
  }
  const smooth = frames.filter((frame) => frame <= 1.5 * idle).length / frames.length;
  report(
    `${view} view: smooth frames at top speed, CPU slowed 4×`,
    smooth * 100,
    "%",
    { atLeast: 95 },
    `${frames.length} frames; smooth is within 1.5× the idle ${idle.toFixed(1)} ms`,
  );
  const [early, late] = [Math.max(...sizes.slice(0, 5)), Math.max(...sizes.slice(-5))];
  report(
    `${view} view: DOM elements near battle 1,000 / near battle 100`,
    late / early,
    "×",
    { atMost: 1.05 },
    `${late} / ${early}`,
  );
  await page.close();
}

/** Card faces are not counted, because their number of elements depends on the rank. */
function elementsOutsideCards(page: Page): Promise<number> {
  return page.evaluate(`document.querySelectorAll("*:not([data-rank] *)").length`);
}
