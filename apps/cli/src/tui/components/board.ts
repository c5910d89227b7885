import type { PileName, Side, View } from "@guerra/core";
import { pilesOf, signOf, winningsPile } from "@guerra/core/frontend";
import { type CardSize, drawCard, drawFan } from "./cards.js";
import type { Frame } from "./frame.js";
import { align, beside, type Line, shorten, spread, widthOf } from "./spans.js";

const SIGN_WIDTH = 3;

/** Both names, and a bar that shares the cards between them. Three rows. */
export function drawTotals({ totals }: View, { names, width }: Frame): Line[] {
  const [left, right]: [Line, Line] = [[[names.A, "A"]], [[names.B, "B"]]];
  const fitTogether = widthOf(left) + widthOf(right) < width;
  const bar = width - 6;
  const share = Math.round((bar * totals.A) / (totals.A + totals.B));
  return [
    ...(fitTogether ? [[], spread(left, right, width)] : [left, align(right, width, "right")]),
    [
      [`${totals.A}`.padEnd(3) + "█".repeat(share), "A"],
      ["░".repeat(bar - share) + `${totals.B}`.padStart(3), "B"],
    ],
  ];
}

/** The cards of the current or last battle, with a sign between them that says who won. */
export function drawBattle(view: View, size: CardSize, width: number): Line[] {
  const { laid } = view;
  const room = Math.floor((width - SIGN_WIDTH) / 2);
  const sign = signOf(view) ?? "";
  const middle = Array.from({ length: size.height }, (_, row) =>
    align(
      [[row === Math.floor(size.height / 2) ? sign : "", "accent"]],
      width - 2 * room,
      "centre",
    ),
  );
  return beside(
    drawFan(laid.A, size, room).map((line) => align(line, room, "right")),
    middle,
    drawFan(laid.B, size, room).map((line) => align(line, room)),
  );
}

/** All six piles, each with its name and its count. */
export function drawPiles(view: View, size: CardSize, { texts, width }: Frame): Line[] {
  const { piles, lastBattle, rules } = view;

  function caption(side: Side, pile: PileName, room: number): Line[] {
    const won =
      lastBattle?.winner === side && pile === winningsPile(rules)
        ? ` (+${lastBattle.cards.length})`
        : "";
    return [
      align([[shorten(texts.piles[pile], room), "quiet"]], room, "centre"),
      align(
        [
          [`${piles[side][pile].length}`, "strong"],
          [won, side],
        ],
        room,
        "centre",
      ),
    ];
  }
  function stack(side: Side, pile: PileName): Line[] {
    const room = Math.max(size.width + 2, texts.piles[pile].length);
    const card = drawCard(piles[side][pile][0], size).map((line) => align(line, room, "centre"));
    return [...card, ...caption(side, pile, room)];
  }

  const outer = pilesOf(rules)
    .filter((pile) => pile !== "combat")
    .reverse();
  const left = beside(...outer.map((pile) => stack("A", pile)));
  const right = beside(...outer.toReversed().map((pile) => stack("B", pile)));
  const middleWidth = width - 2 * widthOf(left[0] ?? []);
  const combatCaptions = beside(
    caption("A", "combat", size.width),
    [align([], SIGN_WIDTH + ((middleWidth + 1) % 2))],
    caption("B", "combat", size.width),
  );
  const middle = [
    ...drawBattle(view, size, middleWidth),
    ...combatCaptions.map((line) => align(line, middleWidth, "centre")),
  ];
  return beside(left, middle, right);
}
