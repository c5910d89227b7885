import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { removeScratchFolders, scratchFolder } from "@guerra/tools/paths";
import { Terminal } from "@guerra/tools/terminal";
import { afterEach, expect } from "vitest";

const terminals = [];

afterEach(async () => {
  await Promise.all(terminals.splice(0).map((terminal) => terminal.kill()));
  removeScratchFolders();
});

export const words = (line) => line.split(" ").filter(Boolean);

export async function open(line, expected = "GUERRA", options = {}) {
  const terminal = new Terminal(Array.isArray(line) ? line : words(line), options);
  terminals.push(terminal);
  await terminal.waitFor(expected);
  return terminal;
}

export function fileWith(contents, name = "file") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, contents);
  return path;
}

export function expectRefusal({ status, stdout, stderr }, cause) {
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^guerra: \P{Cc}+\n$/u);
  expect(stderr).toContain(cause);
}
