import type { Side } from "@guerra/core";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useTexts } from "./context.js";
import { STYLES } from "./styles.js";

/** Asks one player whether to stop. */
export function Question({
  side,
  agreed,
  isOnYes,
}: {
  side: Side;
  agreed: Side | null;
  isOnYes: boolean;
}): ReactElement {
  const texts = useTexts();
  const answer = (action: "no" | "yes", isChosen: boolean) => {
    const label = `${texts.actions[action]} (${texts.key(action)})`;
    return isChosen ? <Text {...STYLES.selected}>‹{label}›</Text> : <Text> {label} </Text>;
  };
  return (
    <Box flexDirection="column" alignItems="center">
      {agreed && <Text {...STYLES[agreed]}>{texts.hasAgreed(texts.names[agreed])}</Text>}
      <Text {...STYLES.alert}>{texts.table.askStop(texts.names[side])}</Text>
      <Text>{texts.table.stopMeans}</Text>
      <Box columnGap={2}>
        {answer("no", !isOnYes)}
        {answer("yes", isOnYes)}
      </Box>
    </Box>
  );
}
