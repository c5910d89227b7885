import {
  CartaBaralho,
  describeMoves,
  describeView,
  type MatchSnapshot,
  type PileName,
  SIDES,
  type Side,
} from "@guerra/core";
import type { Frame } from "../parts/frame.js";
import {
  align,
  gap,
  type Line,
  type Span,
  shorten,
  spread,
  widthOf,
  wrap,
} from "../parts/spans.js";

const LABEL_WIDTH = 18;

/** All six stacks from the top down, and this step's pushes and pops. */
export function drawInside(snapshot: MatchSnapshot, rows: number, frame: Frame): Line[] {
  const { view, moves } = snapshot;
  const { labels, names, width } = frame;
  const briefly = {
    ...frame,
    names: { A: shorten(names.A, width / 6), B: shorten(names.B, width / 6) },
  };
  const { title, caption } = describeView(view, briefly);
  const piles: PileName[] =
    view.rules.winnings === "bottom" ? ["hand", "combat"] : ["hand", "combat", "prisoners"];
  const top: Line[] = [
    spread([[title, "strong"]], [[caption]], width),
    ...SIDES.flatMap((side): Line[] => [
      [
        [names[side], side],
        [` · ${labels.table.cards(view.totals[side])}`, "quiet"],
      ],
      ...piles.flatMap((pile) => drawStack(snapshot, side, pile, frame)),
    ]),
    [[labels.table.operations, "accent"]],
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
    ...(moves.length > 0 ? operations : [labels.table.noOperations]).map(
      (line): Line => [[`  ${line}`]],
    ),
  ];
}

function drawStack(
  { view, moves }: MatchSnapshot,
  side: Side,
  pile: PileName,
  { labels, width }: Frame,
): Line[] {
  const cards = view.piles[side][pile];
  const label = spread(
    [[`  ${labels.piles[pile]}`]],
    [[`${cards.length} `, "strong"]],
    LABEL_WIDTH,
  );
  if (cards.length === 0) return [[...label, [labels.table.empty, "quiet"]]];
  const marker: Span = [`${labels.table.top}▸`, "accent"];
  let row: Span[] = [...label, marker];
  const lines = [row];
  for (const { card } of cards) {
    const carta = CartaBaralho.parse(card);
    const colour = carta.isRed ? "red" : "plain";
    const span: Span = [
      `${carta}`,
      moves.some((move) => move.card === card) && moves.length < 26 ? "selected" : colour,
    ];
    if (widthOf([...row, span]) + 1 > width) {
      row = [...align([], LABEL_WIDTH + widthOf([marker]))];
      lines.push(row);
    }
    row.push(gap(1), span);
  }
  return lines;
}
