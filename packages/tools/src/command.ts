import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { GUERRA, scratchFolder } from "./paths.ts";

export type Environment = Record<string, string | undefined>;

/**
 * An environment with English, UTF-8 and an empty state folder, whatever the machine's settings.
 */
export function cleanEnvironment(changes: Environment = {}): Record<string, string> {
  const own = {
    LC_ALL: "en_US.UTF-8",
    TERM: "xterm-256color",
    NO_COLOR: undefined,
    FORCE_COLOR: undefined,
  };
  const all = {
    ...process.env,
    ...own,
    XDG_STATE_HOME: changes.XDG_STATE_HOME ?? scratchFolder(),
    ...changes,
  };
  return Object.fromEntries(
    Object.entries(all).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}

/** Runs the built command through pipes. */
export function guerra(args: readonly string[], env?: Environment): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [GUERRA, ...args], {
    env: cleanEnvironment(env),
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
}

/** The events that `guerra ... --json` prints. */
export function eventsOf(args: readonly string[], env?: Environment): unknown[] {
  return guerra([...args, "--json"], env)
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
