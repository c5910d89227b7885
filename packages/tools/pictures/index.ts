// Takes the manual's pictures, and the preview for shared links, from the built product.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "../src/chromium.ts";
import { ROOT } from "../src/paths.ts";
import { serve, startServer } from "../src/site.ts";
import { KEY, Terminal } from "../src/terminal.ts";
import { photograph } from "./terminalPicture.ts";

const PICTURES = join(ROOT, "docs/pictures");
const SIDE_BY_SIDE = "display:flex;align-items:center;gap:24px;margin:24px;background:#2b302d";
mkdirSync(PICTURES, { recursive: true });
const browser = await chromium.launch(chromiumOptions());
const { url, server } = await serve();

async function terminalPicture(name: string, keys: string, expected: string): Promise<void> {
  const terminal = new Terminal("--deck 20 --seed 36 --name-a Ana --name-b Bia".split(" "), {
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
    // The service worker downloads the whole site, which can stop the network from going idle.
    serviceWorkers: "block",
    ...options,
  });
  await page.goto(url + address, { waitUntil: "networkidle" });
  await act?.(page);
  await page.evaluate("document.activeElement.blur()");
  await page.screenshot({ path, quality: 88 });
  await page.close();
}

/** Several pages side by side, each at the size of a phone. */
async function phonesPicture(path: string, addresses: readonly string[]): Promise<void> {
  const frames = addresses.map(
    (address) =>
      `<iframe src="${url}${address}" width="390" height="780" style="border:0;border-radius:24px"></iframe>`,
  );
  const viewport = { width: 414 * frames.length + 24, height: 828 };
  await pagePicture(path, "/lab/", { viewport }, async (page) => {
    await page.setContent(`<body style="${SIDE_BY_SIDE}">${frames.join("")}`, {
      waitUntil: "networkidle",
    });
  });
}

/** A terminal invites, a phone joins, and they play three battles through the real server. */
async function twoDevicesPicture(path: string): Promise<void> {
  const relay = await startServer();
  const flags = `invite ${relay.url} --deck 20 --seed 36 --name Ana`.split(" ");
  const terminal = new Terminal(flags, { env: { COLORTERM: "truecolor" } });
  const [link = ""] = /http\S+join=\w+/.exec(await terminal.waitFor("Waiting")) ?? [];
  const viewport = { width: 360, height: 640 };
  const phone = await browser.newPage({ viewport, isMobile: true, hasTouch: true, locale: "en" });
  await phone.goto(link);
  await phone.getByLabel("Your name").fill("Bia");
  await phone.getByRole("button", { name: "Join" }).tap();
  await terminal.waitFor("The deal");
  for (let step = 0; step < 4; step++) {
    await terminal.press(" ", "Waiting for Bia");
    await phone.getByText("Your turn", { exact: true }).waitFor();
    await phone.getByRole("button", { name: "Play", exact: true }).tap();
    await phone.waitForTimeout(1000);
  }
  const images = [await photograph(terminal, browser), await phone.screenshot()].map(
    (png) =>
      `<img src="data:image/png;base64,${png.toString("base64")}" style="max-width:860px;border-radius:16px">`,
  );
  await pagePicture(path, "/lab/", { viewport: { width: 1292, height: 688 } }, (page) =>
    page.setContent(`<body style="${SIDE_BY_SIDE}">${images.join("")}`),
  );
  await Promise.all([terminal.kill(), phone.close(), relay.stop()]);
}

await twoDevicesPicture(join(PICTURES, "two-devices.jpg"));
await terminalPicture("terminal.png", " ".repeat(11), "DOUBLE WAR!");
await pagePicture(join(PICTURES, "table.jpg"), "/?deck=20&seed=36&step=11", {});
await phonesPicture(
  join(PICTURES, "phones.jpg"),
  [4, 11, 12].map((step) => `/?deck=20&seed=36&step=${step}`),
);
await pagePicture(
  join(PICTURES, "pilhas.jpg"),
  "/?a=9C,KD,3H&b=5D,7S,JC,2H,QS&step=4&view=stacks&move=3",
  { locale: "pt-BR", viewport: { width: 1024, height: 768 } },
);
await pagePicture(
  join(PICTURES, "stacks.jpg"),
  "/stacks/",
  { viewport: { width: 1280, height: 760 } },
  (page) => page.getByRole("button", { name: "push" }).first().click({ clickCount: 5 }),
);
await pagePicture(
  join(PICTURES, "lab.jpg"),
  "/lab/",
  { viewport: { width: 1280, height: 1060 } },
  async (page) => {
    await page.getByRole("button", { name: "Does the order" }).click();
    await page.locator("[data-state=done] table").waitFor();
  },
);
await pagePicture(join(ROOT, "apps/web/public/preview.jpg"), "/?deck=20&seed=36&step=11", {
  viewport: { width: 1200, height: 630 },
});

await browser.close();
server.close();
