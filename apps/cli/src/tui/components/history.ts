import { type MatchSnapshot, narrateStep } from "@guerra/core";
import { handLines } from "../../i18n/texts.js";
import type { Frame } from "./frame.js";
import { align, type Line, spread, wrap } from "./spans.js";

/** The latest steps in words, as many as fit, with the newest at the bottom. */
export function drawHistory({ history, setup }: MatchSnapshot, rows: number, frame: Frame): Line[] {
  const numberWidth = Math.max(2, `${history.at(-1)?.battle}`.length);
  const textWidth = frame.width - numberWidth - 8;
  const lines: Line[] = [];
  for (let at = history.length - 1; lines.length < rows; at--) {
    const recorded = history[at];
    if (!recorded) break;
    const { step, battle, events, totals } = recorded;
    const style = at === history.length - 1 ? "plain" : "quiet";
    const startsBattle = events[0]?.type === "battle-started";
    const isSettled = step === 0 || events.some(({ type }) => type === "battle-won");
    const hands = step === 0 && setup.hands ? handLines(setup.hands) : [];
    const texts = [narrateStep(events, frame), ...hands].flatMap((text) => wrap(text, textWidth));
    const rowsOfStep = texts.map((text, row) =>
      spread(
        [
          ...align([[row === 0 && startsBattle ? `${battle}` : "", style]], numberWidth, "right"),
          [`  ${text}`, style],
        ],
        [[row === 0 && isSettled ? `${totals.A}–${totals.B}` : "", style]],
        frame.width,
      ),
    );
    // An earlier step is shown whole or not at all.
    if (lines.length > 0 && lines.length + rowsOfStep.length > rows) break;
    lines.unshift(...rowsOfStep);
  }
  return lines;
}
