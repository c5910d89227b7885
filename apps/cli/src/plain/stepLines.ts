import {
  describeRules,
  describeSummary,
  describeView,
  type GameEvent,
  type MatchSnapshot,
  narrateStep,
  stepsOf,
} from "@guerra/core";
import { playOf } from "@guerra/core/frontend";
import { handLines, type Texts } from "../i18n/texts.js";

export function rulesLines({ setup }: Pick<MatchSnapshot, "setup">, texts: Texts): string[] {
  return describeRules(setup.rules, { ...texts, deck: setup.deck, ranks: setup.ranks });
}

/** The title, the rules and any custom hands. */
export function openingLines({ setup }: MatchSnapshot, texts: Texts): string[] {
  return [
    `GUERRA · ${texts.table.deal(setup)}`,
    ...rulesLines({ setup }, texts),
    ...(setup.hands ? handLines(setup.hands) : []),
    "",
  ];
}

/**
 * Describes the last step in `events`, and the result if the game is over. Skipped steps are not
 * printed.
 */
export function stepLines(
  events: readonly GameEvent[],
  snapshot: MatchSnapshot,
  texts: Texts,
): string[] {
  const { view, summary } = snapshot;
  const { names } = texts;
  const played = playOf(stepsOf(events).at(-1) ?? []);
  const totals = `(${names.A} ${view.totals.A}, ${names.B} ${view.totals.B})`;
  const line = `${describeView(view, texts).title}: ${narrateStep(played, texts)} ${totals}`;
  const lines = played.length > 0 ? [line] : [];
  if (snapshot.noTiesLeft) lines.push(texts.table.noTiesLeft);
  if (!summary || !view.result) return lines;
  const figures = describeSummary(summary, texts).map(({ label, value }) => `${label}: ${value}`);
  return [...lines, "", narrateStep([view.result], texts), ...figures];
}
