"use client";

import type { AppModel } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { GameScreen } from "../game/GameScreen";
import { useAppState } from "../platform/app";
import { followHistory } from "../platform/history";
import { rememberForm } from "../platform/rememberForm";
import { useDroppedFiles } from "../start/openFile";
import { StartScreen } from "../start/StartScreen";
import { AppProvider } from "../ui/AppProvider";
import { LinkPreview } from "../ui/LinkPreview";

export default function Home(): ReactElement {
  return (
    <>
      <LinkPreview page="" />
      <AppProvider setUp={setUp}>
        <Screen />
      </AppProvider>
    </>
  );
}

function setUp(app: AppModel, signal: AbortSignal): void {
  rememberForm(app, signal);
  followHistory(app, signal);
}

function Screen(): ReactElement {
  const screen = useAppState("screen");
  useDroppedFiles();
  return screen.name === "start" ? <StartScreen {...screen} /> : <GameScreen {...screen} />;
}
