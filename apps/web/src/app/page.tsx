"use client";

import type { TableScreen } from "@guerra/core/frontend";
import { type ComponentType, type ReactElement, useEffect, useState } from "react";
import { useApp, useAppState } from "../platform/app";
import { followHistory } from "../platform/history";
import { useKeys } from "../platform/useKeys";
import { useDroppedFiles } from "../start/openFile";
import { StartScreen } from "../start/StartScreen";
import { AppProvider } from "../ui/AppProvider";
import { PreviewAddress } from "../ui/PreviewAddress";
import { Waiting } from "../ui/Waiting";

export default function Home(): ReactElement {
  return (
    <>
      <PreviewAddress page="" />
      <AppProvider setUp={followHistory}>
        <Screen />
      </AppProvider>
    </>
  );
}

function Screen(): ReactElement {
  const screen = useAppState("screen");
  useDroppedFiles();
  const GameScreen = useGameScreen(screen.name === "table");
  if (screen.name === "start") return <StartScreen {...screen} />;
  return GameScreen ? <GameScreen {...screen} /> : <TableOnItsWay />;
}

/** The game is up even if its picture is not, so no key is lost. */
function TableOnItsWay(): ReactElement {
  const app = useApp();
  useKeys(({ key, repeat }) => app.press(key, { repeat }));
  return <Waiting />;
}

/**
 * Fetches the table's script when it is needed or, before that, at the first sign of a player. It is
 * not React's `lazy`, which would hold the table back for 300 ms even if the script came sooner.
 */
function useGameScreen(isNeeded: boolean): ComponentType<TableScreen> | undefined {
  const [loaded, setLoaded] = useState<{
    GameScreen?: ComponentType<TableScreen>;
    error?: unknown;
  }>({});
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function load(): void {
      listening.abort();
      import("../game/GameScreen").then(setLoaded, (error) => isNeeded && setLoaded({ error }));
    }
    for (const type of ["pointermove", "pointerdown", "keydown"])
      addEventListener(type, load, { signal });
    if (isNeeded) load();
    return () => listening.abort();
  }, [isNeeded]);
  if (loaded.error) throw loaded.error;
  return loaded.GameScreen;
}
