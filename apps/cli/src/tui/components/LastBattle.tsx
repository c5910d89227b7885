import type { MatchSnapshot, Side } from "@guerra/core";
import { signOf } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { cardSizes } from "./Card.js";
import { useSize, useTexts } from "./context.js";
import { Fan } from "./Fan.js";
import { Name } from "./Name.js";
import { STYLES } from "./styles.js";

const NAME_WIDTH = 16;
const SIGN_WIDTH = 3;
const GAP = 2;

/** The cards of the last battle, between the players' names and totals. */
export function LastBattle({
  view,
  players,
}: Pick<MatchSnapshot, "view" | "players">): ReactElement {
  const { table } = useTexts();
  const size = useSize();
  const width = Math.floor((size.columns - SIGN_WIDTH) / 2);
  const half = (side: Side) => (
    <Box
      width={width}
      flexDirection={side === "A" ? "row-reverse" : "row"}
      alignItems="center"
      columnGap={GAP}
    >
      <Fan
        cards={view.laid[side]}
        size={cardSizes(size).combat}
        room={width - NAME_WIDTH - GAP}
        winner={view.lastBattle?.winner === side ? side : undefined}
      />
      <Box flexDirection="column" alignItems={side === "A" ? "flex-end" : "flex-start"}>
        <Name side={side} player={players[side]} view={view} room={NAME_WIDTH} />
        <Text>{table.cards(view.totals[side])}</Text>
      </Box>
    </Box>
  );
  return (
    <Box alignItems="center">
      {half("A")}
      <Box width={SIGN_WIDTH} justifyContent="center">
        <Text {...STYLES.accent}>{signOf(view)}</Text>
      </Box>
      {half("B")}
    </Box>
  );
}
