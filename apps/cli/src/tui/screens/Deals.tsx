import {
  CHILDREN_KEY,
  type DealKind,
  describeDeals,
  QUICK_KEY,
  type StartScreen,
} from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useTexts } from "../components/context.js";
import { STYLES } from "../components/styles.js";

export const DEAL_ROWS = 3;

interface DealsProps {
  screen: StartScreen;
  /** Whether each key deals right now. In a field or on a saved game it may do something else. */
  enabled: Record<DealKind, boolean>;
}

/** The three ways to deal, each with its key and a summary of what it deals. */
export function Deals({ screen, enabled }: DealsProps): ReactElement {
  const { form, language } = useTexts();
  const deals = describeDeals(screen, language);
  const row = (kind: DealKind, key: string, label: string) => (
    <Box columnGap={1}>
      <Box width={7} justifyContent="flex-end">
        {enabled[kind] && <Text {...STYLES.A}>[{key}]</Text>}
      </Box>
      <Box width={15}>
        <Text bold>{label}</Text>
      </Box>
      <Text>{deals[kind]}</Text>
    </Box>
  );
  return (
    <Box flexDirection="column" flexShrink={0}>
      {row("deal", "Enter", form.start)}
      {row("quick", QUICK_KEY, form.quickGame)}
      {row("children", CHILDREN_KEY, form.children)}
    </Box>
  );
}
