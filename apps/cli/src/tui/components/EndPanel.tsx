import { describeResult, narrateStep, type Side } from "@guerra/core";
import { describeEnding, describeScore, playOf, type TableScreen } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { scoreLine } from "../../i18n/texts.js";
import { Centred } from "./Centred.js";
import { Confetti } from "./Confetti.js";
import { useSize, useTexts } from "./context.js";
import { Figures } from "./Figures.js";
import { FinalPiles } from "./FinalPiles.js";
import { LastBattle } from "./LastBattle.js";
import { FACES } from "./Name.js";
import { Paragraph } from "./Paragraph.js";
import { RemainingRows } from "./RemainingRows.js";
import { COLOURS, STYLES } from "./styles.js";

interface EndPanelProps extends Pick<TableScreen, "table" | "match"> {
  replayHint: string;
}

/** The result: the winner, a picture, the reason and the score. Statistics fill the rest. */
export function EndPanel({ table, match, replayHint }: EndPanelProps): ReactElement | null {
  const texts = useTexts();
  const { view, players, events, summary, whoWon } = table;
  if (!view.result || !summary) return null;
  const { headline, reason } = describeResult(view.result, texts);
  const score = describeScore(table, texts);
  const { picture, isCelebrated, invitation } = describeEnding(table, texts);
  const face = table.remote ? `${FACES.gracious} ` : "";
  return (
    <>
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        <Verdict headline={headline} winner={isCelebrated ? view.result.winner : null} />
        {picture === "cards" ? (
          <>
            <LastBattle view={view} players={players} />
            <Centred {...STYLES.quiet}>{narrateStep(playOf(events), texts)}</Centred>
          </>
        ) : (
          <FinalPiles view={view} players={players} />
        )}
        <Centred>{invitation ? `${reason} ${face}${invitation}` : reason}</Centred>
        <Centred bold>{scoreLine(score)}</Centred>
        {score.remark && <Text {...STYLES.accent}>{score.remark}</Text>}
        {whoWon.answered > 0 && (
          <Text {...STYLES.accent}>
            {texts.table.rightFirstTime(whoWon.rightFirstTime, whoWon.answered)}
          </Text>
        )}
      </Box>
      <RemainingRows>
        {(rows) => (
          <Box marginTop={1}>
            <Figures summary={summary} match={match} rows={rows - 1} />
          </Box>
        )}
      </RemainingRows>
      <Box flexShrink={0}>
        <Paragraph {...STYLES.quiet}>{replayHint}</Paragraph>
      </Box>
    </>
  );
}

/** The headline. It gets a colour and confetti if there is a `winner` to celebrate. */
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
