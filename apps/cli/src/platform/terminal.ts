import { writeSync } from "node:fs";
import { constants } from "node:os";

// 1049 is the alternate screen, 25 the cursor, and 2004 has the terminal mark what is pasted.
const ENTER = "\x1B[?1049h\x1B[?25l\x1B[?2004h\x1B[H";
const LEAVE = "\x1B[0m\x1B[?2004l\x1B[?1049l\x1B[?25h";
export const CLEAR = "\x1B[2J\x1B[H";

/** Switches to the alternate screen and raw keys, and switches back however the process ends. */
export function takeOverTerminal(): { suspend(): void } {
  function enter(): void {
    process.stdin.setRawMode(true);
    process.stdout.write(ENTER);
  }
  function leave(): void {
    try {
      writeSync(process.stdout.fd, LEAVE);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal has hung up, so there is nothing left to restore.
    }
  }

  enter();
  process.on("exit", leave);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  return {
    /** Ctrl-Z: returns once the shell brings the game back. */
    suspend() {
      if (process.platform === "win32") return;
      leave();
      process.kill(0, "SIGTSTP");
      enter();
    },
  };
}
