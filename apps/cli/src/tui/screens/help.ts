import { type Action, describeRules, type MatchSnapshot } from "@guerra/core";
import { actionsIn } from "@guerra/core/frontend";
import type { Frame } from "../components/frame.js";
import { align, beside, type Line } from "../components/spans.js";

const COLUMNS = [
  actionsIn("play", "speed", "skip", "result"),
  actionsIn("timeline", "panel", "app"),
];

export function drawHelp({ setup }: MatchSnapshot, frame: Frame): Line[] {
  const { texts, width } = frame;
  const keyLine = (action: Action): Line =>
    align(
      [...align([[texts.key(action), "accent"]], 6, "right"), [`  ${texts.actionHelp[action]}`]],
      Math.floor(width / 2),
    );
  return [
    [],
    [[texts.form.rules, "strong"]],
    ...describeRules(setup.rules, { ...frame, deck: setup.deck }).map((rule): Line => [[rule]]),
    [],
    [[texts.table.keys, "strong"]],
    ...beside(...COLUMNS.map((actions) => actions.map(keyLine))),
  ];
}
