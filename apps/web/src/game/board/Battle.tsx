import { describeView } from "@guerra/core";
import { describeRemote, describeTable, sharesScreen } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { useTexts } from "../../i18n/texts";
import { formatShortcut } from "../../platform/useKeys";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import shared from "../../ui/shared.module.css";
import type { Frame } from "../motion/frames";
import type { TableProps } from "../parts/table";
import styles from "./Battle.module.css";
import { KeyHint } from "./KeyHint";

/** The strip between the players. It shows the battle's number and what just happened. */
export function Battle({
  snapshot,
  textOptions,
  perform,
  frame,
  isFaceToFace,
}: TableProps & { frame: Frame; isFaceToFace: boolean }): ReactElement {
  const texts = useTexts();
  const { step, latestStep, isPast, noTiesLeft, partial, whoWon } = snapshot;
  const { before, table } = frame;
  const displayed = before ?? snapshot;
  const { countdown, war, caption, hint, hintRanks, praise } = describeTable(
    displayed,
    textOptions,
  );
  const isAsking = whoWon.isAsking && !before;
  const isFirstPlay = latestStep === 0 && !partial;
  const invitations = matchMedia("(hover: hover)").matches
    ? texts.game.withKeys
    : texts.game.byTouch;
  const invitation = invitations[sharesScreen(snapshot) ? "two" : "one"];
  const remote = describeRemote(snapshot, textOptions);
  const past = isPast && texts.table.past(step, latestStep);
  const note = remote ?? (past || (noTiesLeft && texts.table.noTiesLeft));
  const outcome = praise ? `${praise} ${caption}` : caption;
  // While the cards are moving, hide the last outcome. Only a war's stakes are still true.
  const line = before && !war ? "" : (hint ?? (isFirstPlay ? invitation : outcome));
  // In face-to-face mode, the text rotates towards player B when it is B's turn or B won the
  // battle.
  const isForB = displayed.partial
    ? !displayed.partial.turned.B
    : displayed.view.lastBattle?.winner === "B";
  const winner = !partial && table.lastBattle?.winner;
  // Turned text has its own near side.
  const nearSide = isFaceToFace && isForB ? "B" : (snapshot.remote?.side ?? "A");
  return (
    <div
      className={styles.status}
      data-part="status"
      data-asking={isAsking || undefined}
      data-turned={(isFaceToFace && isForB) || undefined}
    >
      {hint && (
        <div className={styles.ranks} data-part="hint-ranks" aria-hidden="true">
          {hintRanks.map(({ rank, playedBy }, index) => (
            <b
              key={rank}
              data-played={playedBy.join("") || undefined}
              style={{ height: `${60 + (40 * index) / (hintRanks.length - 1)}%` }}
            >
              {rank}
            </b>
          ))}
        </div>
      )}
      <div className={hint ? shared.visuallyHidden : styles.heading}>
        <h2>{describeView(table, textOptions).title}</h2>
        {countdown && !note && !before && (
          <p key={countdown} className={styles.countdown} data-part="countdown">
            {countdown}
          </p>
        )}
        {note && (
          <p
            className={styles.note}
            data-part="note"
            data-marked={past || remote ? true : undefined}
          >
            {note}
          </p>
        )}
      </div>
      {war && !isAsking && (
        <p key={war} className={styles.war} data-part="war">
          {war}
        </p>
      )}
      <p
        className={styles.caption}
        data-part="caption"
        data-winner={table.lastBattle?.winner}
        data-hint={hint ? true : undefined}
      >
        {line && winner && (
          <span className={styles.arrow} data-down={winner === nearSide || undefined}>
            <Icon name="previousMove" />
          </span>
        )}
        {line}
      </p>
      {isAsking && (
        <Button
          className={styles.tie}
          isPrimary={hintRanks.some(({ playedBy }) => playedBy.length > 1)}
          data-action="guessTie"
          data-wrong={whoWon.wrongGuess === "tie" || undefined}
          aria-keyshortcuts={formatShortcut("guessTie")}
          onClick={(event) => perform("guessTie", event)}
        >
          <Icon name={whoWon.wrongGuess === "tie" ? "close" : "nextTie"} />
          {texts.actions.guessTie}
          <KeyHint action="guessTie" />
        </Button>
      )}
    </div>
  );
}
