import type { TableScreen } from "@guerra/core/frontend";
import { describeOdds, describeScore } from "@guerra/core/frontend";
import dynamic from "next/dynamic";
import { type MouseEvent, type ReactElement, useCallback, useMemo, useRef, useState } from "react";
import { useTexts } from "../i18n/texts";
import {
  isFastestAutoplay,
  pauseUnlessRepeated,
  toPress,
  useApp,
  useAppState,
} from "../platform/app";
import { Notices } from "../ui/Notices";
import { Waiting } from "../ui/Waiting";
import { Announcer } from "./Announcer";
import { Board } from "./board/Board";
import { type DialogName, Dialogs } from "./dialogs/Dialogs";
import styles from "./GameScreen.module.css";
import { Log } from "./Log";
import { useFrame } from "./motion/useFrame";
import { PlayBar } from "./PlayBar";
import { Delayed } from "./parts/Delayed";
import { namesFor } from "./parts/names";
import type { Perform } from "./parts/table";
import { TopBar } from "./TopBar";
import { useAutoplayOnScreen } from "./useAutoplayOnScreen";
import { useTableKeys } from "./useTableKeys";

const Workbench = dynamic(() => import("./workbench/Workbench"), { loading: Waiting });
const StudyBar = dynamic(() => import("./study/StudyBar"), { loading: () => null });

export function GameScreen({ table: snapshot, match }: TableScreen): ReactElement {
  const app = useApp();
  const texts = useTexts();
  const { study } = useAppState("switches");
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const root = useRef<HTMLElement>(null);
  const frame = useFrame(root, snapshot);
  useTableKeys(dialog === null);
  useAutoplayOnScreen(snapshot.autoplaying);

  const { players, showing, summary } = snapshot;
  const displayed = frame.before ?? snapshot;
  // Disabling Play while the cards are still turning would reveal that this is the last battle.
  const { play, autoplay } = (summary ? displayed : snapshot).open;
  const naming = useMemo(() => namesFor(players, texts.language), [players, texts.language]);
  const open = useCallback(
    (name: DialogName, event: MouseEvent) => {
      if (pauseUnlessRepeated(app, toPress(event))) setDialog(name);
    },
    [app],
  );
  const perform: Perform = useCallback((action, by) => app.perform(action, toPress(by)), [app]);

  const table = { snapshot, perform, ...naming };
  return (
    // Browser translation replaces text nodes with copies, which would freeze the numbers.
    <main
      ref={root}
      translate="no"
      className={styles.game}
      data-war={(displayed.view.held > 0 && !displayed.summary) || undefined}
      data-racing={isFastestAutoplay(snapshot) || undefined}
      data-inside={showing.inside || undefined}
    >
      <TopBar
        setup={displayed.setup}
        score={describeScore(displayed, naming.textOptions).score}
        isOver={summary !== null && !frame.holdsResult}
        onOpen={open}
        perform={perform}
      />
      {showing.inside ? (
        <Workbench {...table} />
      ) : (
        <>
          <div className={styles.felt}>
            <Board {...table} frame={frame} />
          </div>
          <div className={styles.side}>
            <Delayed part="side" snapshot={displayed}>
              <Log {...table} snapshot={displayed} />
            </Delayed>
          </div>
        </>
      )}
      {showing.odds && (
        <p className={styles.odds} data-part="odds">
          <b>{summary || frame.before ? "" : describeOdds(snapshot, naming.textOptions)}</b>
          <small>{summary ? "" : texts.table.oddsMean}</small>
        </p>
      )}
      {study && (
        <div className={styles.study} data-screen-only>
          <StudyBar {...table} displayed={displayed} match={match} />
        </div>
      )}
      <PlayBar
        setup={snapshot.setup}
        autoplaying={snapshot.autoplaying}
        speed={snapshot.speed}
        canPlay={play}
        canAutoplay={autoplay}
        isInWorkbench={showing.inside}
        canGoBack={snapshot.open.previousMove}
        canSlowDown={snapshot.open.slower}
        canSpeedUp={snapshot.open.faster}
        perform={perform}
      />
      <Announcer {...table} />
      <Notices className={styles.notices} />
      <Dialogs
        {...table}
        match={match}
        current={dialog}
        onOpen={open}
        onClose={() => setDialog(null)}
      />
    </main>
  );
}
