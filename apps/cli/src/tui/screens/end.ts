import { describeResult, describeSummary, type Match, narrateStep } from "@guerra/core";
import { playOf } from "@guerra/core/frontend";
import { drawBattle } from "../components/board.js";
import { SMALL } from "../components/cards.js";
import type { Frame } from "../components/frame.js";
import { AXIS_WIDTH, drawLeadChart } from "../components/leadChart.js";
import { align, beside, type Line, paragraph } from "../components/spans.js";

const TALLEST_CHART = 18;

export function drawEnd(match: Match, replayCommand: string, rows: number, frame: Frame): Line[] {
  const { view, events, summary, replayed } = match.getSnapshot();
  if (!view.result || !summary) return [];
  const { width, texts } = frame;
  const { headline, reason } = describeResult(view.result, frame);
  const figures = describeSummary(summary, frame).map(
    ({ label, value }): Line => [[`${label}`.padEnd(18), "quiet"], [value]],
  );
  const lastPlay = narrateStep(playOf(events), frame);

  const top = [
    [],
    align([[headline, view.result.winner ?? "accent"]], width, "centre"),
    ...paragraph(
      replayed ? `${reason} ${texts.table.notScored}.` : reason,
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
  const command = paragraph(`${texts.replayWith} ${replayCommand}`, width, "quiet");
  const spare = rows - top.length - command.length;
  const chart = drawLeadChart(
    match.leadChart(width - AXIS_WIDTH),
    Math.min(spare, TALLEST_CHART),
    frame,
  );
  return [...top, ...(spare > chart.length ? [[]] : []), ...chart, ...command];
}
