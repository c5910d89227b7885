import { describeView, narrateStep } from "@guerra/core";
import type { ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import type { TableProps } from "./table";

/** Tells a screen reader each step once. Autoplay outruns speech, so then it says only that. */
export function Announcer({ snapshot, textOptions, names }: TableProps): ReactElement {
  const texts = useTexts();
  const { view, events, autoplaying, isPast, step, latestStep } = snapshot;
  const sentences = () => [
    ...(isPast ? [`${texts.table.past(step, latestStep)}.`] : []),
    `${describeView(view, textOptions).title}.`,
    narrateStep(events, { ...textOptions, names, spellCards: true }),
    `${names.A} ${view.totals.A}, ${names.B} ${view.totals.B}.`,
  ];
  return (
    <p className="unseen announcer" role="status">
      {autoplaying ? texts.game.autoplaying : sentences().join(" ")}
    </p>
  );
}
