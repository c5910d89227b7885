import { execSync } from "node:child_process";
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { cleanEnvironment } from "./command.ts";
import { ROOT, scratchFolder } from "./paths.ts";
import { Terminal } from "./terminal.ts";

/**
 * The environment of a new user's shell, without the variables that npm and pnpm give to scripts.
 */
export const USER_ENVIRONMENT: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(cleanEnvironment()).filter(
      ([name]) => !/^(npm_|pnpm_|INIT_CWD|NODE_PATH)/.test(name) || /registry/.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
};

/** Runs a command line in a new user's environment, and returns its output. */
export function shell(command: string, cwd: string): string {
  return execSync(command, { cwd, env: USER_ENVIRONMENT, encoding: "utf8", stdio: "pipe" });
}

/** Starts a command line in a pseudo-terminal, with no variables but those in `env`. */
export function shellInTerminal(
  command: string,
  cwd: string,
  env: NodeJS.ProcessEnv = USER_ENVIRONMENT,
): Terminal {
  const unset = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
  return new Terminal(["-c", `cd "${cwd}" && ${command}`], {
    program: "/bin/sh",
    env: { ...unset, ...env },
  });
}

/** Copies the working tree to a scratch folder, so that uncommitted changes are tested too. */
export function copyOfProject(): string {
  const copy = join(scratchFolder(), "my games");
  const files = shell("git ls-files -z --cached --others --exclude-standard", ROOT).split("\0");
  for (const file of files.filter((name) => name && existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), join(copy, file));
  return copy;
}

export function emptyProject(): string {
  const folder = scratchFolder();
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  return folder;
}

/** Packs one of the workspace's packages, and returns the tarball's path in quotes. */
export function pack(path: string): string {
  const folder = scratchFolder();
  return `"${join(folder, shell(`npm pack --silent "${join(ROOT, path)}"`, folder).trim())}"`;
}
