import { CartaBaralho, type Side, type TableCard } from "@guerra/core";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import type { Size } from "../../platform/terminal.js";
import { COLOURS, FACE } from "./styles.js";

export interface CardSize {
  readonly width: number;
  readonly height: number;
}

const CARD_SIZES: Record<"small" | "medium" | "large", CardSize> = {
  small: { width: 7, height: 5 },
  medium: { width: 9, height: 7 },
  large: { width: 13, height: 9 },
};

/** Picks the sizes of pile cards and combat cards that fit the screen. */
export function cardSizes({ columns, rows }: Size): Record<"pile" | "combat", CardSize> {
  const { small, medium, large } = CARD_SIZES;
  return columns >= 98 && rows >= 30
    ? { pile: medium, combat: large }
    : { pile: small, combat: medium };
}

interface CardProps {
  /** Undefined draws the outline of an empty pile. */
  card: TableCard | undefined;
  size: CardSize;
  /** How many columns are visible, if the next card covers part of this one. */
  showing?: number | undefined;
  /** Set if this card has just won a battle for that side. */
  winner?: Side | undefined;
}

export function Card({ card, size, showing = size.width, winner }: CardProps): ReactElement {
  const isCovered = showing < size.width;
  const inside = { width: showing - (isCovered ? 1 : 2), height: size.height - 2 };
  const edge = card && !card.faceUp ? COLOURS.back : undefined;
  return (
    <Box
      width={showing}
      height={size.height}
      flexShrink={0}
      borderStyle={winner ? "double" : "round"}
      borderColor={winner ? COLOURS[winner] : edge}
      borderDimColor={!card}
      borderRight={!isCovered}
    >
      {card && inside.width > 0 && <Picture card={card} inside={inside} isCovered={isCovered} />}
    </Box>
  );
}

interface PictureProps {
  card: TableCard;
  inside: CardSize;
  isCovered: boolean;
}

/** The inside of a card: its face, or the pattern on its back. */
function Picture({ card, inside, isCovered }: PictureProps): ReactElement {
  if (!card.faceUp) {
    const rows = Array<string>(inside.height).fill("▒".repeat(inside.width));
    return <Text color={COLOURS.back}>{rows.join("\n")}</Text>;
  }
  const { rank, symbol, isRed } = CartaBaralho.parse(card.card);
  const mark = (text: string, alignSelf: "flex-start" | "center" | "flex-end") => (
    <Box alignSelf={alignSelf}>
      <Text bold color={isRed ? FACE.red : FACE.black}>
        {text}
      </Text>
    </Box>
  );
  const index = inside.height > 3 ? rank + symbol : rank;
  return (
    <Box
      flexGrow={1}
      flexDirection="column"
      justifyContent="space-between"
      backgroundColor={FACE.paper}
    >
      {mark(isCovered ? `${rank}\n${symbol}` : index, "flex-start")}
      {!isCovered && mark(symbol, "center")}
      {!isCovered && mark(index, "flex-end")}
    </Box>
  );
}
