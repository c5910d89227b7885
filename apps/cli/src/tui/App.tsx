import { Box, Text } from "ink";
import { type ReactElement, useSyncExternalStore } from "react";
import { textsFor } from "../i18n/texts.js";
import { printable } from "../platform/ascii.js";
import { describeNotice, type Launch, replayCommand } from "../platform/launch.js";
import { type Frame, FrameContext } from "./components/frame.js";
import type { Focus } from "./screens/focus.js";
import { GameScreen } from "./screens/GameScreen.js";
import { StartScreen } from "./screens/StartScreen.js";

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

const SMALLEST: Size = { columns: 80, rows: 24 };
const WIDEST = 124;

export function isTooSmall({ columns, rows }: Size): boolean {
  return columns < SMALLEST.columns || rows < SMALLEST.rows;
}

export function App({
  launch,
  focus,
  size,
}: {
  launch: Launch;
  focus: Focus;
  size: Size;
}): ReactElement {
  const { app, file, deal } = launch;
  const { screen, language, notices } = useSyncExternalStore(app.subscribe, app.getSnapshot);
  const texts = textsFor(
    language,
    screen.name === "table"
      ? screen.table.players
      : { A: { kind: "person" }, B: { kind: screen.form.opponent } },
  );
  if (isTooSmall(size)) {
    const [needed = "", actual = ""] = [SMALLEST, size].map(
      ({ columns, rows }) => `${columns}x${rows}`,
    );
    return <Text>{printable(texts.tooSmall(needed, actual))}</Text>;
  }

  const notice = notices.at(-1);
  const frame: Frame = {
    texts,
    language,
    names: texts.names,
    width: Math.min(size.columns, WIDEST) - 2,
    // Output as tall as the window makes ink clear the screen on every frame, which flickers.
    height: size.rows - 1,
    warning: notice && describeNotice(notice, file, language),
  };
  return (
    <FrameContext value={frame}>
      <Box
        flexDirection="column"
        width={frame.width}
        height={frame.height}
        marginLeft={Math.floor((size.columns - frame.width) / 2)}
      >
        {screen.name === "start" ? (
          <StartScreen screen={screen} focus={focus} fileHands={deal?.hands} />
        ) : (
          <GameScreen
            screen={screen}
            focus={focus}
            replayCommand={replayCommand(launch, { setup: screen.table.setup, id: screen.id })}
          />
        )}
      </Box>
    </FrameContext>
  );
}
