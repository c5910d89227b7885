import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@guerra/tools/paths";
import { SITE, serve } from "@guerra/tools/site";
import { button, expect, notice, part, press, test, title, visit } from "./support";

test.describe("with no scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the exported HTML has the start screen and a preview", async ({ page }) => {
    await page.goto("/");
    await expect(page.getByText("From low to high")).toBeVisible();
    await expect(page.getByText("Da menor para a maior")).toBeAttached();
    const preview = await page.locator("[property='og:image']").getAttribute("content");
    expect(existsSync(join(SITE, preview))).toBe(true);
  });
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });
  const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test("it can be installed, and plays with its server gone", async ({ page, context }) => {
    const { url, server } = await serve();
    await visit(page, url);
    await isControlled(page);
    const { installabilityErrors } = await (await context.newCDPSession(page)).send(
      "Page.getInstallabilityErrors",
    );
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    server.close().closeAllConnections();

    await visit(page, `${url}/?a=KS,2C&b=QH,3C&step=1`);
    await expect(page.locator("[data-part=board] image").first()).toBeVisible();
    await press(page, "o");
    await expect(part(page, "odds")).toContainText("%");
    await page.goBack();
    await expect(button(page, "Deal the cards")).toBeVisible();
    await visit(page, `${url}/lab`);
    await expect(button(page, "Simulate")).toBeVisible();
    await visit(page, `${url}/?seed=36&step=1&view=stacks&move=1`);
    await expect(part(page, "code")).toContainText("Jogador.layCard");
    await visit(page, `${url}/stacks/`);
    await button(page, "pop").first().click();
    await expect(part(page, "outcome")).toContainText("EmptyStackError");
  });

  test("it picks up a new release", async ({ page }) => {
    const folder = scratchFolder();
    const site = join(folder, "out");
    cpSync(SITE, site, { recursive: true });
    const { url, server } = await serve(site);
    const index = join(site, "index.html");
    const html = readFileSync(index, "utf8");
    symlinkSync(join(dirname(SITE), "src"), join(folder, "src"), "junction");
    function release(number) {
      writeFileSync(index, html.replace("<html ", `<html data-release="${number}" `));
      execFileSync(process.execPath, [join(dirname(SITE), "scripts/offline.js")], { cwd: folder });
    }
    await visit(page, url);
    await isControlled(page);

    // A visit fetches the release in the background, and a later one shows it.
    release(2);
    await expect(async () => {
      await visit(page, url);
      await expect(page.locator("html")).toHaveAttribute("data-release", "2", { timeout: 1000 });
    }).toPass();

    // A tab that is open when the release arrives offers to reload.
    release(3);
    await expect(async () => {
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await expect(notice(page)).toContainText("A new version", { timeout: 2000 });
    }).toPass();
    await button(page, "Reload").click();
    await expect(page.locator("html")).toHaveAttribute("data-release", "3");
    server.close();
  });

  test("it works under a sub-path", async ({ page }) => {
    // Next builds in place, so the app is copied to where its packages still resolve.
    const app = dirname(SITE);
    const copy = join(app, "../../packages/tools/temp/sub-path/web");
    rmSync(copy, { recursive: true, force: true });
    for (const part of ["src", "public", "next.config.ts", "package.json"])
      cpSync(join(app, part), join(copy, part), { recursive: true });
    symlinkSync(join(app, "node_modules"), join(copy, "node_modules"), "junction");
    const env = { ...process.env, BASE_PATH: "games/guerra/", NEXT_TELEMETRY_DISABLED: "1" };
    for (const args of [
      [join(app, "node_modules/next/dist/bin/next"), "build"],
      [join(app, "scripts/offline.js")],
    ]) {
      execFileSync(process.execPath, args, { cwd: copy, env });
    }
    const root = scratchFolder();
    cpSync(join(copy, "out"), join(root, "games/guerra"), { recursive: true });
    rmSync(copy, { recursive: true });

    const { url, server } = await serve(root);
    await visit(page, `${url}/games/guerra/`);
    await isControlled(page);
    await page.getByRole("link", { name: "Lab" }).click();
    await page.getByLabel("Games").fill("50");
    await button(page, "Simulate").click();
    await page.getByRole("link", { name: "open deal 36" }).click();
    await press(page, "Space");
    await expect(title(page)).toBeVisible();
    expect(page.url()).toBe(`${url}/games/guerra/?rules=guerra&seed=36`);
    server.close();
  });
});
