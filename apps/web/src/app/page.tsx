"use client";

import type { AppModel } from "@guerra/core/frontend";
import dynamic from "next/dynamic";
import { type ReactElement, useEffect, useRef } from "react";
import { GameScreen } from "../game/GameScreen";
import { useAppState } from "../platform/app";
import { recoverFocus } from "../platform/focus";
import { followHistory } from "../platform/history";
import { rememberForm } from "../platform/rememberForm";
import { useDroppedFiles } from "../start/openFile";
import { StartScreen } from "../start/StartScreen";
import { AppProvider } from "../ui/AppProvider";
import { LinkPreview } from "../ui/LinkPreview";
import { Waiting } from "../ui/Waiting";

const Invitation = dynamic(() => import("../start/Invitation"), { loading: Waiting });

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
  // The button that left the last screen had the focus.
  const shown = useRef(screen.name);
  useEffect(() => {
    if (screen.name === "start" && shown.current !== "start") recoverFocus();
    shown.current = screen.name;
  }, [screen.name]);
  if (screen.name === "invitation") return <Invitation {...screen} />;
  return screen.name === "start" ? <StartScreen {...screen} /> : <GameScreen {...screen} />;
}
