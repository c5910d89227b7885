import { describeRecord, type StartScreen } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import { useApp } from "../platform/app";
import { Button } from "../ui/Button";
import shared from "../ui/shared.module.css";
import styles from "./SavedGames.module.css";
import { useConfirmation } from "./useConfirmation";

/** Shows the running score between the two players named in the form. */
export function PairScore({
  record,
}: {
  record: NonNullable<StartScreen["record"]>;
}): ReactElement {
  const app = useApp();
  const texts = useTexts();
  const [ask, dialog] = useConfirmation();
  const { names, score, bests } = describeRecord(record, texts.language);
  const request = {
    question: texts.saved.askReset,
    meaning: texts.saved.resetMeans,
    onYes: () => app.resetRecord(),
  };
  return (
    <>
      <div className={styles.row} data-part="record" translate="no">
        <p>
          <strong>{score}</strong>{" "}
          <small className={shared.quiet}>
            <bdi>{names.A}</bdi> × <bdi>{names.B}</bdi>
            {bests.map((best) => ` · ${best}`)}
          </small>
        </p>
        <Button onClick={(event) => ask(event, request)}>{texts.saved.reset}</Button>
      </div>
      {dialog}
    </>
  );
}
