import type { Action, ControlsSnapshot } from "@guerra/core";
import { actionsIn } from "@guerra/core/frontend";
import { type Hint, hintFor } from "../../i18n/texts.js";
import type { Frame } from "../components/frame.js";
import { hintLine } from "../components/Page.js";
import { align, gap, type Line, paragraph } from "../components/spans.js";

/** The bottom of a game's screen: a status row, and the keys or the question. */
export function drawFooter(snapshot: ControlsSnapshot, isOnYes: boolean, frame: Frame): Line[] {
  const { texts, names, width } = frame;
  const { asking, showing, summary, autoplaying } = snapshot;
  const hints = (actions: readonly Action[]): Hint[] =>
    actions.map((action) =>
      action === "autoplay" && autoplaying
        ? [texts.key(action), texts.actions.pause.toLowerCase()]
        : hintFor(action, texts),
    );
  if (showing.help) return [hintLine([["Esc", texts.close], ...hints(actionsIn("app"))])];
  if (asking) {
    const button = (action: Action, isChosen: boolean): Line => {
      const text = `${texts.actions[action]} (${texts.key(action)})`;
      return [gap(2), isChosen ? [`‹${text}›`, "selected"] : [` ${text} `]];
    };
    return [
      ...paragraph(texts.table.askStop(names[asking]), width, "alert", "centre"),
      align([[texts.table.stopMeans]], width, "centre"),
      align([...button("no", !isOnYes), ...button("yes", isOnYes), gap(2)], width, "centre"),
    ];
  }

  const rewind: Hint = ["←→", texts.actions.back.toLowerCase()];
  if (summary) {
    return [
      hintLine(hints(actionsIn("result"))),
      hintLine([rewind, ...hints(actionsIn("panel", "app").filter((action) => action !== "odds"))]),
    ];
  }
  const status = statusOf(snapshot, frame);
  return [
    // The inside of the piles needs every row that it can get.
    ...(status || !showing.inside ? [align([[status, "alert"]], width, "centre")] : []),
    hintLine([
      ...hints(actionsIn("play")),
      ["+-", `${texts.speed} ${snapshot.speed}`],
      ...hints(actionsIn("skip")),
    ]),
    hintLine([rewind, ...hints(actionsIn("panel", "app"))]),
  ];
}

function statusOf(
  { isPast, step, latestStep, noTiesLeft }: ControlsSnapshot,
  { texts }: Frame,
): string {
  if (isPast) return `← ${texts.table.past(step, latestStep)} →`;
  return noTiesLeft ? texts.table.noTiesLeft : "";
}
