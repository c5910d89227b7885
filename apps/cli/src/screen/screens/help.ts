import { type Action, describeRules, type MatchSnapshot } from "@guerra/core";
import type { Frame } from "../parts/frame.js";
import { align, beside, type Line } from "../parts/spans.js";

const COLUMNS: readonly (readonly Action[])[] = [
  ["play", "autoplay", "faster", "slower", "nextTie", "end", "stop", "help", "quit"],
  ["back", "forward", "first", "latest", "inside", "odds", "change", "language"],
];

export function drawHelp({ setup }: MatchSnapshot, frame: Frame): Line[] {
  const { labels, width } = frame;
  const keyLine = (action: Action): Line =>
    align(
      [...align([[labels.key(action), "accent"]], 6, "right"), [`  ${labels.actionHelp[action]}`]],
      Math.floor(width / 2),
    );
  return [
    [],
    [[labels.form.rules, "strong"]],
    ...describeRules(setup.rules, frame).map((rule): Line => [[rule]]),
    [],
    [[labels.table.keys, "strong"]],
    ...beside(...COLUMNS.map((actions) => actions.map(keyLine))),
  ];
}
