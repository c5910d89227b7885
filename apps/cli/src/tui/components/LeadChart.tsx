import type { LeadPoint, Match, Side } from "@guerra/core";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useTexts } from "./context.js";
import { STYLES } from "./styles.js";

const AXIS_WIDTH = 4;
/** The zero line, and a row of labels above and below. */
const ROWS_WITHOUT_BARS = 3;

interface LeadChartProps {
  match: Match;
  width: number;
  rows: number;
}

/** Charts A's lead above the zero line and B's below it. Ties are marked on the line. */
export function LeadChart({ match, width, rows }: LeadChartProps): ReactElement {
  const { table, names } = useTexts(width / 3);
  const columns = width - AXIS_WIDTH;
  const points = match.leadChart(columns);
  const pointAt = (column: number) => Math.floor((column * points.length) / columns);
  const sampled = Array.from({ length: columns }, (_, column) => points[pointAt(column)]);
  const bars = drawBars(sampled, rows - ROWS_WITHOUT_BARS);
  const line = sampled.map((point, column) =>
    point?.tie && points.length < columns && pointAt(column) !== pointAt(column - 1) ? "=" : "─",
  );
  const row = ({ axis, cells }: Bar, style: keyof typeof STYLES, key?: string) => (
    <Box key={key}>
      <Box width={AXIS_WIDTH} paddingRight={1} justifyContent="flex-end">
        <Text {...STYLES.quiet}>{axis}</Text>
      </Box>
      <Text {...STYLES[style]}>{cells}</Text>
    </Box>
  );
  return (
    <Box flexDirection="column" width={width}>
      <Box justifyContent="space-between" columnGap={1}>
        <Text {...STYLES.quiet} wrap="truncate">
          {table.lead}
        </Text>
        <Box flexShrink={0}>
          <Text {...STYLES.A}>{names.A} ▲</Text>
        </Box>
      </Box>
      {bars.A.map((bar, level) => row(bar, "A", `${level}`)).reverse()}
      {row({ axis: "0", cells: line.join("") }, "quiet")}
      {bars.B.map((bar, level) => row(bar, "B", `${level}`))}
      <Box justifyContent="flex-end">
        <Text {...STYLES.B}>{names.B} ▼</Text>
      </Box>
    </Box>
  );
}

interface Bar {
  readonly axis: string;
  readonly cells: string;
}

/**
 * Returns each side's rows, from the zero line outwards, with a resolution of half a row. The sides
 * share `rows` in proportion to their largest leads.
 */
function drawBars(points: readonly (LeadPoint | undefined)[], rows: number): Record<Side, Bar[]> {
  const leadsFor = (sign: number) => points.map((point) => Math.max(0, (point?.lead ?? 0) * sign));
  const leads = { A: leadsFor(1), B: leadsFor(-1) };
  const reach = { A: Math.max(...leads.A), B: Math.max(...leads.B) };
  const share = Math.round((rows * reach.A) / (reach.A + reach.B || 1));
  // A side that never led needs no row.
  const above = Math.min(rows - Math.sign(reach.B), Math.max(Math.sign(reach.A), share));
  const cardsPerRow = Math.max(reach.A / (above || 1), reach.B / (rows - above || 1), 1);
  const toHalfRows = (cards: number) =>
    cards > 0 ? Math.max(1, Math.round((2 * cards) / cardsPerRow)) : 0;

  const bars = (side: Side, length: number, half: string) =>
    Array.from({ length }, (_, level) => {
      const isOutermost = level === Math.ceil(toHalfRows(reach[side]) / 2) - 1;
      const cells = leads[side].map((lead) => {
        const halves = toHalfRows(lead) - level * 2;
        return halves > 1 ? "█" : halves === 1 ? half : " ";
      });
      return { axis: isOutermost ? `+${reach[side]}` : "", cells: cells.join("") };
    });
  return { A: bars("A", above, "▄"), B: bars("B", rows - above, "▀") };
}
