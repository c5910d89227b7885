import type { TableScreen } from "@guerra/core/frontend";
import { type ReactElement, useCallback, useMemo, useRef, useState } from "react";
import { useTexts } from "../i18n/texts";
import { pressOf, useApp } from "../platform/app";
import { Notices } from "../ui/Notices";
import { Announcer } from "./Announcer";
import { Board } from "./Board";
import { PlayBar, TopBar } from "./bars";
import { Delayed } from "./Delayed";
import { HelpDialog, StopDialog } from "./dialogs";
import { EndPanel } from "./EndPanel";
import { Inside } from "./Inside";
import { Log } from "./Log";
import { useMotion } from "./motion/useMotion";
import { namesFor } from "./names";
import { ShareDialog } from "./ShareDialog";
import { Timeline } from "./Timeline";
import type { Perform } from "./table";
import { useTableKeys } from "./useTableKeys";

export function GameScreen({ table: snapshot, match }: TableScreen): ReactElement {
  const { language } = useTexts();
  const app = useApp();
  const { players, view, showing, summary, isPast, asking } = snapshot;
  const [isSharing, setSharing] = useState(false);
  const root = useRef<HTMLElement>(null);

  const naming = useMemo(() => namesFor(players, language), [players, language]);
  const perform: Perform = useCallback(
    (action, by) => app.perform(action, typeof by === "string" ? by : pressOf(by)),
    [app],
  );
  const share = useCallback(() => {
    app.pause();
    setSharing(true);
  }, [app]);

  useTableKeys(!isSharing);
  useMotion(root, snapshot);

  const Side = showing.inside ? Inside : Log;
  const table = { snapshot, perform, ...naming };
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
      {summary && <EndPanel {...table} match={match} />}
      <Delayed snapshot={snapshot} by={68} when={(step) => step % 2 === 0}>
        {(shown) => <Side {...table} snapshot={shown} />}
      </Delayed>
      <Delayed snapshot={snapshot} by={68} when={(step) => step % 2 === 1}>
        {(shown) => <Timeline {...table} snapshot={shown} match={match} />}
      </Delayed>
      <PlayBar {...table} />
      <div className="flights" aria-hidden="true" />
      <Announcer {...table} />
      <Notices />
      {showing.help && <HelpDialog {...table} />}
      {asking && <StopDialog key={asking} {...table} side={asking} />}
      {isSharing && <ShareDialog match={match} onClose={() => setSharing(false)} />}
    </main>
  );
}
