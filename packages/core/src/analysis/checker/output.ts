import type { QuotedLine } from "./verdict.js";

/** A longer line is read in pieces, so that no pattern can take long over it. */
const LINE = /[^\r\n]{1,2000}/g;

/** Colour codes and their like, and the NULs that a C program prints with a string. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes begin with one
const TERMINAL_CODE = /\0+|\x1B(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1B]*(?:\x07|\x1B\\)?|[()]?[0-~])/g;

const LONGEST_QUOTE = 100;

/** A line that is not blank, without its colour codes. */
export interface OutputLine {
  /** Where it starts in the output. Its number is worked out only if it is quoted. */
  readonly at: number;
  readonly text: string;
  /** Whether the pattern keeps it. */
  readonly isKept: boolean;
}

/** What a program printed. It can be millions of lines, so they are never all held at once. */
export class Output {
  readonly text: string;
  readonly pattern: RegExp | undefined;

  constructor(text: string, pattern?: RegExp) {
    this.text = text;
    this.pattern = pattern;
  }

  *lines(from = 0): Generator<OutputLine> {
    const finder = new RegExp(LINE);
    finder.lastIndex = from;
    for (let found = finder.exec(this.text); found; found = finder.exec(this.text)) {
      const text = cleaned(found[0]);
      if (text.trim() !== "")
        yield { at: found.index, text, isKept: this.pattern?.test(text) ?? true };
    }
  }

  textAt(at: number): string {
    return this.lines(at).next().value?.text ?? "";
  }

  quote(at: number): QuotedLine {
    const ends = /\r\r?\n|[\r\n]/g;
    let line = 1;
    while (ends.test(this.text) && ends.lastIndex <= at) line++;
    const shown = this.textAt(at)
      .replaceAll("\t", " ")
      .replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "");
    const characters = [...shown.trim()];
    const cut = characters.length > LONGEST_QUOTE ? "..." : "";
    return { line, text: characters.slice(0, LONGEST_QUOTE).join("") + cut };
  }
}

/** Most lines are plain ASCII, and are spared the work. */
function cleaned(line: string): string {
  return /[^ -~]/.test(line) ? line.replace(TERMINAL_CODE, "").normalize() : line;
}
