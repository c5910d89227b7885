import { describeView, narrateStep } from "@guerra/core";
import type { ReactElement } from "react";
import { useWords } from "../shared/InLanguage";
import type { TableProps } from "./table";

/** Tells a screen reader each step once. Autoplay outruns speech, so then it says only that. */
export function Announcer({ snapshot, voice, names }: TableProps): ReactElement {
  const { labels, words } = useWords();
  const { view, events, autoplaying, isPast, step, latestStep } = snapshot;
  const sentences = () => [
    ...(isPast ? [`${labels.table.past(step, latestStep)}.`] : []),
    `${describeView(view, voice).title}.`,
    narrateStep(events, { ...voice, names, spellCards: true }),
    `${names.A} ${view.totals.A}, ${names.B} ${view.totals.B}.`,
  ];
  return (
    <p className="unseen announcer" role="status">
      {autoplaying ? words.game.autoplaying : sentences().join(" ")}
    </p>
  );
}
