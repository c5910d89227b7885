import type { Side, TableCard } from "@guerra/core";
import { Box } from "ink";
import type { ReactElement } from "react";
import { Card, type CardSize } from "./Card.js";

interface FanProps {
  /** In the order they were played. */
  cards: readonly TableCard[];
  size: CardSize;
  /** The maximum width, in columns. */
  room: number;
  winner?: Side | undefined;
}

/** A combat pile, fanned out to show the cards at stake. */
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
 * Decides how many columns of each covered card are visible. Each gets one for its edge, newest
 * first, while there is room. Spare columns go to face-up cards, then to face-down ones.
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
