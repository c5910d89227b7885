import { describeTable, type TableSnapshot } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useSize, useTexts } from "./context.js";
import { COLOURS, FACE, STYLES } from "./styles.js";

/** The battle's title and what has just happened, above the cards. A war gets a red border. */
export function Battle({ snapshot }: { snapshot: TableSnapshot }): ReactElement {
  const texts = useTexts(useSize().columns - 50);
  const { title, countdown, war, caption, hint, hintRanks, praise } = describeTable(
    snapshot,
    texts,
  );
  const winner = snapshot.partial ? undefined : snapshot.view.lastBattle?.winner;
  return (
    <Box
      flexDirection="column"
      alignItems="center"
      justifyContent="center"
      height={4}
      flexShrink={0}
      borderStyle={war ? "double" : undefined}
      borderColor={COLOURS.red}
    >
      {hint ? (
        <Box columnGap={1}>
          {hintRanks.map(({ rank, playedBy: [side] }) =>
            side ? (
              <Text key={rank} {...STYLES[side]} inverse>{`>${rank}<`}</Text>
            ) : (
              <Text key={rank} color={FACE.black} backgroundColor={FACE.paper}>{` ${rank} `}</Text>
            ),
          )}
        </Box>
      ) : (
        <Box columnGap={2}>
          <Text {...STYLES.quiet}>{title}</Text>
          {countdown && <Text {...STYLES.alert}>{countdown}</Text>}
        </Box>
      )}
      <Box height={1} columnGap={1}>
        {praise && (
          <Text bold color={COLOURS.back}>
            ✓ {praise}
          </Text>
        )}
        {war && !hint && <Text {...STYLES.alert}>{war}</Text>}
        <Text bold {...(winner && STYLES[winner])} wrap="truncate">
          {praise && winner === "A" && "← "}
          {hint ?? caption}
          {praise && winner === "B" && " →"}
        </Text>
      </Box>
    </Box>
  );
}
