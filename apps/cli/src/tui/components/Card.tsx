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

/** How large the cards are in this much room: those on a pile, and those in combat. */
export function cardSizes({ columns, rows }: Size): Record<"pile" | "combat", CardSize> {
  const { small, medium, large } = CARD_SIZES;
  return columns >= 98 && rows >= 30
    ? { pile: medium, combat: large }
    : { pile: small, combat: medium };
}

interface CardProps {
  /** With none, it is the empty place of a pile. */
  card: TableCard | undefined;
  size: CardSize;
  /** How many of its columns show from under the next card. */
  showing?: number | undefined;
  /** The side for which it has just won a battle. */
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

/** What is inside a card's edge: its face, or the pattern of its back. */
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
