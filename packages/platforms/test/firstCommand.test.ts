// The README's commands in a fresh copy, on the earliest Nodes, each with the npm that it came with.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { guerra } from "@guerra/tools/command";
import { removeScratchFolders } from "@guerra/tools/paths";
import { copyOfProject, STRANGERS_ENVIRONMENT, shell } from "@guerra/tools/stranger";
import { KEY, Terminal } from "@guerra/tools/terminal";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { installed } from "./programs.ts";

afterAll(removeScratchFolders);

const GAME = "--seed 36 --json";

test("on this Node, playing takes nothing away from someone who works on the code", () => {
  const copy = copyOfProject();
  shell("npm run docs", copy);
  // As after a pull, which makes the next command install again.
  utimesSync(join(copy, "pnpm-lock.yaml"), 0, 0);
  expect(shell("npm start -- rules", copy)).toContain("From low to high");
  expect(readdirSync(join(copy, "node_modules/.bin"))).toContain("biome");
  expect(shell("npm run docs", copy)).toContain("2 successful");
});

describe.each(["20.0", "20.9", "22.11"])("on Node %s", (version) => {
  const env = {
    ...STRANGERS_ENVIRONMENT,
    PATH: `${installed(`node-${version}/bin`)}:/usr/bin:/bin`,
  };
  let copy = "";
  const type = (line, { folder = "", ...options } = {}) =>
    spawnSync(line, { shell: true, encoding: "utf8", cwd: join(copy, folder), env, ...options });

  function inTerminal(line, folder = "") {
    const unset = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
    const script = `cd "${join(copy, folder)}" && ${line}`;
    const terminal = new Terminal(["-c", script], {
      program: "/bin/sh",
      env: { ...unset, ...env },
    });
    onTestFinished(() => terminal.kill("SIGHUP"));
    return terminal;
  }

  beforeAll(() => {
    copy = copyOfProject();
    expect(type("node --version").stdout).toContain(`v${version}.`);
  });

  test("npm start installs only the terminal's packages, says so, and leaves a pipe to the game", () => {
    const input = guerra(["--seed", "36", "--plain"]).stdout;
    const { status, stdout, stderr } = type("npm start --silent -- check -", { input });
    expect(stderr).toMatch(/^Installing .+\nBuilding the terminal game.+\n$/);
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(/^POSSIBLE/) });
    const packages = readdirSync(join(copy, "node_modules/.pnpm"));
    expect(
      packages.filter((name) => /turbo|next|playwright|vite|biome|typedoc/.test(name)),
    ).toEqual([]);
  });

  test("the next start does nothing but play", () => {
    expect(type(`npm start --silent -- ${GAME}`)).toMatchObject({
      stdout: guerra(GAME.split(" ")).stdout,
      stderr: "",
    });
  });

  test("npm install, typed out of habit, does no harm", () => {
    expect(type("npm install").status).toBe(0);
    expect(type(`npm start --silent -- ${GAME}`).status).toBe(0);
  });

  test("a flag that npm took for itself is named, and not played without", () => {
    for (const flags of ["--seed 36", "--face-down=2"])
      expect(type(`npm start ${flags}`)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/flags after --, as in: npm start -- --(seed|face-down)/),
      });
  });

  test("from a subfolder it finds a file there, and its hint can be typed", async () => {
    writeFileSync(join(copy, "docs/my.txt"), "A: 6C 4H\nB: 3D 5S 2C");
    const terminal = inTerminal("npm start -- --deal my.txt", "docs");
    await terminal.waitFor("GUERRA");
    await terminal.press(`${KEY.enter} `, "Battle 1");
    terminal.type("q");
    expect(await terminal.exited).toBe(0);
    const [, hint] = /To continue: (npm start -- resume .+)/.exec(terminal.screen);
    await inTerminal(hint, "docs").waitFor("Battle 1");
  });

  test("a changed source is built, and a broken one is named until it is mended", () => {
    const path = join(copy, "packages/core/src/text/en/game.ts");
    const source = readFileSync(path, "utf8");
    writeFileSync(path, `${source}\nexport const broken: number = "";`);
    for (const _ of ["first", "again"])
      expect(type("npm start -- rules")).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/game\.ts.+The build failed/s),
      });
    writeFileSync(path, source.replace("From low to high", "From least to most"));
    expect(type("npm start -- rules").stdout).toContain("From least to most");
  });

  test("npm test says in one line which Node it needs", () => {
    expect(type("npm test --silent")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(
        /^npm test needs Node 20\.19\+ or 22\.13\+ or 24\.0\+, and this is [^\n]+\n$/,
      ),
    });
  });

  if (version === "20.0") {
    test("so does npm run web, in the system's language", () => {
      const { stderr } = type("npm run web --silent", { env: { ...env, LC_ALL: "pt_BR.UTF-8" } });
      expect(stderr).toMatch(
        /^npm run web precisa do Node 20\.9\+, e este é o 20\.0\.0\.[^\n]+\n$/,
      );
    });
  } else {
    test("npm run web serves the site without turbo, and the terminal game still plays", async () => {
      const terminal = inTerminal("npm run web");
      await expect.poll(() => terminal.screen, { timeout: 500_000 }).toMatch(/Guerra is at|failed/);
      const [url] = /http:\S+/.exec(terminal.screen);
      expect(await (await fetch(`${url}/lab/`)).text()).toContain("Simulate");
      terminal.type(KEY.ctrlC);
      await terminal.exited;
      expect(existsSync(join(copy, "node_modules/turbo"))).toBe(false);
      expect(type(`npm start --silent -- ${GAME}`)).toMatchObject({ status: 0, stderr: "" });
    });
  }
});
