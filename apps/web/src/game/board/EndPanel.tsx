import { describeResult, narrateStep } from "@guerra/core";
import { describeScore } from "@guerra/core/frontend";
import { type CSSProperties, type ReactElement, useLayoutEffect, useRef } from "react";
import { useTexts } from "../../i18n/texts";
import { formatShortcut } from "../../platform/useKeys";
import { Button } from "../../ui/Button";
import { Tool } from "../parts/Tool";
import type { TableProps } from "../parts/table";
import { Confetti } from "./Confetti";
import { DecidingCards } from "./DecidingCards";
import styles from "./EndPanel.module.css";

/** The result screen: the winner, the deciding cards, the reason, the score and the buttons. */
export function EndPanel({
  isFaceToFace,
  ...table
}: TableProps & { isFaceToFace: boolean }): ReactElement | null {
  const texts = useTexts();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);

  const { snapshot, textOptions, perform } = table;
  const { view, whoWon, open } = snapshot;
  if (!view.result) return null;
  const { winner } = view.result;
  const { headline, reason } = describeResult(view.result, textOptions);
  const { score, streak, remark } = describeScore(snapshot, textOptions);
  return (
    <section
      className={styles.result}
      data-part="result"
      data-winner={winner}
      aria-label={headline}
      style={{ "--letters": headline.length } as CSSProperties}
    >
      {winner && <Confetti />}
      {isFaceToFace && (
        <p className={styles.forFarPlayer} data-part="far-result" aria-hidden="true">
          <b>{headline}</b> {reason}
        </p>
      )}
      <div className={styles.verdict} data-part="verdict">
        {winner && !isFaceToFace && (
          <svg viewBox="0 0 48 32" aria-hidden="true">
            <path d="M2 6l12 9L24 1l10 14 12-9-5 20H7zM7 28h34v4H7z" />
          </svg>
        )}
        <h2 ref={heading} tabIndex={-1}>
          {headline}
        </h2>
      </div>
      <DecidingCards {...table} />
      <div data-part="why">
        {view.lastBattle?.forfeit && <p>{narrateStep([view.lastBattle], textOptions)}</p>}
        <p>{reason}</p>
        {whoWon.answered > 0 && (
          <p className={styles.news}>
            {texts.table.rightFirstTime(whoWon.rightFirstTime, whoWon.answered)}
          </p>
        )}
      </div>
      <div className={styles.score} data-part="score">
        <p>{score}</p>
        {streak && <p className={styles.news}>{streak}</p>}
        {remark && <p className={styles.news}>{remark}</p>}
      </div>
      <Button
        isPrimary
        className={styles.again}
        aria-keyshortcuts={formatShortcut("playAgain")}
        onClick={(event) => perform("playAgain", event)}
      >
        {texts.actions.playAgain}
      </Button>
      <div className={styles.tools}>
        <Tool action="replayDeal" isEnabled={open.replayDeal} perform={perform} />
        <Tool action="change" isEnabled={open.change} perform={perform} />
      </div>
    </section>
  );
}
