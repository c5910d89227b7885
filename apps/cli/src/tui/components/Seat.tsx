import type { Player, Side, View } from "@guerra/core";
import { pilesOf, type WhoWonState } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { cardSizes } from "./Card.js";
import { Count } from "./Count.js";
import { useSize, useTexts } from "./context.js";
import { Fan } from "./Fan.js";
import { Name } from "./Name.js";
import { Pile } from "./Pile.js";
import { STYLES } from "./styles.js";

interface SeatProps {
  side: Side;
  player: Player;
  quiz: WhoWonState;
  table: View;
  width: number;
  /** The key that turns over this side's card or picks it as the winner, if either is enabled. */
  ownKey: string | undefined;
}

/** One side's half of the table: its name, and its three piles. B's half is A's, mirrored. */
export function Seat({ side, player, quiz, table, width, ownKey }: SeatProps): ReactElement {
  const texts = useTexts();
  const { pile: size, combat: combatSize } = cardSizes(useSize());
  const inwards = side === "A" ? "row" : "row-reverse";
  const outer = pilesOf(table.rules)
    .filter((name) => name !== "combat")
    .reverse()
    .map((name) => ({ name, width: Math.max(size.width, texts.piles[name].length) }));
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Box flexDirection={inwards} justifyContent="space-between" columnGap={1}>
        <Name
          side={side}
          player={player}
          view={table}
          quiz={quiz}
          room={width - combatSize.width - 1}
        />
        <Box width={combatSize.width} flexShrink={0} justifyContent="center">
          {ownKey && <Text {...STYLES[side]}>[{ownKey}]</Text>}
        </Box>
      </Box>
      <Box flexDirection={inwards} alignItems="flex-end" columnGap={1}>
        {outer.map((pile) => (
          <Pile key={pile.name} {...pile} table={table} side={side} size={size} />
        ))}
        <Box
          flexDirection="column"
          flexGrow={1}
          alignItems={side === "A" ? "flex-end" : "flex-start"}
        >
          <Fan
            cards={table.piles[side].combat.toReversed()}
            size={combatSize}
            room={outer.reduce((left, pile) => left - pile.width - 1, width)}
            winner={table.lastBattle?.winner === side ? side : undefined}
          />
          <Box minWidth={combatSize.width} justifyContent="center" columnGap={1}>
            <Text {...STYLES.quiet}>{texts.piles.combat}</Text>
            <Count table={table} side={side} name="combat" />
          </Box>
        </Box>
      </Box>
    </Box>
  );
}
