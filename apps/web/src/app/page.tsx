"use client";

import type { ReactElement } from "react";
import { GameScreen } from "../game/GameScreen";
import { useAppState } from "../platform/app";
import { followHistory } from "../platform/history";
import { useDroppedFiles } from "../start/openFile";
import { StartScreen } from "../start/StartScreen";
import { AppProvider } from "../ui/AppProvider";
import { PreviewAddress } from "../ui/PreviewAddress";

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
  return screen.name === "start" ? <StartScreen {...screen} /> : <GameScreen {...screen} />;
}
