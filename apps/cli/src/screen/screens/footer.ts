import type { Action, ControlsSnapshot } from "@guerra/core";
import { type Hint, hintFor } from "../../wording.js";
import type { Frame } from "../parts/frame.js";
import { hintLine } from "../parts/Page.js";
import { align, gap, type Line, paragraph } from "../parts/spans.js";

/** The bottom of a game's screen: a status row, and the keys or the question. */
export function drawFooter(snapshot: ControlsSnapshot, leansToYes: boolean, frame: Frame): Line[] {
  const { labels, words, names, width } = frame;
  const { asking, showing, summary, autoplaying } = snapshot;
  const hints = (...actions: Action[]): Hint[] => actions.map((action) => hintFor(action, frame));
  if (showing.help) return [hintLine([["Esc", words.close], ...hints("language", "quit")])];
  if (asking) {
    const button = (action: Action, isChosen: boolean): Line => {
      const text = `${labels.actions[action]} (${labels.key(action)})`;
      return [gap(2), isChosen ? [`‹${text}›`, "selected"] : [` ${text} `]];
    };
    return [
      ...paragraph(labels.table.askStop(names[asking]), width, "alert", "centre"),
      align([[labels.table.stopMeans]], width, "centre"),
      align([...button("no", !leansToYes), ...button("yes", leansToYes), gap(2)], width, "centre"),
    ];
  }

  const rewind: Hint = ["←→", labels.actions.back.toLowerCase()];
  if (summary) {
    return [
      hintLine(hints("playAgain", "replayDeal", "change", "quit")),
      hintLine([rewind, ...hints("inside", "help", "language")]),
    ];
  }
  const status = statusOf(snapshot, frame);
  const auto: Hint = autoplaying
    ? [labels.key("autoplay"), labels.actions.pause.toLowerCase()]
    : hintFor("autoplay", frame);
  return [
    // The inside of the piles needs every row that it can get.
    ...(status || !showing.inside ? [align([[status, "alert"]], width, "centre")] : []),
    hintLine([
      ...hints("play"),
      auto,
      ["+-", `${words.speed} ${snapshot.speed}`],
      ...hints("nextTie", "end", "stop"),
    ]),
    hintLine([rewind, ...hints("inside", "odds", "help", "language", "quit")]),
  ];
}

function statusOf(
  { isPast, step, latestStep, noTiesLeft }: ControlsSnapshot,
  { labels }: Frame,
): string {
  if (isPast) return `← ${labels.table.past(step, latestStep)} →`;
  return noTiesLeft ? labels.table.noTiesLeft : "";
}
