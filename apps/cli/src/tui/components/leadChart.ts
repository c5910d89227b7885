import type { LeadPoint } from "@guerra/core";
import type { Frame } from "./frame.js";
import { type Line, type Span, shorten, spread } from "./spans.js";

export const AXIS_WIDTH = 4;

/** A's lead above the line and B's below it, in half cells. Ties are marked on the line. */
export function drawLeadChart(
  points: readonly LeadPoint[],
  rows: number,
  { texts, names, width }: Frame,
): Line[] {
  const columns = width - AXIS_WIDTH;
  const reachOf = (sign: 1 | -1) => Math.max(0, ...points.map(({ lead }) => lead * sign));
  const barRows = Math.max(2, rows - 2);
  const share = Math.round((barRows * reachOf(1)) / (reachOf(1) + reachOf(-1) || 1));
  const rowsAbove = Math.min(barRows - 1, Math.max(1, share));
  const rowsOf = (sign: 1 | -1) => (sign === 1 ? rowsAbove : barRows - rowsAbove);
  const cardsPerRow = Math.max(reachOf(1) / rowsOf(1), reachOf(-1) / rowsOf(-1), 1);
  const halvesOf = (cards: number) =>
    cards > 0 ? Math.max(1, Math.round((2 * cards) / cardsPerRow)) : 0;
  const pointAt = (column: number) => Math.floor((column * points.length) / columns);
  const cells = (draw: (point: LeadPoint, isFirstColumn: boolean) => string) =>
    Array.from({ length: columns }, (_, column) => {
      const point = points[pointAt(column)];
      return point ? draw(point, pointAt(column) !== pointAt(column - 1)) : " ";
    }).join("");
  const axis = (text: string): Span => [`${text} `.padStart(AXIS_WIDTH), "quiet"];

  const bars = (sign: 1 | -1) =>
    Array.from({ length: rowsOf(sign) }, (_, level): Line => {
      const bar = cells(({ lead }) => {
        const halves = halvesOf(lead * sign) - level * 2;
        if (halves === 1) return sign === 1 ? "▄" : "▀";
        return halves > 1 ? "█" : " ";
      });
      return [
        axis(level === Math.ceil(halvesOf(reachOf(sign)) / 2) - 1 ? `+${reachOf(sign)}` : ""),
        [bar, sign === 1 ? "A" : "B"],
      ];
    });

  const legend: Line = [
    [`▲ ${shorten(names.A, 24)}`, "A"],
    [`  ▼ ${shorten(names.B, 24)}`, "B"],
  ];
  return [
    spread([[texts.table.lead, "quiet"]], legend, width),
    ...bars(1).reverse(),
    [
      axis("0"),
      [
        cells(({ tie }, isFirstColumn) =>
          tie && isFirstColumn && points.length < columns ? "=" : "─",
        ),
        "quiet",
      ],
    ],
    ...bars(-1),
  ];
}
