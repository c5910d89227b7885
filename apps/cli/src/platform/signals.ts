import { closeSync } from "node:fs";
import { constants } from "node:os";
import { isatty } from "node:tty";

const TERMINALS = [0, 1, 2].filter(isatty);

/** Exits with the status that a shell reports for a process killed by this signal. */
export function exitFor(signal: NodeJS.Signals): never {
  process.exit(128 + constants.signals[signal]);
}

/** Whether this error only means that the terminal window was closed. */
export function isHangUp(error: unknown): boolean {
  return (error as NodeJS.ErrnoException)?.code === "EIO" && deadTerminals().length > 0;
}

/**
 * Node resets its terminals on exit, and aborts if one has hung up. Closing it first avoids that.
 */
export function closeDeadTerminalsOnExit(): void {
  process.on("exit", () => {
    for (const descriptor of deadTerminals()) closeSync(descriptor);
  });
}

/** Runs `work` with the default handling of these signals, then restores their listeners. */
export function withoutListeners(signals: readonly NodeJS.Signals[], work: () => void): void {
  const removed = signals.map((signal) => ({ signal, listeners: process.listeners(signal) }));
  for (const signal of signals) process.removeAllListeners(signal);
  work();
  for (const { signal, listeners } of removed)
    for (const listener of listeners) process.on(signal, listener);
}

function deadTerminals(): number[] {
  return TERMINALS.filter((descriptor) => !isatty(descriptor));
}
