import type { Action } from "@guerra/core";
import { actionsIn, isOffered, sharesScreen, type TableSnapshot } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useSize, useTexts } from "./context.js";
import { Rules, useRuleRows } from "./Rules.js";
import { STYLES } from "./styles.js";

/** The title row and the footer. */
const ROWS_AROUND = 2;

interface HelpProps {
  table: TableSnapshot;
  asksWhoWon: boolean;
}

/** The rules of this game, and the keys that apply to it. */
export function Help({ table, asksWhoWon }: HelpProps): ReactElement {
  const { setup } = table;
  const offered = (actions: Action[]) => actions.filter((action) => isOffered(action, table));
  const ownCards = sharesScreen(table) ? actionsIn("turn") : [];
  const guesses = asksWhoWon ? actionsIn("guess") : [];
  const left: Action[] = [
    "play",
    ...ownCards,
    ...guesses,
    ...actionsIn("skip", "question", "result"),
  ];
  const right: Action[] = ["autoplay", ...actionsIn("speed", "timeline", "panel", "move", "app")];
  const spare =
    useSize().rows - ROWS_AROUND - useRuleRows(setup) - Math.max(left.length, right.length);
  return (
    <Box flexDirection="column" rowGap={spare > 0 ? 1 : 0}>
      <Rules {...setup} />
      <Box flexShrink={0} justifyContent="space-between">
        <KeyList actions={offered(left)} />
        <KeyList actions={offered(right)} />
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
