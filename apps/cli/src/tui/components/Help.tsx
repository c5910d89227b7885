import type { Action, Setup } from "@guerra/core";
import { actionsIn } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useTexts } from "./context.js";
import { Rules } from "./Rules.js";
import { STYLES } from "./styles.js";

/** The rules of this game, and every key. */
export function Help({ setup }: { setup: Setup }): ReactElement {
  return (
    <Box flexDirection="column" rowGap={1} paddingTop={1}>
      <Rules {...setup} />
      <Box flexShrink={0} justifyContent="space-between">
        <KeyList actions={actionsIn("play", "turn", "guess", "skip", "result")} />
        <KeyList actions={actionsIn("speed", "timeline", "question", "panel", "app")} />
      </Box>
    </Box>
  );
}

function KeyList({ actions }: { actions: readonly Action[] }): ReactElement {
  const texts = useTexts();
  return (
    <Box columnGap={1} flexGrow={1}>
      <Box flexDirection="column" alignItems="flex-end" flexShrink={0}>
        {actions.map((action) => (
          <Text key={action} {...STYLES.accent}>
            {texts.key(action)}
          </Text>
        ))}
      </Box>
      <Box flexDirection="column">
        {actions.map((action) => (
          <Text key={action} wrap="truncate">
            {texts.actionHelp[action]}
          </Text>
        ))}
      </Box>
    </Box>
  );
}
