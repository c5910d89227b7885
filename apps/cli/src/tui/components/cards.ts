import { CartaBaralho, type TableCard } from "@guerra/core";
import { beside, gap, type Line } from "./spans.js";

export interface CardSize {
  readonly width: number;
  readonly height: number;
}

export const SMALL: CardSize = { width: 7, height: 5 };
export const LARGE: CardSize = { width: 11, height: 9 };

/** A card, or only its left `visible` columns where another lies over it. */
export function drawCard(
  lying: TableCard | undefined,
  size: CardSize,
  visible: number = size.width,
): Line[] {
  const inner = size.width - 2;
  const card = lying?.faceUp ? CartaBaralho.parse(lying.card) : undefined;
  const middle = Array.from({ length: size.height - 2 }, (_, row) => {
    if (card) return faceRow(card, row, size, visible < size.width);
    return (lying ? "▒" : " ").repeat(inner);
  });
  const rows = [
    `╭${"─".repeat(inner)}╮`,
    ...middle.map((row) => `│${row}│`),
    `╰${"─".repeat(inner)}╯`,
  ];
  const faceStyle = card?.isRed ? "redFace" : "face";
  const otherStyle = lying ? "back" : "quiet";
  return rows.map((row) => [[row.slice(0, visible), card ? faceStyle : otherStyle]]);
}

/** A combat pile, fanned so that the held cards show. Those that do not fit are counted. */
export function drawFan(laid: readonly TableCard[], size: CardSize, room: number): Line[] {
  const held = laid.slice(0, -1);
  const fanWidth = (cards: readonly TableCard[], back: number) =>
    cards.reduce((width, { faceUp }) => width + (faceUp ? 3 : back), size.width);
  const back = fanWidth(held, 2) <= room ? 2 : 1;
  let hidden = 0;
  while (fanWidth(held.slice(hidden), back) + (hidden > 0 ? 3 : 0) > room) hidden++;
  const count = Array.from(
    { length: size.height },
    (_, row): Line => [
      row === Math.floor(size.height / 2) ? [`+${hidden}`.padStart(3), "accent"] : gap(3),
    ],
  );
  return beside(
    ...(hidden > 0 ? [count] : []),
    ...held.slice(hidden).map((card) => drawCard(card, size, card.faceUp ? 3 : back)),
    drawCard(laid.at(-1), size),
  );
}

function faceRow(
  { rank, symbol }: CartaBaralho,
  row: number,
  size: CardSize,
  isCovered: boolean,
): string {
  const inner = size.width - 2;
  const last = size.height - 3;
  const hasCorners = size === LARGE || isCovered;
  if (row === 0) return rank.padEnd(inner);
  if (row === last) return rank.padStart(inner);
  if (row === 1 && hasCorners) return symbol.padEnd(inner);
  if (row === last - 1 && hasCorners) return symbol.padStart(inner);
  return (row === last / 2 ? symbol.padStart((inner + 1) / 2) : "").padEnd(inner);
}
