"use client";

import { type ReactElement, useEffect } from "react";
import { GameScreen } from "../game/GameScreen";
import { InLanguage } from "../shared/InLanguage";
import { StartScreen } from "../start/StartScreen";
import { useCell } from "../state/cell";
import { openPage, sitting } from "../state/sitting";

export default function Home(): ReactElement {
  const { screen } = useCell(sitting);
  useEffect(openPage, []);
  return (
    <InLanguage>
      {screen.name === "start" ? (
        <StartScreen {...screen} />
      ) : (
        <GameScreen controls={screen.controls} />
      )}
    </InLanguage>
  );
}
