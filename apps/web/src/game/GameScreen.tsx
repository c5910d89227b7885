import type { TableScreen } from "@guerra/core/frontend";
import { describeScore } from "@guerra/core/frontend";
import dynamic from "next/dynamic";
import { type MouseEvent, type ReactElement, useCallback, useRef, useState } from "react";
import { useTexts } from "../i18n/texts";
import {
  isFastestAutoplay,
  pauseUnlessRepeated,
  toPress,
  useApp,
  useAppState,
} from "../platform/app";
import { ToolButton } from "../ui/Button";
import { Notices } from "../ui/Notices";
import { Waiting } from "../ui/Waiting";
import { Announcer } from "./Announcer";
import { Board } from "./board/Board";
import { type DialogName, Dialogs } from "./dialogs/Dialogs";
import styles from "./GameScreen.module.css";
import { Log } from "./Log";
import { useFrame } from "./motion/useFrame";
import { Odds } from "./Odds";
import { PlayBar } from "./PlayBar";
import { Delayed } from "./parts/Delayed";
import { useNames } from "./parts/names";
import { StudyButton } from "./parts/StudyButton";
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

  const { remote, showing, summary } = snapshot;
  const displayed = frame.before ?? snapshot;
  // Disabling Play while the cards are still turning would reveal that this is the last battle.
  const { play, autoplay } = (summary ? displayed : snapshot).open;
  const naming = useNames(snapshot);
  const showsResult = summary !== null && !frame.holdsResult && !showing.inside;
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
      data-result={showsResult || undefined}
      data-table
    >
      <TopBar
        setup={displayed.setup}
        score={describeScore(displayed, naming.textOptions).score}
        isOver={showsResult}
        onOpen={open}
      />
      {showing.inside ? (
        <Workbench {...table} />
      ) : (
        <>
          <div className={styles.felt}>
            <Board {...table} frame={frame}>
              {showsResult && (
                <>
                  <ToolButton icon="chart" onClick={(event) => open("figures", event)}>
                    {texts.game.figures}
                  </ToolButton>
                  {!remote && <StudyButton />}
                </>
              )}
            </Board>
          </div>
          <div className={styles.side}>
            <Delayed part="side" snapshot={displayed}>
              <Log {...table} snapshot={displayed} />
            </Delayed>
          </div>
        </>
      )}
      {showing.odds && !showsResult && <Odds {...table} isTurning={frame.before !== null} />}
      {study && !remote && (
        <div className={styles.study} data-screen-only>
          <StudyBar {...table} displayed={displayed} match={match} />
        </div>
      )}
      {!showsResult && (
        <PlayBar
          setup={snapshot.setup}
          autoplaying={snapshot.autoplaying}
          speed={snapshot.speed}
          isRemote={remote !== null}
          canPlay={play}
          canAutoplay={autoplay}
          isInWorkbench={showing.inside}
          canGoBack={snapshot.open.previousMove}
          canSlowDown={snapshot.open.slower}
          canSpeedUp={snapshot.open.faster}
          perform={perform}
        />
      )}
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
