// Takes the manual's pictures, and the preview for shared links, from the built product.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "../src/chromium.ts";
import { ROOT } from "../src/paths.ts";
import { serve } from "../src/site.ts";
import { KEY, Terminal } from "../src/terminal.ts";
import { photograph } from "./terminalPicture.ts";

const PICTURES = join(ROOT, "docs/pictures");
mkdirSync(PICTURES, { recursive: true });
const browser = await chromium.launch(chromiumOptions());
const { url, server } = await serve();

async function terminalPicture(name: string, keys: string, expected: string): Promise<void> {
  const terminal = new Terminal(["--seed", "283", "--name-a", "Ana"], {
    env: { COLORTERM: "truecolor" },
  });
  await terminal.waitFor("GUERRA");
  await terminal.press(KEY.enter + keys, expected);
  await photograph(terminal, browser, join(PICTURES, name));
  await terminal.kill();
}

async function pagePicture(
  path: string,
  address: string,
  options: BrowserContextOptions,
  act?: (page: Page) => Promise<void>,
): Promise<void> {
  const page = await browser.newPage({
    locale: "en-US",
    reducedMotion: "reduce",
    viewport: { width: 1280, height: 720 },
    ...options,
  });
  await page.goto(url + address, { waitUntil: "networkidle" });
  await act?.(page);
  await page.evaluate("document.activeElement.blur()");
  await page.screenshot({ path, quality: 88 });
  await page.close();
}

await terminalPicture("terminal.png", "   ", "takes 6 cards");
await pagePicture(join(PICTURES, "table.jpg"), "/?seed=283&battles=50&step=14", {});
await pagePicture(
  join(PICTURES, "pilhas.jpg"),
  "/?seed=283&battles=50&step=3",
  { locale: "pt-BR" },
  (page) => page.keyboard.press("x"),
);
await pagePicture(
  join(PICTURES, "lab.jpg"),
  "/lab/",
  { viewport: { width: 1280, height: 860 } },
  async (page) => {
    await page.getByRole("button", { name: "Compare" }).click();
    await page.getByRole("button", { name: "Simulate" }).click();
    await page.locator("[aria-busy=false] .figures").waitFor();
  },
);
await pagePicture(join(ROOT, "apps/web/public/preview.jpg"), "/?seed=283&battles=50&step=14", {
  viewport: { width: 1200, height: 630 },
});

await browser.close();
server.close();
