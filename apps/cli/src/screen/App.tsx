import { Box, Text } from "ink";
import { type ReactElement, useSyncExternalStore } from "react";
import { printable } from "../ascii.js";
import { wordingFor } from "../wording.js";
import { wordsFor } from "../words/wordsFor.js";
import { type Frame, FrameContext } from "./parts/frame.js";
import { GameScreen } from "./screens/GameScreen.js";
import { StartScreen } from "./screens/StartScreen.js";
import type { Session } from "./session.js";
import { StartMenu } from "./start/startMenu.js";

const SMALLEST = { columns: 80, rows: 24 };
const WIDEST = 124;

export function App({ session, size }: { session: Session; size: typeof SMALLEST }): ReactElement {
  useSyncExternalStore(session.subscribe, session.getVersion);
  const { screen, language } = session;
  if (size.columns < SMALLEST.columns || size.rows < SMALLEST.rows) {
    const [needed = "", actual = ""] = [SMALLEST, size].map(
      ({ columns, rows }) => `${columns}x${rows}`,
    );
    return <Text>{printable(wordsFor(language).tooSmall(needed, actual))}</Text>;
  }

  const frame: Frame = {
    ...(screen instanceof StartMenu
      ? screen.wording(language)
      : wordingFor(screen.getSnapshot().players, language)),
    width: Math.min(size.columns, WIDEST) - 2,
    // Output as tall as the window makes ink clear the screen on every frame, which flickers.
    height: size.rows - 1,
    warning: session.warning?.(language),
  };
  return (
    <FrameContext value={frame}>
      <Box
        flexDirection="column"
        width={frame.width}
        height={frame.height}
        marginLeft={Math.floor((size.columns - frame.width) / 2)}
      >
        {screen instanceof StartMenu ? (
          <StartScreen menu={screen} />
        ) : (
          <GameScreen controls={screen} session={session} />
        )}
      </Box>
    </FrameContext>
  );
}
