import { type ControlsSnapshot, describeOdds, describeView } from "@guerra/core";
import { drawPiles, drawTotals } from "../components/board.js";
import { LARGE, SMALL } from "../components/cards.js";
import type { Frame } from "../components/frame.js";
import { drawHistory } from "../components/history.js";
import { align, type Line, shorten } from "../components/spans.js";

export function drawTable(snapshot: ControlsSnapshot, rows: number, frame: Frame): Line[] {
  const { view, showing } = snapshot;
  const { width, names } = frame;
  const isRoomy = width >= 98 && rows >= 26;
  const centred = (line: Line) => align(line, width, "centre");
  const briefly = (room: number) => ({
    ...frame,
    names: { A: shorten(names.A, room), B: shorten(names.B, room) },
  });
  const { title, caption } = describeView(view, briefly(width - 44));
  const top = [
    ...drawTotals(view, frame),
    showing.odds ? centred([[describeOdds(snapshot, briefly(width / 2 - 21))]]) : [],
    centred([[title, "strong"]]),
    centred([
      view.held > 0
        ? [` ${caption.toUpperCase()} `, "alert"]
        : [caption, view.lastBattle?.winner ?? "plain"],
    ]),
    ...(isRoomy ? [[]] : []),
    ...drawPiles(snapshot, isRoomy ? LARGE : SMALL, frame),
    [],
  ];
  return [...top, ...drawHistory(snapshot, rows - top.length, frame)];
}
