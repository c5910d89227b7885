"use client";

import type { ReactElement } from "react";
import { GameScreen } from "../game/GameScreen";
import { useAppState } from "../platform/app";
import { followHistory } from "../platform/history";
import { StartScreen } from "../start/StartScreen";
import { AppProvider } from "../ui/AppProvider";

export default function Home(): ReactElement {
  return (
    <AppProvider setUp={followHistory}>
      <Screen />
    </AppProvider>
  );
}

function Screen(): ReactElement {
  const screen = useAppState("screen");
  return screen.name === "start" ? <StartScreen {...screen} /> : <GameScreen {...screen} />;
}
