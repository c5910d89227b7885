// Runs the built command on Node for Windows, under wine. The full-screen game is not tested,
// because wine garbles it.
import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Match, readSave, writeSave } from "@guerra/core";
import { cleanEnvironment, guerra } from "@guerra/tools/command";
import { GUERRA, removeScratchFolders, scratchFolder } from "@guerra/tools/paths";
import { afterAll, beforeAll, expect, test } from "vitest";
import { installed } from "./programs.ts";

const WINEPREFIX = scratchFolder();
const env = cleanEnvironment({
  WINEPREFIX,
  WINEDEBUG: "-all",
  // Wine would offer to download .NET and a browser engine.
  WINEDLLOVERRIDES: "mscoree,mshtml=",
  LC_ALL: "C.UTF-8",
  NODE_EXTRA_CA_CERTS: undefined,
});
const folder = scratchFolder();
const words = (line) => line.split(" ");

beforeAll(() => {
  for (const command of ["wineboot -i", "winecfg -v win10"])
    execFileSync("wine", words(command), { env, stdio: "ignore" });
});

afterAll(() => {
  // WINEPREFIX limits this to the server that these tests started.
  for (const flag of ["--kill", "--wait"]) spawnSync("wineserver", [flag], { env });
  removeScratchFolders();
});

/** Runs Node for Windows. Input and output use files, because it cannot use Unix pipes on wine. */
function windowsNode(args, input = "/dev/null") {
  const outputs = ["stdout", "stderr"].map((name) => join(scratchFolder(), name));
  const stdio = [openSync(input, "r"), ...outputs.map((path) => openSync(path, "w"))];
  const { status } = spawnSync("wine", [installed("node-windows/node.exe"), ...args], {
    cwd: folder,
    env,
    stdio,
  });
  for (const file of stdio) closeSync(file);
  const [stdout, stderr] = outputs.map((path) => readFileSync(path, "utf8"));
  return { status, stdout, stderr };
}

const onWindows = (args, input) => windowsNode([`Z:${GUERRA}`, ...args], input);

test("Node reports that it runs on Windows", () => {
  expect(windowsNode(["-p", "process.platform"]).stdout).toBe("win32\n");
});

test.each([
  "--seed 36 --json",
  "--rules batalha --seed 673 --plain --lang pt-BR --name-a João",
  "simulate --games 3000 --workers 2",
  "simulate --games 300 --separator semicolon",
])("guerra %s prints what it does on Linux", (line) => {
  expect(onWindows(words(line))).toEqual({
    status: 0,
    stdout: guerra(words(line)).stdout,
    stderr: "",
  });
});

test("check reads what PowerShell's > writes, from a file and from stdin", () => {
  const game = guerra(words("--seed 36 --plain")).stdout.replaceAll("\n", "\r\n");
  const path = join(folder, "meu jogo.txt");
  writeFileSync(path, `\uFEFF${game}`, "utf16le");
  for (const run of [onWindows(["check", ".\\meu jogo.txt"]), onWindows(["check", "-"], path)])
    expect(run).toMatchObject({ status: 0, stdout: expect.stringMatching(/^POSSIBLE/) });
});

test("a game is saved, and a save is resumed and overwritten", () => {
  const saved = (name) => readSave(readFileSync(join(folder, name))).replay;
  const whole = onWindows(["--seed", "36", "--json", "--save", "saves\\Conceição.json"]);
  expect(saved("saves/Conceição.json").setup.seed).toBe(36);

  const match = new Match({ seed: 36 });
  match.advance();
  writeFileSync(join(folder, "saves/begun.json"), writeSave(match.toSaved()));
  expect(onWindows(words("resume saves\\begun.json --json"))).toEqual(whole);
  expect(onWindows(words("--seed 36 --json --save saves\\begun.json")).status).toBe(0);
  expect(saved("saves/begun.json")).toEqual(saved("saves/Conceição.json"));
  expect(readdirSync(join(folder, "saves")).toSorted()).toEqual(["Conceição.json", "begun.json"]);
});

test("a save waits for a file that another program has open for a moment", () => {
  onWindows(words("--seed 1 --json --save held.json"));
  // Hold the file open so that the first rename fails, then close it so that the retry succeeds.
  const holder = `const fs = require("fs"), rename = fs.renameSync;
    let held = fs.openSync("held.json", "r");
    fs.renameSync = (...names) => {
      try { rename(...names); } catch (error) { console.error(error.code); fs.closeSync(held); throw error; }
    };`;
  writeFileSync(join(folder, "holder.cjs"), holder);
  const run = windowsNode([
    "-r",
    "./holder.cjs",
    `Z:${GUERRA}`,
    ...words("--seed 2 --json --save held.json"),
  ]);
  expect(run).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(
      /^EPERM\nguerra: The game that was in held.json is kept[^\n]+\n$/,
    ),
  });
  expect(readSave(readFileSync(join(folder, "held.json"))).replay.setup.seed).toBe(2);
});
