import { describeResult, narrateStep } from "@guerra/core";
import { actionsIn, describeScore, playOf } from "@guerra/core/frontend";
import {
  type CSSProperties,
  type MouseEvent,
  type ReactElement,
  useLayoutEffect,
  useRef,
} from "react";
import { useTexts } from "../../i18n/texts";
import { shortcutOf } from "../../platform/useKeys";
import { Button, ToolButton } from "../../ui/Button";
import { Tool } from "../parts/Tool";
import type { TableProps } from "../parts/table";
import { Confetti } from "./Confetti";
import styles from "./EndPanel.module.css";

const OTHER_WAYS_ON = actionsIn("result").filter((action) => action !== "playAgain");

/** Who won. Its buttons keep to the strip between the seats, where nobody has been tapping. */
export function EndPanel({
  snapshot,
  textOptions,
  names,
  perform,
  onFigures,
}: TableProps & { onFigures: (event: MouseEvent) => void }): ReactElement | null {
  const texts = useTexts();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);

  const { view, events, whoWon, open } = snapshot;
  if (!view.result) return null;
  const { winner } = view.result;
  const { headline } = describeResult(view.result, { ...textOptions, names });
  const { reason } = describeResult(view.result, textOptions);
  const { score, streak, remark } = describeScore(snapshot, textOptions);
  return (
    <section
      className={styles.result}
      data-part="result"
      data-winner={winner}
      aria-label={headline}
    >
      {winner && <Confetti />}
      <div className={styles.verdict} data-part="verdict">
        {winner && (
          <svg viewBox="0 0 48 32" aria-hidden="true">
            <path d="M2 6l12 9L24 1l10 14 12-9-5 20H7zM7 28h34v4H7z" />
          </svg>
        )}
        <h2 ref={heading} tabIndex={-1} style={{ "--letters": headline.length } as CSSProperties}>
          {headline}
        </h2>
      </div>
      <div className={styles.next}>
        <Button
          isPrimary
          aria-keyshortcuts={shortcutOf("playAgain")}
          onClick={(event) => perform("playAgain", event)}
        >
          {texts.actions.playAgain}
        </Button>
        {OTHER_WAYS_ON.map((action) => (
          <Tool key={action} action={action} isOpen={open[action]} perform={perform} />
        ))}
        <ToolButton icon="lab" onClick={onFigures}>
          {texts.game.figures}
        </ToolButton>
      </div>
      <div className={styles.why} data-part="why">
        <p>{reason}</p>
        <p className={styles.score}>
          {score}
          {streak && <small> {streak}</small>}
        </p>
        {remark && <p className={styles.tally}>{remark}</p>}
        {whoWon.answered > 0 && (
          <p className={styles.tally}>
            {texts.table.rightFirstTime(whoWon.rightFirstTime, whoWon.answered)}
          </p>
        )}
        <p className={styles.lastPlay}>{narrateStep(playOf(events), textOptions)}</p>
      </div>
    </section>
  );
}
