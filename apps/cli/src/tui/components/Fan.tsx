import type { Side, TableCard } from "@guerra/core";
import { Box } from "ink";
import type { ReactElement } from "react";
import { Card, type CardSize } from "./Card.js";

interface FanProps {
  /** In the order in which they were laid. */
  cards: readonly TableCard[];
  size: CardSize;
  /** The most columns that it may take. */
  room: number;
  winner?: Side | undefined;
}

/** A combat pile, spread out so that what is at stake can be seen. */
export function Fan({ cards, size, room, winner }: FanProps): ReactElement {
  const held = cards.slice(0, -1);
  const strips = shareColumns(held, room - size.width);
  return (
    <Box flexShrink={0}>
      {held.map(
        (card, index) =>
          strips[index] !== 0 && (
            <Card key={card.card} card={card} size={size} showing={strips[index]} />
          ),
      )}
      <Card card={cards.at(-1)} size={size} winner={winner} />
    </Box>
  );
}

/**
 * How many columns of each covered card show. All get an edge, the latest first, while there is
 * room. What is left over goes to the indices of faces, and then to the patterns of backs.
 */
function shareColumns(held: readonly TableCard[], room: number): number[] {
  const strips = held.map((_, index): number => (held.length - index <= room ? 1 : 0));
  let spare = room - held.length;
  for (const [faceUp, more] of [
    [true, 2],
    [false, 1],
  ] as const) {
    for (let index = held.length - 1; index >= 0 && spare >= more; index--) {
      if (held[index]?.faceUp !== faceUp) continue;
      strips[index] = 1 + more;
      spare -= more;
    }
  }
  return strips;
}
