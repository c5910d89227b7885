import {
  type CardCode,
  CartaBaralho,
  describeMoves,
  describeView,
  type MatchSnapshot,
  type Move,
  SIDES,
  type TableCard,
} from "@guerra/core";
import { movedCards, pilesOf } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import stringWidth from "string-width";
import { useSize, useTexts } from "./context.js";
import { Paragraph } from "./Paragraph.js";
import { Rest } from "./Rest.js";
import { COLOURS, STYLES } from "./styles.js";

/** All six stacks from the top down, and this step's pushes and pops. */
export function Inside({ snapshot: { view, moves } }: { snapshot: MatchSnapshot }): ReactElement {
  const texts = useTexts();
  const { title, caption } = describeView(view, useTexts(useSize().columns / 6));
  const moved = movedCards(moves);
  return (
    <>
      <Box flexDirection="column" flexShrink={0}>
        <Box justifyContent="space-between">
          <Text bold>{title}</Text>
          <Text>{caption}</Text>
        </Box>
        {SIDES.map((side) => (
          <Box key={side} flexDirection="column">
            <Text>
              <Text {...STYLES[side]}>{texts.names[side]}</Text>
              <Text {...STYLES.quiet}> · {texts.table.cards(view.totals[side])}</Text>
            </Text>
            {pilesOf(view.rules).map((pile) => (
              <Stack
                key={pile}
                name={texts.piles[pile]}
                cards={view.piles[side][pile]}
                moved={moved}
              />
            ))}
          </Box>
        ))}
        <Text {...STYLES.accent}>{texts.table.operations}</Text>
      </Box>
      <Rest>{(rows) => <Operations moves={moves} rows={rows} />}</Rest>
    </>
  );
}

interface StackProps {
  name: string;
  cards: readonly TableCard[];
  moved: readonly CardCode[];
}

function Stack({ name, cards, moved }: StackProps): ReactElement {
  const { table } = useTexts();
  return (
    <Box paddingLeft={2} columnGap={1}>
      <Box width={15} flexShrink={0} justifyContent="space-between">
        <Text>{name}</Text>
        <Text bold>{cards.length}</Text>
      </Box>
      {cards.length === 0 ? (
        <Text {...STYLES.quiet}>{table.empty}</Text>
      ) : (
        <Text {...STYLES.accent}>{table.top}▸</Text>
      )}
      <Box flexGrow={1} flexBasis={0} flexWrap="wrap" columnGap={1}>
        {cards.map(({ card }) => {
          const carta = CartaBaralho.parse(card);
          const colour = carta.isRed ? { color: COLOURS.red } : {};
          return (
            <Text key={card} {...(moved.includes(card) ? STYLES.selected : colour)}>
              {`${carta}`}
            </Text>
          );
        })}
      </Box>
    </Box>
  );
}

/** The fullest wording that fits: a line for each card, for each trip, or that with no names. */
function Operations({ moves, rows }: { moves: readonly Move[]; rows: number }): ReactElement {
  const width = useSize().columns - 2;
  const texts = useTexts(width / 6);
  const fits = (lines: readonly string[]) =>
    lines.reduce((sum, line) => sum + Math.ceil(stringWidth(line) / width), 0) <= rows;
  const lines =
    [describeMoves(moves, texts), describeMoves(moves, texts, 0)].find(fits) ??
    describeMoves(moves, { language: texts.language }, 0);
  return (
    <Box paddingLeft={2}>
      <Paragraph>{moves.length > 0 ? lines.join("\n") : texts.table.noOperations}</Paragraph>
    </Box>
  );
}
