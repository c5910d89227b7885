import type { Language } from "@guerra/core";
import { textsFor } from "../i18n/texts.js";
import { printable } from "../platform/ascii.js";
import { canMoveCursor } from "../platform/environment.js";

const WIDTH = 30;
const CLEAR_LINE = "\r\x1B[2K";

/** Draws on stderr, and only if stderr is a terminal. */
export function progressBar(
  total: number,
  language: Language,
): { update(done: number): void; clear(): void } {
  const draw = (text: string) => {
    if (process.stderr.isTTY && canMoveCursor()) process.stderr.write(CLEAR_LINE + printable(text));
  };
  const startedAt = performance.now();
  return {
    update(done) {
      const share = done / total;
      const secondsLeft = Math.ceil(((performance.now() - startedAt) * (1 / share - 1)) / 1000);
      const bar = "█".repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, "░");
      draw(`${bar} ${Math.floor(share * 100)}% · ${textsFor(language).timeLeft(secondsLeft)}`);
    },
    clear: () => draw(""),
  };
}
