import type { PileName, TableCard } from "@guerra/core";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { Card, type CardSize } from "./Card.js";
import { useTexts } from "./context.js";
import { STYLES } from "./styles.js";

interface PileProps {
  name: PileName;
  /** Top first. */
  cards: readonly TableCard[];
  size: CardSize;
  width: number;
}

/** A hand or the prisoners: the top card, the pile's name and its count. */
export function Pile({ name, cards, size, width }: PileProps): ReactElement {
  return (
    <Box flexDirection="column" alignItems="center" width={width} flexShrink={0}>
      <Card card={cards[0]} size={size} />
      <Text {...STYLES.quiet}>{useTexts().piles[name]}</Text>
      <Text bold>{cards.length}</Text>
    </Box>
  );
}
