import { describeView, type MatchSnapshot, SIDES } from "@guerra/core";
import { describeOperation, pilesOf, stacksAt } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useSize, useTexts } from "./context.js";
import { Operations } from "./Operations.js";
import { Paragraph } from "./Paragraph.js";
import { RemainingRows } from "./RemainingRows.js";
import { StackRow, UprightStack } from "./Stack.js";
import { STYLES } from "./styles.js";

/** The rows that the titles, the code and the list of operations need. */
const OTHER_ROWS = 29;
/** The least room in which six stacks can stand side by side. */
const UPRIGHT = { rows: 9, columns: 110 };

/** Shows every stack, top card first, after one push or pop, with the code that did it. */
export function Inside({ snapshot }: { snapshot: MatchSnapshot }): ReactElement {
  const texts = useTexts();
  const briefly = useTexts(useSize().columns / 6);
  const { view, partial, setup } = snapshot;
  const stacks = stacksAt(snapshot);
  const operation = describeOperation(stacks, setup, briefly);
  const moved = stacks.last?.card;
  const { columns, rows } = useSize();
  const height = rows - OTHER_ROWS;
  const isUpright = height >= UPRIGHT.rows && columns >= UPRIGHT.columns;
  return (
    <>
      <Box flexDirection="column" flexShrink={0}>
        <Box justifyContent="space-between">
          <Text bold>{describeView(partial?.view ?? view, texts).title}</Text>
          <Text>{operation.position}</Text>
        </Box>
        <Box flexDirection={isUpright ? "row" : "column"}>
          {SIDES.map((side) => (
            <Box key={side} flexDirection="column" flexGrow={1}>
              <Text {...STYLES[side]}>{texts.names[side]}</Text>
              <Box flexDirection={isUpright ? "row" : "column"}>
                {pilesOf(view.rules).map((pile) => {
                  const props = { name: texts.piles[pile], cards: stacks.piles[side][pile], moved };
                  return isUpright ? (
                    <UprightStack key={pile} {...props} height={height} />
                  ) : (
                    <StackRow key={pile} {...props} />
                  );
                })}
              </Box>
            </Box>
          ))}
        </Box>
        {stacks.waiting && <StackRow name={`${operation.waiting}`} cards={stacks.waiting.cards} />}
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
