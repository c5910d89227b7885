import { describeSummary, type Match } from "@guerra/core";
import type { ReactElement } from "react";
import { useTexts } from "../../i18n/texts";
import { Dialog } from "../../ui/Dialog";
import { LeadChart } from "../parts/LeadChart";
import type { TableProps } from "../parts/table";
import styles from "./FiguresDialog.module.css";

/** The statistics of a finished game, with a chart of the lead. */
export default function FiguresDialog({
  snapshot,
  textOptions,
  match,
  onClose,
}: TableProps & { match: Match; onClose: () => void }): ReactElement {
  const texts = useTexts();
  const { summary, setup } = snapshot;
  return (
    <Dialog title={texts.game.figures} isWide onClose={onClose}>
      <p>{texts.table.deal(setup)}</p>
      <dl className={styles.figures}>
        {summary &&
          describeSummary(summary, textOptions).map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      <figure className={styles.lead}>
        <figcaption>
          <span>{texts.table.lead}</span>
          <span data-side="A">▲ {textOptions.names.A}</span>
          <span data-side="B">▼ {textOptions.names.B}</span>
          <span>| {texts.game.tieMark}</span>
        </figcaption>
        <div>
          <LeadChart points={match.leadChart(240)} />
        </div>
      </figure>
    </Dialog>
  );
}
