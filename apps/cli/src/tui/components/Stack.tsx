import { type CardCode, CartaBaralho } from "@guerra/core";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useTexts } from "./context.js";
import { COLOURS, STYLES } from "./styles.js";

const CELL_WIDTH = 5;
const LABEL_WIDTH = 15;

interface StackProps {
  name: string;
  /** Top first. */
  cards: readonly CardCode[];
  moved?: CardCode | undefined;
}

/** A stack of the workbench on one row, top card first. */
export function StackRow({ name, cards, moved }: StackProps): ReactElement {
  const { table } = useTexts();
  return (
    <Box paddingLeft={2} columnGap={1}>
      <Box minWidth={LABEL_WIDTH} flexShrink={0} justifyContent="space-between" columnGap={1}>
        <Text>{name}</Text>
        <Text bold>{cards.length}</Text>
      </Box>
      {cards.length === 0 ? (
        <Text {...STYLES.quiet}>{table.empty}</Text>
      ) : (
        <Text {...STYLES.accent}>{table.top}▸</Text>
      )}
      <Box flexGrow={1} flexBasis={0} flexWrap="wrap" columnGap={1}>
        {cards.map((card) => (
          <StackCard key={card} card={card} isMoved={card === moved} />
        ))}
      </Box>
    </Box>
  );
}

/** A stack that grows upwards. When it reaches `height`, it goes on in the next column. */
export function UprightStack({
  name,
  cards,
  moved,
  height,
}: StackProps & { height: number }): ReactElement {
  const { table } = useTexts();
  const fromBottom = cards.toReversed();
  const columns = Array.from({ length: Math.ceil(cards.length / height) }, (_, at) =>
    fromBottom.slice(at * height, (at + 1) * height).reverse(),
  );
  return (
    <Box flexDirection="column" flexGrow={1} flexShrink={0} minWidth={LABEL_WIDTH} marginRight={1}>
      <Box height={height + 1} alignItems="flex-end">
        {cards.length === 0 && <Text {...STYLES.quiet}>{table.empty}</Text>}
        {columns.map((column) => (
          <Box key={column.at(-1)} flexDirection="column" width={CELL_WIDTH}>
            {column[0] === cards[0] && <Text {...STYLES.accent}>{table.top}▼</Text>}
            {column.map((card) => (
              <StackCard key={card} card={card} isMoved={card === moved} />
            ))}
          </Box>
        ))}
      </Box>
      <Box borderStyle="single" borderBottom={false} borderLeft={false} borderRight={false}>
        <Text>
          {name} <Text bold>{cards.length}</Text>
        </Text>
      </Box>
    </Box>
  );
}

function StackCard({ card, isMoved }: { card: CardCode; isMoved: boolean }): ReactElement {
  const carta = CartaBaralho.parse(card);
  return isMoved ? (
    <Text {...STYLES.selected}>{`‹${carta}›`}</Text>
  ) : (
    <Text {...(carta.isRed && { color: COLOURS.red })}>{`${carta}`}</Text>
  );
}
