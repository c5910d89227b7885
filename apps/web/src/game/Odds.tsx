import { describeOdds } from "@guerra/core/frontend";
import { memo, type NamedExoticComponent } from "react";
import { useTexts } from "../i18n/texts";
import styles from "./GameScreen.module.css";
import type { TableProps } from "./parts/table";

type OddsProps = TableProps & { isTurning: boolean };

/** It is not redrawn while cards are turning, because the new odds would reveal who won. */
export const Odds: NamedExoticComponent<OddsProps> = memo(
  function Odds({ snapshot, textOptions }: OddsProps) {
    const texts = useTexts();
    const { summary } = snapshot;
    return (
      <p className={styles.odds} data-part="odds">
        <b>{summary ? "" : describeOdds(snapshot, textOptions)}</b>
        <small>{summary ? "" : texts.table.oddsMean}</small>
      </p>
    );
  },
  (_, { isTurning }) => isTurning,
);
