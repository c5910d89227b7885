import { Box, Text, type TextProps } from "ink";
import type { ReactElement } from "react";
import wrapAnsi from "wrap-ansi";
import { useSize } from "./context.js";

/** Centres each row of wrapped text. ink alone would centre only the block as a whole. */
export function Centred({ children, ...style }: TextProps & { children: string }): ReactElement {
  const rows = wrapAnsi(children, useSize().columns, { hard: true }).split("\n");
  return (
    <Box flexDirection="column" alignItems="center">
      {rows.map((row) => (
        <Text key={row} {...style}>
          {row}
        </Text>
      ))}
    </Box>
  );
}
