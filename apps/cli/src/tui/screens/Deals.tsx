import { describeDeals, QUICK_KEY, type StartScreen } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useTexts } from "../components/context.js";
import { STYLES } from "../components/styles.js";

export const DEAL_ROWS = 2;

interface DealsProps {
  screen: StartScreen;
  /** Whether each key deals now. In a field or on a saved game, it may do something else. */
  works: Record<"deal" | "quick", boolean>;
}

/** The two ways to start, each with its key and what it will deal. */
export function Deals({ screen, works }: DealsProps): ReactElement {
  const { form, language } = useTexts();
  const deals = describeDeals(screen, language);
  const row = (way: "deal" | "quick", key: string, label: string) => (
    <Box columnGap={1}>
      <Box width={7} justifyContent="flex-end">
        {works[way] && <Text {...STYLES.A}>[{key}]</Text>}
      </Box>
      <Box width={15}>
        <Text bold>{label}</Text>
      </Box>
      <Text>{deals[way]}</Text>
    </Box>
  );
  return (
    <Box flexDirection="column" flexShrink={0}>
      {row("deal", "Enter", form.start)}
      {row("quick", QUICK_KEY, form.quickGame)}
    </Box>
  );
}
