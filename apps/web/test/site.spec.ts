import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { GUERRA, scratchFolder } from "@guerra/tools/paths";
import { SITE, serve } from "@guerra/tools/site";
import {
  button,
  chooseFromMenu,
  expect,
  notice,
  part,
  press,
  setPreferences,
  test,
  title,
  visit,
  waitForAnimations,
  waitUntilLive,
} from "./support";

test.describe("with no scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the exported HTML has the start screen and a preview", async ({ page }) => {
    await page.goto("/");
    await expect(page.getByText("From low to high")).toBeVisible();
    await expect(page.getByText("Da menor para a maior")).toBeAttached();
    await expect(page.locator("noscript p:visible")).toHaveCount(2);
    expect(await page.locator("noscript").innerText()).toMatch(
      /needs JavaScript.+precisa de JavaScript/s,
    );
    await page.goto("/lab/");
    await expect(page.locator("head [property='og:url']")).toHaveAttribute("content", "/lab/");
    const preview = await page.locator("[property='og:image']").getAttribute("content");
    expect(existsSync(join(SITE, preview))).toBe(true);
  });
});

test("only a browser that is too old gets the warning, in both languages", async ({
  page,
  problems,
}) => {
  await visit(page);
  await expect(page.getByText("too old")).toBeHidden();
  await page.addInitScript(() => delete Array.prototype.toReversed);
  // The lab calls toReversed in its first render, so it also crashes.
  for (const path of ["/?seed=36&step=3", "/lab/"]) {
    await page.goto(path, { waitUntil: "networkidle" });
    await expect(page.getByText("too old for Guerra")).toBeVisible();
    await expect(page.getByText("antigo demais")).toBeVisible();
    await expect(page.locator("main:visible")).toHaveCount(0);
  }
  expect(problems.splice(0).filter((problem) => !problem.includes("toReversed"))).toEqual([]);
});

test("/favicon.ico is a valid image", async ({ page }) => {
  await visit(page);
  const width = await page.evaluate(async () => {
    const icon = Object.assign(new Image(), { src: "/favicon.ico" });
    await icon.decode();
    return icon.naturalWidth;
  });
  expect(width).toBe(48);
});

test("suits in a sentence come from the page's own font, so none is an emoji", async ({
  page,
  context,
}) => {
  await visit(page, "/?a=KS,2C&b=QH,3C&step=1");
  await expect(page.locator("li", { hasText: "K♠" })).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  const devtools = await context.newCDPSession(page);
  await devtools.send("DOM.enable");
  await devtools.send("CSS.enable");
  await page.locator("li", { hasText: "K♠" }).evaluate((line) => {
    line.id = "line";
  });
  const { root } = await devtools.send("DOM.getDocument");
  const { nodeId } = await devtools.send("DOM.querySelector", {
    nodeId: root.nodeId,
    selector: "#line",
  });
  const { fonts } = await devtools.send("CSS.getPlatformFontsForNode", { nodeId });
  expect(fonts).toContainEqual(
    expect.objectContaining({ familyName: "Suits", isCustomFont: true, glyphCount: 2 }),
  );
});

test("on a simulated iPhone, interrupted sound resumes, and Share warns that saves expire", async ({
  page,
}) => {
  await setPreferences(page, { sound: true });
  await page.addInitScript(() => {
    navigator.standalone = false;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.sound = this;
      }
    };
  });
  await visit(page, "/?seed=36");
  await press(page, "Space");
  await page.waitForFunction(() => window.sound?.state === "running");
  await waitForAnimations(page);
  await page.evaluate(() => window.sound.suspend());
  await press(page, "Space");
  await page.waitForFunction(() => window.sound.state === "running");
  await chooseFromMenu(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("seven days");
});

test("both builds include the licence of every package that they bundle", () => {
  for (const [folder, names] of [
    [
      SITE,
      [
        "next",
        "react-dom-builtin",
        "core-js",
        "serwist",
        "valibot",
        "@fontsource-variable/fraunces",
        "@letele/playing-cards",
      ],
    ],
    [dirname(GUERRA), ["ink", "react", "commander", "valibot", "yoga-layout"]],
  ]) {
    const notices = readFileSync(join(folder, "NOTICES.txt"), "utf8").split(/^-{80}\n\n/m);
    expect(notices.map((text) => /\S+/.exec(text)[0])).toEqual(expect.arrayContaining(names));
    for (const text of notices) expect(text).toMatch(/copyright/i);
  }
});

