import { describeSummary, type Match, type Summary } from "@guerra/core";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import stringWidth from "string-width";
import { useSize, useTexts } from "./context.js";
import { LeadChart } from "./LeadChart.js";
import { STYLES } from "./styles.js";

const ROWS = { least: 5, most: 16 };
const GAP = 3;

interface FiguresProps {
  summary: Summary;
  match: Match;
  rows: number;
}

/** The game's statistics, beside the lead chart. Draws nothing if there are too few rows. */
export function Figures({ summary, match, rows }: FiguresProps): ReactElement | null {
  const figures = describeSummary(summary, useTexts());
  const { columns } = useSize();
  if (rows < ROWS.least || summary.battles === 0) return null;
  const labelWidth = Math.max(...figures.map(({ label }) => stringWidth(label))) + 1;
  const valueWidth = Math.max(...figures.map(({ value }) => stringWidth(value)));
  return (
    <Box columnGap={GAP}>
      <Box flexDirection="column">
        {figures.map(({ label, value }) => (
          <Text key={label}>
            <Text {...STYLES.quiet}>{label.padEnd(labelWidth)}</Text>
            {value}
          </Text>
        ))}
      </Box>
      <LeadChart
        match={match}
        width={columns - labelWidth - valueWidth - GAP}
        rows={Math.min(rows, ROWS.most)}
      />
    </Box>
  );
}
