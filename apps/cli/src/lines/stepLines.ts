import {
  describeRules,
  describeSummary,
  describeView,
  type MatchSnapshot,
  narrateStep,
} from "@guerra/core";
import { handLines, type Wording } from "../wording.js";

/** The title, the rules and any custom hands. */
export function openingLines({ setup }: MatchSnapshot, wording: Wording): string[] {
  return [
    `GUERRA · ${wording.labels.table.deal(setup)}`,
    ...describeRules(setup.rules, wording),
    ...(setup.hands ? handLines(setup.hands) : []),
    "",
  ];
}

/** The step at the cursor and, if it is the last, how the game came out. */
export function stepLines(snapshot: MatchSnapshot, wording: Wording): string[] {
  const { view, events, summary, score } = snapshot;
  const { names, labels } = wording;
  const played = events.filter(({ type }) => type !== "game-ended");
  const totals = `(${names.A} ${view.totals.A}, ${names.B} ${view.totals.B})`;
  const line = `${describeView(view, wording).title}: ${narrateStep(played, wording)} ${totals}`;
  const lines = played.length > 0 ? [line] : [];
  if (snapshot.isPast) lines.unshift(labels.table.past(snapshot.step, snapshot.latestStep));
  if (snapshot.noTiesLeft) lines.push(labels.table.noTiesLeft);
  if (!summary || !view.result) return lines;
  const figures = describeSummary(summary, wording).map(({ label, value }) => `${label}: ${value}`);
  return [...lines, "", narrateStep([view.result], wording), ...figures, labels.table.score(score)];
}
