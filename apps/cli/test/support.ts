import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { GUERRA, removeScratchFolders, scratchFolder } from "@guerra/tools/paths";
import { Terminal } from "@guerra/tools/terminal";
import { afterEach, expect } from "vitest";

const terminals = [];

afterEach(async () => {
  await Promise.all(terminals.splice(0).map((terminal) => terminal.kill()));
  removeScratchFolders();
});

export const FIXTURE = fileURLToPath(
  new URL("../../../packages/core/test/fixtures/v1/save.json", import.meta.url),
);
export const SAVE = readFileSync(FIXTURE, "utf8");

/**
 * Some tests skip Windows. It has no bash, signals, devices or file modes, it cannot replace an
 * open file, and its pseudo-terminal rewrites the bytes that a program prints.
 */
export const IS_WINDOWS = process.platform === "win32";

export const TWO_PEOPLE = "--name-a Ana --name-b Bia";

/** Puts Ctrl-Space, which does nothing, between keys. Two letters at once are a pasted word. */
export const apart = (keys) => [...keys].join("\0");

export const words = (line) => line.split(" ").filter(Boolean);

export async function open(line, expected = "GUERRA", options = {}) {
  const terminal = new Terminal(Array.isArray(line) ? line : words(line), options);
  terminals.push(terminal);
  await terminal.waitFor(expected);
  return terminal;
}

/** Starts bash in an empty folder, with the built `guerra` on its PATH and READY> as its prompt. */
export async function openShell() {
  const folder = scratchFolder();
  const script = `#!/bin/sh\nexec "${process.execPath}" "${GUERRA}" "$@"\n`;
  const PATH = `${dirname(fileWith(script, "guerra", 0o755))}:${process.env.PATH}`;
  const terminal = await open(["--norc", "--noprofile"], "READY>", {
    program: "bash",
    env: { PATH, PS1: "READY> ", HISTFILE: "" },
  });
  await terminal.press(`cd "${folder}"; echo $((6 * 7))\r`, "42\nREADY>");
  return { terminal, folder };
}

export function fileWith(contents, name = "file", mode = 0o644) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, contents, { mode });
  return path;
}

/** Copies the built command, gives it a worker that exits at once, and returns its folder. */
export function copyWithBrokenWorker() {
  const copy = scratchFolder();
  cpSync(dirname(GUERRA), copy, { recursive: true });
  writeFileSync(join(copy, "package.json"), '{ "type": "module" }');
  writeFileSync(join(copy, "worker.js"), "process.exit(3);");
  return copy;
}

export function expectUsageError({ status, stdout, stderr }, cause) {
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^guerra: \P{Cc}+\n$/u);
  expect(stderr).toContain(cause);
}
