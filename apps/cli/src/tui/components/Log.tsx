import { type MatchSnapshot, narrateStep } from "@guerra/core";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { handLines } from "../../i18n/texts.js";
import { useSize, useTexts } from "./context.js";
import { Paragraph } from "./Paragraph.js";
import { RemainingRows } from "./RemainingRows.js";
import { STYLES } from "./styles.js";

/** The latest steps in words, newest first. */
export function Log({ snapshot }: { snapshot: MatchSnapshot }): ReactElement {
  const texts = useTexts();
  const { columns } = useSize();
  const { history, setup, step: latest } = snapshot;
  const numberWidth = Math.max(2, `${history.at(-1)?.battle}`.length);

  const entries = (rows: number) =>
    history
      .slice(-rows)
      .reverse()
      .map(({ step, battle, events, totals }) => {
        const style = step === latest ? {} : STYLES.quiet;
        const hands = step === 0 && setup.hands ? handLines(setup.hands) : [];
        return (
          <Box key={step} width={columns} columnGap={2} flexShrink={0}>
            <Box width={numberWidth} justifyContent="flex-end" flexShrink={0}>
              <Text {...style}>{battle || ""}</Text>
            </Box>
            <Box flexGrow={1} flexBasis={0}>
              <Paragraph {...style}>{[narrateStep(events, texts), ...hands].join("\n")}</Paragraph>
            </Box>
            <Text {...style}>{`${totals.A}–${totals.B}`}</Text>
          </Box>
        );
      });
  return (
    <RemainingRows>
      {(rows) => (
        // Steps that do not fit wrap into a hidden second column, so that none is cut in half.
        <Box flexDirection="column" flexWrap="wrap" height={rows} columnGap={1} overflow="hidden">
          {entries(rows)}
        </Box>
      )}
    </RemainingRows>
  );
}
