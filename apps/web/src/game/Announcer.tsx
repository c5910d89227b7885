import { describeView, narrateStep } from "@guerra/core";
import { describeRemote, describeTable } from "@guerra/core/frontend";
import { memo, type NamedExoticComponent, type ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import shared from "../ui/shared.module.css";
import type { TableProps } from "./parts/table";

/**
 * Stops updating while the workbench is open, because the workbench makes its own announcements.
 */
export const Announcer: NamedExoticComponent<TableProps> = memo(
  StepAnnouncement,
  (_, { snapshot }) => snapshot.showing.inside,
);

/**
 * Announces each step to screen readers. Autoplay is faster than speech, so it is announced once.
 */
function StepAnnouncement({ snapshot, textOptions, names }: TableProps): ReactElement {
  const texts = useTexts();
  const { view, events, partial, autoplaying, isPast, step, latestStep } = snapshot;
  const speechOptions = { ...textOptions, names, spellCards: true };

  function sentences(): string[] {
    if (autoplaying) return [texts.game.autoplaying];
    const { turned, caption, hint, countdown } = describeTable(snapshot, speechOptions);
    if (partial) return [...turned, hint ?? caption];
    return [
      ...(isPast ? [`${texts.table.past(step, latestStep)}.`] : []),
      `${describeView(view, textOptions).title}.`,
      narrateStep(events, speechOptions),
      `${names.A} ${view.totals.A}, ${names.B} ${view.totals.B}.`,
      countdown ?? "",
    ];
  }

  return (
    <p className={shared.visuallyHidden} data-part="announcer" role="status">
      {[...sentences(), describeRemote(snapshot, speechOptions)].filter(Boolean).join(" ")}
    </p>
  );
}
