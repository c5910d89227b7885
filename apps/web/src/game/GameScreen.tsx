import type { Action, Controls } from "@guerra/core";
import {
  type ReactElement,
  useCallback,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { useWords } from "../shared/InLanguage";
import { Notices } from "../shared/Notices";
import { switchLanguage } from "../state/settings";
import { leaveTable } from "../state/sitting";
import { Announcer } from "./Announcer";
import { Board } from "./Board";
import { PlayBar, TopBar } from "./bars";
import { HelpDialog, StopDialog } from "./dialogs";
import { EndPanel } from "./EndPanel";
import { Inside } from "./Inside";
import { Log } from "./Log";
import { useMotion } from "./motion/useMotion";
import { namesAndVoice } from "./names";
import { ShareDialog } from "./ShareDialog";
import { Timeline } from "./Timeline";
import { Trailing } from "./Trailing";
import { useTableKeys } from "./useTableKeys";

export function GameScreen({ controls }: { controls: Controls }): ReactElement {
  const { language } = useWords();
  const snapshot = useSyncExternalStore(controls.subscribe, controls.getSnapshot);
  const { players, view, showing, summary, isPast, asking } = snapshot;
  const [isSharing, setSharing] = useState(false);
  const root = useRef<HTMLElement>(null);

  const wording = useMemo(() => namesAndVoice(players, language), [players, language]);
  const perform = useCallback(
    (action: Action) => {
      if (action === "language") switchLanguage();
      else if (action === "quit" || action === "change") leaveTable();
      else controls.perform(action);
    },
    [controls],
  );
  const share = useCallback(() => {
    controls.pause();
    setSharing(true);
  }, [controls]);

  useTableKeys(controls, perform, !isSharing);
  useMotion(root, snapshot);

  const Side = showing.inside ? Inside : Log;
  const table = { snapshot, perform, ...wording };
  return (
    <main
      ref={root}
      className="game"
      data-tie={(view.held > 0 && !summary) || undefined}
      data-past={isPast || undefined}
      data-inside={showing.inside || undefined}
      data-over={summary ? true : undefined}
    >
      <TopBar {...table} onShare={share} />
      <Board {...table} />
      {summary && <EndPanel {...table} match={controls.match} />}
      <Trailing snapshot={snapshot} by={68} when={(step) => step % 2 === 0}>
        {(shown) => <Side {...table} snapshot={shown} />}
      </Trailing>
      <Trailing snapshot={snapshot} by={68} when={(step) => step % 2 === 1}>
        {(shown) => <Timeline {...table} snapshot={shown} match={controls.match} />}
      </Trailing>
      <PlayBar {...table} />
      <div className="flights" aria-hidden="true" />
      <Announcer {...table} />
      <Notices />
      {showing.help && <HelpDialog {...table} />}
      {asking && <StopDialog key={asking} {...table} side={asking} />}
      {isSharing && <ShareDialog match={controls.match} onClose={() => setSharing(false)} />}
    </main>
  );
}
