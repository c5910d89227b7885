import { describeResult, describeSummary, narrateStep, type Side } from "@guerra/core";
import { describeScore, playOf, signOf, type TableScreen } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { CARD_SIZES } from "./Card.js";
import { Confetti } from "./Confetti.js";
import { useSize, useTexts } from "./context.js";
import { Fan } from "./Fan.js";
import { LeadChart } from "./LeadChart.js";
import { Paragraph } from "./Paragraph.js";
import { Rest } from "./Rest.js";
import { COLOURS, STYLES } from "./styles.js";

const CHART_ROWS = { least: 4, most: 16 };

interface EndPanelProps extends Pick<TableScreen, "table" | "match"> {
  replayHint: string;
}

/** Who won and why, the last battle, the game in figures, and how to deal it again. */
export function EndPanel({ table, match, replayHint }: EndPanelProps): ReactElement | null {
  const texts = useTexts();
  const { columns } = useSize();
  const { view, events, summary, whoWon } = table;
  if (!view.result || !summary) return null;
  const { headline, reason } = describeResult(view.result, texts);
  const { score, streak, remark } = describeScore(table, texts);
  const fan = (side: Side) => (
    <Fan cards={view.laid[side]} size={CARD_SIZES.small} room={Math.floor(columns / 4) - 3} />
  );
  return (
    <>
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        <Verdict headline={headline} winner={view.result.winner} />
        <Paragraph>{reason}</Paragraph>
        <Text bold wrap="truncate">
          {streak ? `${score} · ${streak}` : score}
        </Text>
        {remark && <Text {...STYLES.accent}>{remark}</Text>}
        {whoWon.answered > 0 && (
          <Text {...STYLES.accent}>
            {texts.table.rightFirstTime(whoWon.rightFirstTime, whoWon.answered)}
          </Text>
        )}
        <Box marginTop={1} columnGap={4}>
          <Box alignItems="center" columnGap={1}>
            {fan("A")}
            <Text {...STYLES.accent}>{signOf(view)}</Text>
            {fan("B")}
          </Box>
          <Box flexDirection="column">
            {describeSummary(summary, texts).map(({ label, value }) => (
              <Box key={label}>
                <Box width={18}>
                  <Text {...STYLES.quiet}>{label}</Text>
                </Box>
                <Text>{value}</Text>
              </Box>
            ))}
          </Box>
        </Box>
        <Paragraph {...STYLES.quiet}>{narrateStep(playOf(events), texts)}</Paragraph>
      </Box>
      <Rest>
        {(rows) =>
          rows > CHART_ROWS.least && (
            <Box flexDirection="column" marginTop={1}>
              <LeadChart match={match} rows={Math.min(rows - 1, CHART_ROWS.most)} />
            </Box>
          )
        }
      </Rest>
      <Box flexShrink={0}>
        <Paragraph {...STYLES.quiet}>{replayHint}</Paragraph>
      </Box>
    </>
  );
}

function Verdict({ headline, winner }: { headline: string; winner: Side | null }): ReactElement {
  const size = useSize();
  const rows = size.rows >= 30 ? 7 : 3;
  return (
    <Box width="100%" height={rows}>
      {winner && <Confetti columns={size.columns} rows={rows} />}
      <Box flexGrow={1} alignItems="center" justifyContent="center">
        <Box
          borderStyle={winner ? "double" : "round"}
          borderColor={winner ? COLOURS[winner] : undefined}
        >
          {/* Spaces, unlike padding, cover the confetti. */}
          <Text {...STYLES[winner ?? "accent"]}>{`   ${headline}   `}</Text>
        </Box>
      </Box>
    </Box>
  );
}
