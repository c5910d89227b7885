import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { Card, type CardSize } from "./Card.js";
import { Count, type CountProps } from "./Count.js";
import { useTexts } from "./context.js";
import { STYLES } from "./styles.js";

interface PileProps extends CountProps {
  size: CardSize;
  width: number;
}

/** A hand or the prisoners: the top card, the pile's name and its count. */
export function Pile({ table, side, name, size, width }: PileProps): ReactElement {
  return (
    <Box flexDirection="column" alignItems="center" width={width} flexShrink={0}>
      <Card card={table.piles[side][name][0]} size={size} />
      <Text {...STYLES.quiet}>{useTexts().piles[name]}</Text>
      <Count table={table} side={side} name={name} />
    </Box>
  );
}
