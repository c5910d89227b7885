import type { Side } from "@guerra/core";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useTexts } from "./context.js";
import { STYLES } from "./styles.js";

interface QuestionProps {
  question: string;
  /** Explains what answering yes will do. */
  meaning: string;
  /** The other player, if they have said yes. */
  agreed?: Side | null;
  isOnYes: boolean;
}

export function Question({ question, meaning, agreed, isOnYes }: QuestionProps): ReactElement {
  const texts = useTexts();
  const answer = (action: "no" | "yes", isChosen: boolean) => {
    const label = `${texts.actions[action]} (${texts.key(action)})`;
    return isChosen ? <Text {...STYLES.selected}>‹{label}›</Text> : <Text> {label} </Text>;
  };
  return (
    <Box flexDirection="column" alignItems="center">
      {agreed && <Text {...STYLES[agreed]}>{texts.hasAgreed(texts.names[agreed])}</Text>}
      <Text {...STYLES.alert}>{question}</Text>
      <Text wrap="truncate">{meaning}</Text>
      <Box columnGap={2}>
        {answer("no", !isOnYes)}
        {answer("yes", isOnYes)}
      </Box>
    </Box>
  );
}
