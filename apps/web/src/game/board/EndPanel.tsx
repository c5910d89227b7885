import { describeResult, narrateStep } from "@guerra/core";
import { describeEnding, describeRemote, describeScore } from "@guerra/core/frontend";
import {
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  useLayoutEffect,
  useRef,
} from "react";
import { useTexts } from "../../i18n/texts";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Score } from "../parts/Score";
import { Tool } from "../parts/Tool";
import type { TableProps } from "../parts/table";
import { ComputerFace } from "./ComputerFace";
import { Confetti } from "./Confetti";
import styles from "./EndPanel.module.css";
import { KeyHint } from "./KeyHint";
import { Crown, ResultPicture } from "./ResultPicture";

interface EndPanelProps extends TableProps {
  isFaceToFace: boolean;
  /** More buttons for the group. */
  children: ReactNode;
}

/** The result, from the top: who won, a picture, why, the score, and all the buttons. */
export function EndPanel({ isFaceToFace, children, ...table }: EndPanelProps): ReactElement | null {
  const texts = useTexts();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);

  const { snapshot, textOptions, perform } = table;
  const { view, whoWon, open, remote } = snapshot;
  if (!view.result) return null;
  const { headline, reason } = describeResult(view.result, textOptions);
  const { score, streak, remark } = describeScore(snapshot, textOptions);
  const { picture, isCelebrated, invitation } = describeEnding(snapshot, textOptions);
  const word = describeRemote(snapshot, textOptions) ?? invitation;
  const tally =
    whoWon.answered > 0 && texts.table.rightFirstTime(whoWon.rightFirstTime, whoWon.answered);
  return (
    <section
      className={styles.result}
      data-part="result"
      data-celebrates={isCelebrated ? view.result.winner : undefined}
      aria-label={headline}
      style={{ "--letters": headline.length } as CSSProperties}
    >
      {isCelebrated && <Confetti />}
      {isFaceToFace && (
        <p className={styles.forFarPlayer} data-part="far-result" aria-hidden="true">
          <b>{headline}</b> {reason}
        </p>
      )}
      <div className={styles.verdict} data-part="verdict">
        {isCelebrated && !isFaceToFace && <Crown />}
        <h2 ref={heading} tabIndex={-1}>
          {headline}
        </h2>
      </div>
      <ResultPicture {...table} picture={picture} />
      <div className={styles.why} data-part="why">
        {view.lastBattle?.forfeit && picture === "cards" && (
          <p>{narrateStep([view.lastBattle], textOptions)}</p>
        )}
        <p>{reason}</p>
        {tally && <p className={styles.news}>{tally}</p>}
      </div>
      <div className={styles.score} data-part="score">
        <p>
          <Score text={score} />
        </p>
        {streak && <p className={styles.news}>{streak}</p>}
        {remark && <p className={styles.news}>{remark}</p>}
      </div>
      <div className={styles.buttons} data-part="buttons" data-screen-only>
        {word && (
          <p className={styles.word}>
            {remote && invitation && <ComputerFace className={styles.face} mood="gracious" />}
            {word}
          </p>
        )}
        <Button
          isPrimary
          className={styles.again}
          aria-keyshortcuts="n Space Enter"
          aria-disabled={remote?.notes[remote.side].again}
          onClick={(event) => perform("playAgain", event)}
        >
          <Icon name="playAgain" />
          {texts.actions.playAgain}
          <KeyHint action="play" />
        </Button>
        <div className={styles.tools}>
          {!remote && <Tool action="replayDeal" isEnabled={open.replayDeal} perform={perform} />}
          {!remote && <Tool action="change" isEnabled={open.change} perform={perform} />}
          {children}
          <Tool action="quit" isEnabled perform={perform} />
        </div>
      </div>
    </section>
  );
}
