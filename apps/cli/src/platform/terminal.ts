import { writeSync } from "node:fs";
import { exitFor, withoutListeners } from "./signals.js";

// 1049 is the alternate screen, 25 the cursor, 7 wraps long rows, and 2004 marks what is pasted.
const ENTER = "\x1B[?1049h\x1B[?25l\x1B[?7l\x1B[?2004h";
const LEAVE = "\x1B[0m\x1B[?2004l\x1B[?7h\x1B[?1049l\x1B[?25h";
// 2026 has the terminal show nothing of a frame until all of it has come.
const BEGIN_FRAME = "\x1B[?2026h\x1B[H";
const END_FRAME = "\x1B[?2026l";
const CLEAR_REST_OF_ROW = "\x1B[K";
const CLEAR_BELOW = "\x1B[J";

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const HAS_JOB_CONTROL = process.platform !== "win32";

/** Long enough for a save that is due, and for a signal that has already been sent. */
const BEFORE_STOPPING_MS = 20;

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** The alternate screen and raw keys. It gives both back however the process stops or ends. */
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
    // Raw keys have no end of input, so this is a window that has closed.
    process.stdin.on("end", () => exitFor("SIGHUP"));
    process.stdout.on("resize", () => this.#redraw());
    if (!HAS_JOB_CONTROL) return;
    process.on("SIGTSTP", () => this.suspend("process"));
    process.on("SIGCONT", () => this.#resume());
  }

  get size(): Size {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  /** Puts a frame in place of the last. Of several that come together, only the last is seen. */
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
    // Node asks for the size only on this signal, which a stopped job is not sent.
    if (HAS_JOB_CONTROL) process.kill(process.pid, "SIGWINCH");
    this.#redraw();
  }

  /** Stops this process or, as Ctrl-Z does, its whole job, until the shell brings it back. */
  suspend(what: "process" | "job"): void {
    if (!HAS_JOB_CONTROL || !this.#isEntered) return;
    this.#leave();
    this.#stopping = setTimeout(() => {
      // A listener could run only in the foreground, so `kill %1` must end it without one.
      withoutListeners([...ENDING_SIGNALS, "SIGTSTP", "SIGCONT"], () => {
        process.kill(what === "job" ? 0 : process.pid, "SIGTSTP");
        this.#resume();
      });
    }, BEFORE_STOPPING_MS);
  }

  #resume(): void {
    clearTimeout(this.#stopping);
    // The shell has set the terminal its own way, and Node would think that raw keys were still on.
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
