import { closeSync } from "node:fs";
import { constants } from "node:os";
import { isatty } from "node:tty";

const TERMINALS = [0, 1, 2].filter(isatty);

/** Ends with the status that a shell gives a command which this signal has killed. */
export function exitFor(signal: NodeJS.Signals): never {
  process.exit(128 + constants.signals[signal]);
}

/** Whether this error only says that the window has been closed. */
export function isHangUp(error: unknown): boolean {
  return (error as NodeJS.ErrnoException)?.code === "EIO" && deadTerminals().length > 0;
}

/** As it exits, Node resets each terminal that it began with, and aborts if one has hung up. */
export function closeDeadTerminalsOnExit(): void {
  process.on("exit", () => {
    for (const descriptor of deadTerminals()) closeSync(descriptor);
  });
}

/** Does the work with these signals doing what they do by default. */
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
