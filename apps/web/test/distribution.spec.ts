import { spawn } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readSave } from "@guerra/core";
import { chromiumOptions } from "@guerra/tools/chromium";
import { cleanEnvironment } from "@guerra/tools/command";
import { SERVER, scratchFolder } from "@guerra/tools/paths";
import { SITE } from "@guerra/tools/site";
import { test } from "@playwright/test";
import { renderUnicodeCompact } from "uqr";
import {
  button,
  chooseFromMenu,
  expect,
  part,
  press,
  test as siteTest,
  title,
  typeDeal,
  visit,
} from "./support";

// guerra.test points to this machine, but is not a secure context, like a local network address.
const { args, ...chromium } = chromiumOptions();
test.use({
  launchOptions: {
    ...chromium,
    args: [...args, "--host-resolver-rules=MAP guerra.test 127.0.0.1"],
  },
});

/** Plays three battles of deal 36, reloads, and downloads the save from Share, which it leaves open. */
async function playReloadAndSave(page) {
  await typeDeal(page, "36");
  await button(page, "Deal the cards").click();
  await press(page, "Space", 3);
  await press(page, "a", 2);
  await page.reload();
  await expect(title(page)).toHaveText("Battle 3 of 50");
  await chooseFromMenu(page, "Share");
  const [save] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download this game").click(),
  ]);
  expect(readSave(readFileSync(await save.path())).replay.step).toBe(3);
}

siteTest("a download that fails says so", async ({ page, problems }) => {
  await visit(page, "/?seed=1");
  await button(page, "Menu").click();
  await page.route("**/guerra.html", (route) => route.abort());
  await page.getByRole("button", { name: /one file/ }).click();
  await expect(page.getByText("could not be downloaded. Check your connection")).toBeVisible();
  expect(problems.splice(0)).toEqual([expect.stringContaining("ERR_FAILED")]);
});

test("the one file, previewed with no scripts, points to a link", async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(pathToFileURL(join(SITE, "guerra.html")).href);
  await expect(page.locator("noscript [lang=en]")).toHaveText(/iPhone or iPad.+link/, {
    useInnerText: true,
  });
  await page.close();
});

function watchErrors(page) {
  const errors = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return errors;
}

siteTest(
  "the one-file download runs from disk under any name, and requests no other file",
  async ({ page, browser }) => {
    await visit(page, "/?seed=1");
    await button(page, "Menu").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: /one file/ }).click(),
    ]);
    const file = join(scratchFolder(), "Área de trabalho", "jogo #1 (100%).html");
    await download.saveAs(file);
    expect(statSync(file).size).toBeLessThan(2_500_000);
    expect(readFileSync(file, "utf8")).toMatch(
      /fraunces[\s\S]+SIL OPEN FONT[\s\S]+react-dom[\s\S]+CC0/i,
    );

    const tab = await browser.newPage({ locale: "en-US" });
    const errors = watchErrors(tab);
    const requests = new Set();
    tab.on(
      "request",
      (request) => request.url().startsWith("data:") || requests.add(request.url()),
    );
    await tab.goto(pathToFileURL(file).href);
    await expect(button(tab, "Deal the cards")).toBeVisible();
    await expect(tab.getByRole("link")).toHaveCount(0);
    await playReloadAndSave(tab);
    await expect(tab.getByRole("dialog")).toContainText("Deal 36.");
    await expect(tab.getByRole("dialog").getByText(/link/i)).toHaveCount(0);
    await press(tab, "Escape");
    await button(tab, "Study").click();
    await button(tab, "Odds").click();
    await expect(part(tab, "odds")).toContainText("%");
    await button(tab, "Stacks").click();
    await expect(part(tab, "code").first()).toContainText("Jogador.");
    await button(tab, "Menu").click();
    await expect(tab.locator("a")).toHaveCount(0);
    expect(await tab.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual(
      Array(3).fill("loaded"),
    );
    expect([errors, [...requests]]).toEqual([[], [pathToFileURL(file).href]]);
    await tab.close();
  },
);

test.describe("npm run web", () => {
  const env = cleanEnvironment({ PORT: "26127" });
  let server = null;
  test.afterEach(() => server?.kill());

  async function start(...flags) {
    server = spawn(process.execPath, [SERVER, ...flags], { env });
    let output = "";
    server.stdout.setEncoding("utf8").on("data", (text) => {
      output += text;
    });
    await expect
      .poll(() => output)
      .toMatch(flags.length > 0 ? /Only this machine/ : /Guerra is at/);
    return { output, url: new URL(/http:\S+/.exec(output)[0]) };
  }
  const fetchStatus = (host, port, path) =>
    new Promise((resolve) => {
      get({ host, port, path }, (response) => resolve(response.resume().statusCode)).on(
        "error",
        ({ code }) => resolve(code),
      );
    });

  test("serves this machine only, unless --host is given", async () => {
    const { url } = await start();
    expect(await fetchStatus("127.0.0.2", url.port, "/")).toBe("ECONNREFUSED");
  });

  test("--host ADDRESS prints its QR code, and serves only the exported files", async () => {
    const { output, url } = await start("--host", "127.0.0.2");
    expect(output).toContain(renderUnicodeCompact(url.href, { border: 2 }));
    const paths = ["/", "/../package.json", "/%2e%2e/package.json", "/..%2fpackage.json"];
    expect(
      await Promise.all(paths.map((path) => fetchStatus("127.0.0.2", url.port, path))),
    ).toEqual([200, 404, 404, 404]);
  });

  test("a page that is not a secure context plays, saves and shares", async ({ page }) => {
    const { url } = await start("--host=127.0.0.1");
    const errors = watchErrors(page);
    await visit(page, `http://guerra.test:${url.port}/`);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await playReloadAndSave(page);
    await button(page, "Copy a link to this step").click();
    await expect(page.getByRole("dialog")).toContainText("Select the link above");
    await expect(page.getByLabel("Link to this step")).toHaveValue(
      /^http:\/\/guerra\.test:\d+\/\?.*seed=36&step=3$/,
    );
    expect(errors).toEqual([]);
  });
});

test("the export tells GitHub Pages to publish _next", () => {
  expect(existsSync(join(SITE, ".nojekyll"))).toBe(true);
});
