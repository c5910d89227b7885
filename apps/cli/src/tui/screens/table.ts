import { type ControlsSnapshot, describeOdds } from "@guerra/core";
import { describeTable } from "@guerra/core/frontend";
import { drawPiles, drawTotals } from "../components/board.js";
import { LARGE, SMALL } from "../components/cards.js";
import type { Frame } from "../components/frame.js";
import { drawHistory } from "../components/history.js";
import { align, type Line, shorten } from "../components/spans.js";

export function drawTable(snapshot: ControlsSnapshot, rows: number, frame: Frame): Line[] {
  const { showing } = snapshot;
  const view = snapshot.partial?.view ?? snapshot.view;
  const { width, names } = frame;
  const isRoomy = width >= 98 && rows >= 26;
  const centred = (line: Line) => align(line, width, "centre");
  const briefly = (room: number) => ({
    ...frame,
    names: { A: shorten(names.A, room), B: shorten(names.B, room) },
  });
  const { title, war, caption } = describeTable(snapshot, briefly(width - 44));
  const top = [
    ...drawTotals(view, frame),
    showing.odds ? centred([[describeOdds(snapshot, briefly(width / 2 - 21))]]) : [],
    centred([[title, "strong"]]),
    centred([war ? [`${war} ${caption}`, "alert"] : [caption, view.lastBattle?.winner ?? "plain"]]),
    ...(isRoomy ? [[]] : []),
    ...drawPiles(view, isRoomy ? LARGE : SMALL, frame),
    [],
  ];
  return [...top, ...drawHistory(snapshot, rows - top.length, frame)];
}
