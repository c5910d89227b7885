import { writeSync } from "node:fs";
import { exitFor, withoutListeners } from "./signals.js";

// Terminal modes: 1049 is the alternate screen, 25 the cursor, 7 line wrap, 2004 bracketed paste.
const ENTER = "\x1B[?1049h\x1B[?25l\x1B[?7l\x1B[?2004h";
const LEAVE = "\x1B[0m\x1B[?2004l\x1B[?7h\x1B[?1049l\x1B[?25h";
// Mode 2026 (synchronized output) makes the terminal wait for a whole frame before showing it.
const BEGIN_FRAME = "\x1B[?2026h\x1B[H";
const END_FRAME = "\x1B[?2026l";
const CLEAR_REST_OF_ROW = "\x1B[K";
const CLEAR_BELOW = "\x1B[J";

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const HAS_JOB_CONTROL = process.platform !== "win32";

/** Gives a pending save, and any signal already sent, time to be handled before suspending. */
const BEFORE_STOPPING_MS = 20;

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Turns on the alternate screen and raw mode, and restores both on exit or suspension. */
export class FullScreen {
  readonly #onResize: () => void;
  #isEntered = false;
  #isDrawDue = false;
  #frame = "";
  #stopping: NodeJS.Timeout | undefined;

  constructor(onResize: () => void) {
    this.#onResize = onResize;
    this.#enter();
    process.on("exit", () => this.#leave());
    for (const signal of ENDING_SIGNALS) process.on(signal, () => exitFor(signal));
    // In raw mode, input ends only when the window is closed.
    process.stdin.on("end", () => exitFor("SIGHUP"));
    process.stdout.on("resize", () => this.#redraw());
    if (!HAS_JOB_CONTROL) return;
    process.on("SIGTSTP", () => this.suspend("process"));
    process.on("SIGCONT", () => this.#resume());
  }

  get size(): Size {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  /** Replaces the frame on screen. If several arrive in one tick, only the last is drawn. */
  draw(frame: string): void {
    this.#frame = frame;
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    queueMicrotask(() => {
      this.#isDrawDue = false;
      const rows = this.#frame.split("\n").slice(0, this.size.rows);
      const text = rows.join(`${CLEAR_REST_OF_ROW}\r\n`);
      if (this.#isEntered) process.stdout.write(BEGIN_FRAME + text + CLEAR_BELOW + END_FRAME);
    });
  }

  /** Draws the screen again, at the size that the window has now. */
  refresh(): void {
    // Node reads the window size only on SIGWINCH, which a suspended job does not receive.
    if (HAS_JOB_CONTROL) process.kill(process.pid, "SIGWINCH");
    this.#redraw();
  }

  /** Suspends this process, or its whole job as Ctrl-Z does, until the shell resumes it. */
  suspend(what: "process" | "job"): void {
    if (!HAS_JOB_CONTROL || !this.#isEntered) return;
    this.#leave();
    this.#stopping = setTimeout(() => {
      // Listeners cannot run while suspended, so remove them to let `kill %1` end the process.
      withoutListeners([...ENDING_SIGNALS, "SIGTSTP", "SIGCONT"], () => {
        process.kill(what === "job" ? 0 : process.pid, "SIGTSTP");
        this.#resume();
      });
    }, BEFORE_STOPPING_MS);
  }

  #resume(): void {
    clearTimeout(this.#stopping);
    // The shell has reset the terminal, but Node still thinks that raw mode is on.
    process.stdin.setRawMode(false);
    this.#enter();
    this.refresh();
  }

  #redraw(): void {
    this.draw(this.#frame);
    this.#onResize();
  }

  #enter(): void {
    process.stdin.setRawMode(true);
    process.stdout.write(ENTER);
    this.#isEntered = true;
  }

  #leave(): void {
    if (!this.#isEntered) return;
    this.#isEntered = false;
    try {
      writeSync(process.stdout.fd, LEAVE);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal has hung up, so there is nothing left to restore.
    }
  }
}
