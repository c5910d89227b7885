import { describeResult, describeSummary, type Match, narrateStep } from "@guerra/core";
import { drawBattle } from "../parts/board.js";
import { SMALL } from "../parts/cards.js";
import type { Frame } from "../parts/frame.js";
import { AXIS_WIDTH, drawLeadChart } from "../parts/leadChart.js";
import { align, beside, type Line, paragraph } from "../parts/spans.js";

const TALLEST_CHART = 18;

export function drawEnd(match: Match, replayCommand: string, rows: number, frame: Frame): Line[] {
  const { view, events, summary, replayed } = match.getSnapshot();
  if (!view.result || !summary) return [];
  const { width, labels, words } = frame;
  const { headline, reason } = describeResult(view.result, frame);
  const figures = describeSummary(summary, frame).map(
    ({ label, value }): Line => [[`${label}`.padEnd(18), "quiet"], [value]],
  );
  const lastPlay = narrateStep(
    events.filter(({ type }) => type !== "game-ended"),
    frame,
  );

  const top = [
    [],
    align([[headline, view.result.winner ?? "accent"]], width, "centre"),
    ...paragraph(
      replayed ? `${reason} ${labels.table.notScored}.` : reason,
      width,
      "plain",
      "centre",
    ),
    [],
    ...beside(
      drawBattle(view, SMALL, Math.floor(width / 2) - 4).map((line) => [...line, [" "]]),
      figures,
    ),
    ...paragraph(lastPlay, width, "quiet").slice(0, 3),
  ];
  const command = paragraph(`${words.replayWith} ${replayCommand}`, width, "quiet");
  const spare = rows - top.length - command.length;
  const chart = drawLeadChart(
    match.leadChart(width - AXIS_WIDTH),
    Math.min(spare, TALLEST_CHART),
    frame,
  );
  return [...top, ...(spare > chart.length ? [[]] : []), ...chart, ...command];
}
