import {
  CartaBaralho,
  describeMoves,
  describeView,
  type MatchSnapshot,
  type PileName,
  SIDES,
  type Side,
} from "@guerra/core";
import { movedCards, pilesOf } from "@guerra/core/frontend";
import type { Frame } from "../components/frame.js";
import {
  align,
  gap,
  type Line,
  type Span,
  shorten,
  spread,
  widthOf,
  wrap,
} from "../components/spans.js";

const LABEL_WIDTH = 18;

/** All six stacks from the top down, and this step's pushes and pops. */
export function drawInside(snapshot: MatchSnapshot, rows: number, frame: Frame): Line[] {
  const { view, moves } = snapshot;
  const { texts, names, width } = frame;
  const briefly = {
    ...frame,
    names: { A: shorten(names.A, width / 6), B: shorten(names.B, width / 6) },
  };
  const { title, caption } = describeView(view, briefly);
  const top: Line[] = [
    spread([[title, "strong"]], [[caption]], width),
    ...SIDES.flatMap((side): Line[] => [
      [
        [names[side], side],
        [` · ${texts.table.cards(view.totals[side])}`, "quiet"],
      ],
      ...pilesOf(view.rules).flatMap((pile) => drawStack(snapshot, side, pile, frame)),
    ]),
    [[texts.table.operations, "accent"]],
  ];
  const room = rows - top.length;
  const wordings = [
    describeMoves(moves, briefly).flatMap((line) => wrap(line, width - 2)),
    describeMoves(moves, briefly, 0).flatMap((line) => wrap(line, width - 2)),
  ];
  const operations =
    wordings.find((lines) => lines.length <= room) ??
    describeMoves(moves, { ...frame, names: undefined }, 0);
  return [
    ...top,
    ...(moves.length > 0 ? operations : [texts.table.noOperations]).map(
      (line): Line => [[`  ${line}`]],
    ),
  ];
}

function drawStack(
  { view, moves }: MatchSnapshot,
  side: Side,
  pile: PileName,
  { texts, width }: Frame,
): Line[] {
  const cards = view.piles[side][pile];
  const label = spread([[`  ${texts.piles[pile]}`]], [[`${cards.length} `, "strong"]], LABEL_WIDTH);
  if (cards.length === 0) return [[...label, [texts.table.empty, "quiet"]]];
  const moved = movedCards(moves);
  const marker: Span = [`${texts.table.top}▸`, "accent"];
  let row: Span[] = [...label, marker];
  const lines = [row];
  for (const { card } of cards) {
    const carta = CartaBaralho.parse(card);
    const colour = carta.isRed ? "red" : "plain";
    const span: Span = [`${carta}`, moved.includes(card) ? "selected" : colour];
    if (widthOf([...row, span]) + 1 > width) {
      row = [...align([], LABEL_WIDTH + widthOf([marker]))];
      lines.push(row);
    }
    row.push(gap(1), span);
  }
  return lines;
}
