// Runs the README's commands in one fresh copy of the project. Each test depends on the one before.
import { exec, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { copyOfProject, shellInTerminal, USER_ENVIRONMENT } from "../src/cleanInstall.ts";
import { guerra } from "../src/command.ts";
import { removeScratchFolders, scratchFolder } from "../src/paths.ts";
import { KEY } from "../src/terminal.ts";

let copy = "";
beforeAll(() => {
  copy = copyOfProject();
});
afterAll(removeScratchFolders);

function type(line, { env = {}, input = "" } = {}) {
  return new Promise((resolve) => {
    const options = { cwd: copy, env: { ...USER_ENVIRONMENT, ...env } };
    exec(line, options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ).stdin.end(input);
  });
}

function typeInTerminal(line, folder) {
  const terminal = shellInTerminal(line, join(copy, folder));
  onTestFinished(() => terminal.kill("SIGHUP"));
  return terminal;
}

/** Starts `npm run web`, and resolves with its URL and what it printed to stderr before serving. */
async function serve(env) {
  const server = spawn("npm", ["run", "web", "--silent"], {
    cwd: copy,
    env: { ...USER_ENVIRONMENT, ...env },
    detached: true,
  });
  let said = "";
  server.stderr.on("data", (text) => (said += text));
  const url = await new Promise((resolve, reject) => {
    server.stdout.on("data", (text) => /http:\S+/.test(text) && resolve(/http:\S+/.exec(text)[0]));
    server.on("exit", () => reject(new Error(said)));
  });
  onTestFinished(() => process.kill(-server.pid));
  return { url, said };
}

const read = async (url) => (await fetch(url)).text();

test("the install uses npm's registry mirror, and shows why it failed", async () => {
  const registry = (await type("npm config get registry")).stdout.trim();
  const asked = [];
  const mirror = createServer((request, response) => {
    asked.push(request.url);
    // This mirror has only pnpm itself, which npx requests first.
    if (request.url === "/pnpm") response.writeHead(302, { location: `${registry}pnpm` }).end();
    else response.writeHead(404).end();
  }).listen(0, "127.0.0.1");
  await once(mirror, "listening");
  onTestFinished(() => mirror.close());
  const env = {
    npm_config_registry: `http://127.0.0.1:${mirror.address().port}/`,
    pnpm_config_store_dir: scratchFolder(),
  };
  const { status, stderr } = await type("npm start --silent", { env });
  expect(status).toBe(1);
  expect(stderr).toMatch(/404.+failed with status/s);
  expect(asked).toContainEqual(expect.stringMatching(/\.tgz$/));
});

test("the first npm start reports its install and build, and passes stdin to the game", async () => {
  const input = guerra(["--seed", "36", "--plain"]).stdout;
  const env = { npm_config_omit: "optional", npm_config_cache: scratchFolder() };
  expect(await type("npm start --silent -- check -", { input, env })).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^POSSIBLE/),
    stderr: expect.stringMatching(/^Installing .+\nBuilding the terminal game.+\n$/),
  });
});

test("the second npm start neither installs nor builds, and neither has installed Next", async () => {
  expect(existsSync(join(copy, "apps/web/node_modules/next"))).toBe(false);
  expect(await type("npm start --silent -- --seed 36 --json")).toEqual({
    status: 0,
    stdout: guerra(["--seed", "36", "--json"]).stdout,
    stderr: "",
  });
});

test.each(["--seed 36", "--lang pt-BR"])("npm start %s does not ignore the flag", async (flags) => {
  // From version 12, npm rejects --seed itself. It still keeps --lang.
  const isStrict =
    Number.parseInt((await type("npm --version")).stdout, 10) >= 12 && /seed/.test(flags);
  const advice = isStrict ? "--seed" : "Flags go after --, as in: npm start -- --seed 36";
  expect(await type(`npm start ${flags}`)).toMatchObject({
    status: isStrict ? 1 : 2,
    stderr: expect.stringContaining(advice),
  });
});

test("npm start in a subfolder finds files there, and prints a resume command that works", async () => {
  writeFileSync(join(copy, "docs/my.txt"), "A: 6C 4H\nB: 3D 5S 2C");
  const terminal = typeInTerminal("DEV=true npm start -- --deal my.txt", "docs");
  await terminal.waitFor("GUERRA");
  await terminal.press(`${KEY.enter} `, "Battle 1");
  terminal.type("q");
  expect(await terminal.exited).toBe(0);
  const [, hint] = /To continue: (npm start -- resume .+)/.exec(terminal.screen);
  await typeInTerminal(hint, "docs").waitFor("Battle 1");
});

test("npm run web builds once, honours BASE_PATH, and rebuilds the same source identically", async () => {
  const env = { BASE_PATH: "/games/guerra", NODE_ENV: "development" };
  const first = await serve(env);
  expect(first.said).toMatch(/^Installing .+\nBuilding the site/);
  expect(first.url).toMatch(/\/games\/guerra\/$/);
  const [, script] = /<script src="([^"]+)"/.exec(await read(first.url));
  expect((await fetch(new URL(script, first.url))).status).toBe(200);
  const worker = await read(`${first.url}sw.js`);

  expect((await serve(env)).said).toBe("");

  utimesSync(join(copy, "apps/web/src/app/page.tsx"), 0, 0);
  const rebuilt = await serve(env);
  expect(rebuilt.said).toMatch(/^Building the site/);
  expect(await read(`${rebuilt.url}sw.js`)).toBe(worker);
});

test("a changed source file is rebuilt, and a broken one is reported until it is fixed", async () => {
  const path = join(copy, "packages/core/src/text/en/game.ts");
  const source = readFileSync(path, "utf8");
  writeFileSync(path, `${source}\nexport const broken = ;`);
  for (const _ of ["first", "again"])
    expect(await type("npm start -- rules")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/game\.ts.+failed with status/s),
    });
  writeFileSync(path, source.replace("From low to high", "From least to most"));
  expect((await type("npm start -- rules")).stdout).toContain("From least to most");
});

test("after a pull and a start, the development tools still run", async () => {
  utimesSync(join(copy, "pnpm-lock.yaml"), 0, 0);
  expect((await type("npm start --silent -- rules")).stderr).toMatch(/^Installing/);
  expect(existsSync(join(copy, "apps/web/node_modules/next"))).toBe(true);
  expect((await type("npm run docs")).stdout).toContain("2 successful");
});

test("npm install, typed out of habit, does no harm", async () => {
  expect((await type("npm install")).status).toBe(0);
  expect((await type("npm start -- rules")).status).toBe(0);
});
