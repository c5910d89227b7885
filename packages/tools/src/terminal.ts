import { type IPty, spawn } from "@lydell/node-pty";
import xterm, { type Terminal as Emulator } from "@xterm/headless";
import { cleanEnvironment, type Environment } from "./command.ts";
import { GUERRA } from "./paths.ts";

export const KEY = {
  enter: "\r",
  escape: "\x1B",
  up: "\x1B[A",
  down: "\x1B[B",
  right: "\x1B[C",
  left: "\x1B[D",
  home: "\x1B[H",
  end: "\x1B[F",
  backspace: "\x7F",
  ctrlC: "\x03",
  ctrlZ: "\x1A",
  keypadEnter: "\x1BOM",
} as const;

interface TerminalOptions {
  readonly columns?: number;
  readonly rows?: number;
  readonly env?: Environment;
  /** The script for Node to run, after any Node flags. The default is the built command. */
  readonly node?: readonly string[];
  /** Runs this program in place of Node, with only the given arguments. */
  readonly program?: string;
}

/** The built command in a real pseudo-terminal, with an emulator to read its screen. */
export class Terminal {
  readonly emulator: Emulator;
  /** The exit status, once everything that the command wrote is on the screen. */
  readonly exited: Promise<number>;
  /** Everything written so far, escape codes and all. */
  output = "";
  readonly #pty: IPty;
  #onChange: (() => void) | undefined;
  #isRunning = true;

  constructor(
    args: readonly string[],
    { columns = 80, rows = 24, env, node = [GUERRA], program }: TerminalOptions = {},
  ) {
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.#pty = spawn(program ?? process.execPath, program ? [...args] : [...node, ...args], {
      cols: columns,
      rows,
      env: cleanEnvironment(env),
    });
    this.#pty.onData((data) => {
      this.output += data;
      this.emulator.write(data, () => this.#onChange?.());
    });
    this.exited = new Promise((resolve) => {
      this.#pty.onExit(({ exitCode }) => {
        this.#isRunning = false;
        this.emulator.write("", () => resolve(exitCode));
      });
    });
  }

  get screen(): string {
    const buffer = this.emulator.buffer.active;
    // After the window narrows, the emulator still holds the cells beyond its right edge.
    const rowAt = (row: number) =>
      buffer
        .getLine(buffer.baseY + row)
        ?.translateToString(false, 0, this.emulator.cols)
        .trimEnd() ?? "";
    return Array.from({ length: this.emulator.rows }, (_, row) => rowAt(row)).join("\n");
  }

  /** Every line of the normal screen, including those that have scrolled out of view. */
  get scrollback(): string[] {
    const buffer = this.emulator.buffer.normal;
    return Array.from(
      { length: buffer.length },
      (_, row) => buffer.getLine(row)?.translateToString(true) ?? "",
    );
  }

  /** Sends keys, and resolves with the screen once a whole frame shows `expected`. */
  press(keys: string, expected: string | RegExp): Promise<string> {
    this.type(keys);
    return this.waitFor(expected);
  }

  type(keys: string): void {
    this.#pty.write(keys);
  }

  waitFor(expected: string | RegExp): Promise<string> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`Never saw ${expected} in:\n${this.screen}`)),
        30_000,
      );
      this.#onChange = () => {
        const { screen } = this;
        if (this.emulator.modes.synchronizedOutputMode) return;
        if (!(typeof expected === "string" ? screen.includes(expected) : expected.test(screen)))
          return;
        this.#onChange = undefined;
        clearTimeout(timer);
        resolve(screen);
      };
      this.#onChange();
    });
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.#pty.resize(columns, rows);
  }

  /** Closes the terminal while the command is running, as closing its window would. */
  hangUp(): void {
    (this.#pty as IPty & { destroy(): void }).destroy();
  }

  kill(signal = "SIGKILL"): Promise<number> {
    if (this.#isRunning) this.#pty.kill(process.platform === "win32" ? undefined : signal);
    return this.exited;
  }
}
