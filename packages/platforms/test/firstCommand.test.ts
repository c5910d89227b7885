// Runs the README's commands in a fresh copy, on the oldest supported Nodes and their own npm.
import { spawnSync } from "node:child_process";
import { copyOfProject, shellInTerminal, USER_ENVIRONMENT } from "@guerra/tools/cleanInstall";
import { guerra } from "@guerra/tools/command";
import { removeScratchFolders } from "@guerra/tools/paths";
import { KEY } from "@guerra/tools/terminal";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { installed } from "./programs.ts";

afterAll(removeScratchFolders);

const GAME = "--seed 36 --json";

describe.each(["20.0", "20.9", "22.11"])("on Node %s", (version) => {
  const env = {
    ...USER_ENVIRONMENT,
    PATH: `${installed(`node-${version}/bin`)}:/usr/bin:/bin`,
  };
  let copy = "";
  const type = (line, options) =>
    spawnSync(line, { shell: true, encoding: "utf8", cwd: copy, env, ...options });

  beforeAll(() => {
    copy = copyOfProject();
    expect(type("node --version").stdout).toContain(`v${version}.`);
  });

  test("the first npm start reports its install and build, and passes stdin to the game", () => {
    const input = guerra(["--seed", "36", "--plain"]).stdout;
    const { status, stdout, stderr } = type("npm start --silent -- check -", { input });
    expect(stderr).toMatch(/^Installing .+\nBuilding the terminal game.+\n$/);
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(/^POSSIBLE/) });
  });

  test("the second npm start neither installs nor builds", () => {
    expect(type(`npm start --silent -- ${GAME}`)).toMatchObject({
      stdout: guerra(GAME.split(" ")).stdout,
      stderr: "",
    });
  });

  test("a flag typed before -- is an error, instead of being ignored", () => {
    expect(type("npm start --seed 36")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Flags go after --, as in: npm start -- --seed"),
    });
  });

  test("npm test says in one line which Node it needs", () => {
    expect(type("npm test --silent")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(
        /^This command needs Node 20\.19\+ or 22\.13\+ or 24\.0\+, and you have [^\n]+\n$/,
      ),
    });
  });

  if (version === "20.0") {
    test("npm run web says which Node it needs, in the system's language", () => {
      const { stderr } = type("npm run web --silent", { env: { ...env, LC_ALL: "pt_BR.UTF-8" } });
      expect(stderr).toMatch(
        /^Este comando precisa do Node 20\.9\+, e você tem o v20\.0\.0\.[^\n]+\n$/,
      );
    });
  } else {
    test("npm run web serves the site, and the terminal game still plays", async () => {
      const terminal = shellInTerminal("npm run web", copy, env);
      onTestFinished(() => terminal.kill("SIGHUP"));
      await expect.poll(() => terminal.screen, { timeout: 500_000 }).toMatch(/Guerra is at|failed/);
      const [url] = /http:\S+/.exec(terminal.screen);
      expect(await (await fetch(`${url}lab/`)).text()).toContain("Simulate");
      terminal.type(KEY.ctrlC);
      await terminal.exited;
      expect(type(`npm start --silent -- ${GAME}`)).toMatchObject({ status: 0, stderr: "" });
    });
  }
});