/** Builds the site into a folder, with extra environment variables and an optional source edit. */
function buildCopy(folder, variables, edit = () => {}) {
  // Next builds in place, so the app is copied to where its packages still resolve.
  const app = dirname(SITE);
  const root = join(app, `../../packages/tools/temp/web-${process.pid}`);
  const copy = join(root, "apps/web");
  cpSync(join(app, "../../docs"), join(root, "docs"), { recursive: true });
  for (const part of ["src", "public", "artwork", "scripts", "next.config.js", "package.json"])
    cpSync(join(app, part), join(copy, part), { recursive: true });
  symlinkSync(join(app, "node_modules"), join(copy, "node_modules"), "junction");
  edit(join(copy, "src"));
  const env = { ...process.env, ...variables, NEXT_TELEMETRY_DISABLED: "1" };
  for (const args of [["node_modules/next/dist/bin/next", "build"], ["scripts/offline.js"]])
    execFileSync(process.execPath, args, { cwd: copy, env });
  cpSync(join(copy, "out"), folder, { recursive: true });
  rmSync(root, { recursive: true });
}

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });
  const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test("it can be installed, and works offline", async ({ page, context }) => {
    const { url, server } = await serve();
    await visit(page, url);
    await isControlled(page);
    const { installabilityErrors } = await (await context.newCDPSession(page)).send(
      "Page.getInstallabilityErrors",
    );
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    server.close().closeAllConnections();

    await visit(page, `${url}/learn/`);
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Learn stacks");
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

  for (const [status, type, retires] of [
    [404, "text/plain", true],
    [200, "text/html", true],
    [503, "text/html", false],
  ]) {
    test(`it ${retires ? "unregisters" : "stays"} when sw.js answers ${status}, and saved games remain`, async ({
      page,
    }) => {
      const { url, server } = await serve();
      await visit(page, `${url}/?seed=36`);
      await press(page, "Space");
      await isControlled(page);
      server.removeAllListeners("request").on("request", ({ url: path }, response) => {
        response.writeHead(
          ...(path === "/"
            ? [200, { "content-type": "text/html" }]
            : [status, { "content-type": type }]),
        );
        response.end('<link rel="icon" href="data:,"><h1>Another project</h1>');
      });
      const asked = new Promise((resolve) =>
        server.on("request", ({ url: path }) => path === "/sw.js" && resolve()),
      );
      await page.goto(url, { waitUntil: "commit" });
      await asked;
      await expect(page.locator("h1:visible")).toHaveText(retires ? "Another project" : "Guerra");
      expect(await page.evaluate(async () => (await caches.keys()).length)).toBe(retires ? 0 : 1);
      expect(await page.evaluate(() => Object.values(localStorage).join())).toContain('"seed": 36');
      server.close().closeAllConnections();
    });
  }

  test("a new release waits for Reload, and the open pages work until then", async ({
    page,
    context,
  }) => {
    const site = scratchFolder();
    cpSync(SITE, site, { recursive: true });
    const { url, server } = await serve(site);
    await visit(page, url);
    await isControlled(page);

    rmSync(site, { recursive: true });
    // Change both the game screen's script and one that the page has not loaded yet.
    const marks = { "game/GameScreen.tsx": "<main", "game/study/Timeline.tsx": "<input" };
    buildCopy(site, {}, (source) => {
      for (const [file, tag] of Object.entries(marks)) {
        const text = readFileSync(join(source, file), "utf8");
        writeFileSync(join(source, file), text.replace(tag, `${tag} data-release="2"`));
      }
    });
    const otherTab = await context.newPage();
    for (const tab of [page, otherTab]) {
      await visit(tab, url);
      await expect(notice(tab)).toContainText("A new version");
    }
    await page.getByRole("button", { name: "Quick game" }).click();
    await press(page, "Space");
    await button(page, "Study").click();
    await expect(page.getByRole("slider")).toHaveValue("1");
    await expect(page.locator("[data-release]")).toHaveCount(0);

    await button(page, "Reload").click();
    await expect(page.locator("[data-release]")).toHaveCount(2);
    await expect(page.getByRole("slider")).toHaveValue("1");
    for (const tab of [page, otherTab]) await expect(notice(tab)).toHaveCount(0);
    server.close();
  });

  test("it works under a sub-path", async ({ page }) => {
    const root = scratchFolder();
    buildCopy(join(root, "games/guerra"), { BASE_PATH: "games/guerra/" });

    const { url, server } = await serve(root);
    await visit(page, `${url}/games/guerra/`);
    await isControlled(page);
    await page.getByRole("link", { name: "Learn" }).click();
    await page.getByRole("article").getByRole("link", { name: "Lab" }).first().click();
    await page.waitForURL("**/lab/**");
    await waitUntilLive(page);
    await page.getByLabel("Games").fill("50");
    await button(page, "Simulate").click();
    await page.getByRole("link", { name: "open deal 36" }).click();
    await press(page, "Space");
    await expect(title(page)).toBeVisible();
    expect(page.url()).toBe(`${url}/games/guerra/?rules=guerra&seed=36&lang=en`);
    server.close();
  });
});
