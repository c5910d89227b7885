import { type CardCode, CartaBaralho, describeView, type MatchSnapshot, SIDES } from "@guerra/core";
import { describeOperation, pilesOf, stacksAt } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useSize, useTexts } from "./context.js";
import { Operations } from "./Operations.js";
import { Paragraph } from "./Paragraph.js";
import { RemainingRows } from "./RemainingRows.js";
import { COLOURS, STYLES } from "./styles.js";

/** Shows every stack, top card first, after one push or pop, with the code that did it. */
export function Inside({ snapshot }: { snapshot: MatchSnapshot }): ReactElement {
  const texts = useTexts();
  const briefly = useTexts(useSize().columns / 6);
  const { view, partial, setup } = snapshot;
  const stacks = stacksAt(snapshot);
  const operation = describeOperation(stacks, setup, briefly);
  const moved = stacks.last?.card;
  return (
    <>
      <Box flexDirection="column" flexShrink={0}>
        <Box justifyContent="space-between">
          <Text bold>{describeView(partial?.view ?? view, texts).title}</Text>
          <Text>{operation.position}</Text>
        </Box>
        {SIDES.map((side) => (
          <Box key={side} flexDirection="column">
            <Text {...STYLES[side]}>{texts.names[side]}</Text>
            {pilesOf(view.rules).map((pile) => (
              <Stack
                key={pile}
                name={texts.piles[pile]}
                cards={stacks.piles[side][pile]}
                moved={moved}
              />
            ))}
          </Box>
        ))}
        {stacks.waiting && <Stack name={`${operation.waiting}`} cards={stacks.waiting.cards} />}
        <Box minHeight={2}>
          <Paragraph bold>{operation.sentence}</Paragraph>
        </Box>
      </Box>
      <RemainingRows>
        {(rows) => <Operations stacks={stacks} operation={operation} rows={rows} />}
      </RemainingRows>
    </>
  );
}

interface StackProps {
  name: string;
  cards: readonly CardCode[];
  moved?: CardCode | undefined;
}

function Stack({ name, cards, moved }: StackProps): ReactElement {
  const { table } = useTexts();
  return (
    <Box paddingLeft={2} columnGap={1}>
      <Box minWidth={15} flexShrink={0} justifyContent="space-between" columnGap={1}>
        <Text>{name}</Text>
        <Text bold>{cards.length}</Text>
      </Box>
      {cards.length === 0 ? (
        <Text {...STYLES.quiet}>{table.empty}</Text>
      ) : (
        <Text {...STYLES.accent}>{table.top}▸</Text>
      )}
      <Box flexGrow={1} flexBasis={0} flexWrap="wrap" columnGap={1}>
        {cards.map((card) => {
          const carta = CartaBaralho.parse(card);
          return card === moved ? (
            <Text key={card} {...STYLES.selected}>{`‹${carta}›`}</Text>
          ) : (
            <Text key={card} {...(carta.isRed && { color: COLOURS.red })}>{`${carta}`}</Text>
          );
        })}
      </Box>
    </Box>
  );
}
