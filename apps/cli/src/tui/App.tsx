import type { TableSnapshot } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import { type ReactElement, useSyncExternalStore } from "react";
import { textsFor } from "../i18n/texts.js";
import { describeNotice, type Launch } from "../platform/launch.js";
import type { Size } from "../platform/terminal.js";
import { SizeContext, TextsContext } from "./components/context.js";
import type { Focus } from "./screens/focus.js";
import { GameScreen } from "./screens/GameScreen.js";
import { InvitationScreen } from "./screens/InvitationScreen.js";
import { StartScreen } from "./screens/StartScreen.js";
import { buildRows } from "./screens/startRows.js";

const SMALLEST: Size = { columns: 80, rows: 24 };
const WIDEST = 124;

export function isTooSmall({ columns, rows }: Size): boolean {
  return columns < SMALLEST.columns || rows < SMALLEST.rows;
}

interface AppProps {
  launch: Launch;
  focus: Focus;
  size: Size;
  /** A stage of the latest step, to draw in place of its outcome. */
  staged?: TableSnapshot | undefined;
}

export function App({ launch, focus, size, staged }: AppProps): ReactElement {
  const { app, deal } = launch;
  const snapshot = useSyncExternalStore(app.subscribe, app.getSnapshot);
  const { screen, language, notices } = snapshot;
  const texts = textsFor(language, screen.name === "table" ? screen.table : undefined);
  if (isTooSmall(size)) {
    const spell = ({ columns, rows }: Size) => `${columns}x${rows}`;
    return <Text>{texts.tooSmall(spell(SMALLEST), spell(size))}</Text>;
  }

  const contentSize = { columns: Math.min(size.columns, WIDEST) - 2, rows: size.rows };
  const notice = notices.at(-1);
  const shared = { focus, warning: notice && describeNotice(notice, launch, language) };
  return (
    <TextsContext value={texts}>
      <SizeContext value={contentSize}>
        <Box
          flexDirection="column"
          width={contentSize.columns}
          height={contentSize.rows}
          marginLeft={Math.floor((size.columns - contentSize.columns) / 2)}
        >
          {screen.name === "start" ? (
            <StartScreen
              {...shared}
              screen={screen}
              rows={buildRows(screen.form, focus, { ...snapshot, fileHands: deal?.hands })}
            />
          ) : screen.name === "invitation" ? (
            <InvitationScreen {...shared} screen={screen} />
          ) : (
            <GameScreen
              {...shared}
              screen={staged ? { ...screen, table: staged } : screen}
              launch={launch}
              asksWhoWon={snapshot.switches.whoWon}
            />
          )}
        </Box>
      </SizeContext>
    </TextsContext>
  );
}
