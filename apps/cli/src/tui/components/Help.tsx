import type { Action, MatchSnapshot } from "@guerra/core";
import { actionsIn, areTwoPeople } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useTexts } from "./context.js";
import { Rules } from "./Rules.js";
import { STYLES } from "./styles.js";

interface HelpProps extends Pick<MatchSnapshot, "setup" | "players"> {
  asksWhoWon: boolean;
}

/** The rules of this game, and every key that it has a use for. */
export function Help({ setup, players, asksWhoWon }: HelpProps): ReactElement {
  const ownCards = areTwoPeople(players) ? actionsIn("turn") : [];
  const guesses = asksWhoWon ? actionsIn("guess") : [];
  return (
    <Box flexDirection="column" rowGap={1}>
      <Rules {...setup} />
      <Box flexShrink={0} justifyContent="space-between">
        <KeyList
          actions={["play", ...ownCards, ...guesses, ...actionsIn("skip", "question", "result")]}
        />
        <KeyList
          actions={["autoplay", ...actionsIn("speed", "timeline", "panel", "move", "app")]}
        />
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
