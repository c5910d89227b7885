import type { Side, View } from "@guerra/core";
import { cardsOnTable, signOf, type TableSnapshot } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { Battle } from "./Battle.js";
import { useSize, useTexts } from "./context.js";
import { Seat } from "./Seat.js";
import { STYLES } from "./styles.js";

const SIGN_WIDTH = 3;

/** The game table: the caption, the totals, and two seats with `>`, `<` or `=` between them. */
export function Board({ snapshot }: { snapshot: TableSnapshot }): ReactElement {
  const texts = useTexts();
  const seatWidth = Math.floor((useSize().columns - SIGN_WIDTH) / 2);
  const width = 2 * seatWidth + SIGN_WIDTH;
  const { open, partial, whoWon, autoplaying, players } = snapshot;
  const table = cardsOnTable(snapshot);
  const seat = (side: Side) => {
    const action = ([`turn${side}`, `guess${side}`] as const).find((name) => open[name]);
    return (
      <Seat
        side={side}
        player={players[side]}
        quiz={whoWon}
        table={table}
        width={seatWidth}
        ownKey={action && !autoplaying ? texts.key(action) : undefined}
      />
    );
  };
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Battle snapshot={snapshot} />
      <Totals totals={table.totals} width={width} />
      <Box>
        {seat("A")}
        <Box flexDirection="column" alignItems="center" width={SIGN_WIDTH}>
          {open.guessTie && !autoplaying && (
            <Box position="absolute" flexDirection="column" alignItems="center">
              <Text {...STYLES.accent}>[{texts.key("guessTie")}]</Text>
              <Text {...STYLES.accent}>=</Text>
            </Box>
          )}
          <Box flexGrow={1} alignItems="center">
            <Text {...STYLES.accent}>{whoWon.isAsking ? "?" : !partial && signOf(table)}</Text>
          </Box>
        </Box>
        {seat("B")}
      </Box>
    </Box>
  );
}

/** A bar that shows each side's share of the cards. */
function Totals({ totals, width }: { totals: View["totals"]; width: number }): ReactElement {
  const length = width - 6;
  const share = Math.round((length * totals.A) / (totals.A + totals.B));
  return (
    <Box>
      <Box width={3}>
        <Text {...STYLES.A}>{totals.A}</Text>
      </Box>
      <Text {...STYLES.A}>{"█".repeat(share)}</Text>
      <Text {...STYLES.B}>{"░".repeat(length - share)}</Text>
      <Box width={3} justifyContent="flex-end">
        <Text {...STYLES.B}>{totals.B}</Text>
      </Box>
    </Box>
  );
}
