import type { Action } from "@guerra/core";
import {
  actionsIn,
  describeRemote,
  isOffered,
  sharesScreen,
  type TableSnapshot,
} from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { type Hint, hintFor, type Texts } from "../../i18n/texts.js";
import { useTexts } from "../components/context.js";
import { Keys } from "../components/Keys.js";
import { STYLES } from "../components/styles.js";

/** A status line, such as which past step is shown, and the most useful keys right now. */
export function Footer({ snapshot }: { snapshot: TableSnapshot }): ReactElement {
  const texts = useTexts(snapshot.whoWon.isAsking ? 16 : 9);
  const { isPast, step, latestStep, noTiesLeft, showing } = snapshot;
  const remote = describeRemote(snapshot, useTexts());
  const past = isPast && `← ${texts.table.past(step, latestStep)} →`;
  const status = remote ?? (past || (noTiesLeft && texts.table.noTiesLeft));
  return (
    <>
      {status && !showing.help && !showing.inside && (
        <Box justifyContent="center">
          <Text {...STYLES.alert}>{status}</Text>
        </Box>
      )}
      <Keys hints={hintsFor(snapshot, texts)} />
    </>
  );
}

function hintsFor(snapshot: TableSnapshot, texts: Texts): Hint[] {
  const { showing, summary, autoplaying, speed, whoWon, isPast } = snapshot;
  const hints = (...actions: Action[]) =>
    actions.filter((action) => isOffered(action, snapshot)).map((action) => hintFor(action, texts));
  const close: Hint = ["Esc", texts.close];
  const always = hints("help", "quit");

  if (showing.help) return [close, ...hints(...actionsIn("app"))];
  if (autoplaying) {
    const pause: Hint = [texts.key("autoplay"), texts.actions.pause.toLowerCase()];
    return [pause, ["+-", texts.table.speed(speed).toLowerCase()], ...always];
  }
  if (whoWon.isAsking) return [...hints(...actionsIn("guess")), ...always];
  if (showing.inside) {
    const byMoves: Hint = ["↓↑", texts.oneOperation];
    return [
      byMoves,
      ...hints(...(summary ? ["playAgain" as const] : actionsIn("play"))),
      close,
      ...always,
    ];
  }
  if (summary) {
    const [key, does] = hintFor("playAgain", texts);
    return [[`${texts.key("play")}/${key}`, does], ...hints("replayDeal", "change"), ...always];
  }
  if (isPast) return [...hints("back", "forward", "latest"), ...always];
  const ownCards = sharesScreen(snapshot) ? actionsIn("turn") : [];
  return [...hints(...ownCards, ...actionsIn("play"), "stop"), ...always];
}
