import type { Side, View } from "@guerra/core";
import { pilesOf } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { CARD_SIZES } from "./Card.js";
import { useSize, useTexts } from "./context.js";
import { Fan } from "./Fan.js";
import { Pile } from "./Pile.js";
import { STYLES } from "./styles.js";

interface SeatProps {
  side: Side;
  table: View;
  width: number;
  /** The key that turns this side's card, or picks it, if one does now. */
  ownKey: string | undefined;
}

/** One side's half of the table: its name, and its three piles. B's half is A's, mirrored. */
export function Seat({ side, table, width, ownKey }: SeatProps): ReactElement {
  const texts = useTexts();
  const { columns, rows } = useSize();
  const { small, medium, large } = CARD_SIZES;
  const [size, combatSize] = columns >= 98 && rows >= 30 ? [medium, large] : [small, medium];
  const inwards = side === "A" ? "row" : "row-reverse";
  const piles = table.piles[side];
  const outer = pilesOf(table.rules)
    .filter((name) => name !== "combat")
    .reverse()
    .map((name) => ({ name, width: Math.max(size.width, texts.piles[name].length) }));
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Box flexDirection={inwards} justifyContent="space-between" columnGap={1}>
        <Text {...STYLES[side]} wrap="truncate">
          {texts.names[side]}
        </Text>
        <Box width={combatSize.width} flexShrink={0} justifyContent="center">
          {ownKey && <Text {...STYLES[side]}>[{ownKey}]</Text>}
        </Box>
      </Box>
      <Box flexDirection={inwards} alignItems="flex-end" columnGap={1}>
        {outer.map((pile) => (
          <Pile key={pile.name} {...pile} cards={piles[pile.name]} size={size} />
        ))}
        <Box
          flexDirection="column"
          flexGrow={1}
          alignItems={side === "A" ? "flex-end" : "flex-start"}
        >
          <Fan
            cards={piles.combat.toReversed()}
            size={combatSize}
            room={outer.reduce((left, pile) => left - pile.width - 1, width)}
            winner={table.lastBattle?.winner === side ? side : undefined}
          />
          <Text>
            <Text {...STYLES.quiet}>{texts.piles.combat}</Text>{" "}
            <Text bold>{piles.combat.length}</Text>
          </Text>
        </Box>
      </Box>
    </Box>
  );
}
