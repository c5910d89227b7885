import { describeRules, type Setup } from "@guerra/core";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useTexts } from "./context.js";

/** The rules, a sentence to a row. Where rows are short, these are the ones that give way. */
export function Rules({
  rules,
  deck,
}: Pick<Setup, "rules"> & { deck?: number | undefined }): ReactElement {
  const lines = describeRules(rules, { ...useTexts(), deck });
  return (
    <Box flexDirection="column" overflowY="hidden">
      {lines.map((line) => (
        <Box key={line} flexShrink={0}>
          <Text wrap="truncate">{line}</Text>
        </Box>
      ))}
    </Box>
  );
}
