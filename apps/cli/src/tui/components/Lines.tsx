import { Box, Text } from "ink";
import { createElement, type ReactElement } from "react";
import { printable } from "../../platform/ascii.js";
import { useFrame } from "./frame.js";
import type { Line } from "./spans.js";
import { STYLES } from "./styles.js";

/** Draws rows that have been laid out already. Rows past the room that is left are cut. */
export function Lines({ lines }: { lines: readonly Line[] }): ReactElement {
  const names = Object.values(useFrame().names);
  // Passed as arguments, rows and spans are matched by position, which is all the identity they have.
  const rows = lines.map((line) =>
    createElement(
      Text,
      { wrap: "truncate" },
      ...(line.length > 0 ? line : ([[" "]] as const)).map(([text, style]) =>
        style ? createElement(Text, STYLES[style], printable(text, names)) : printable(text, names),
      ),
    ),
  );
  return createElement(Box, { flexDirection: "column", flexShrink: 0 }, ...rows);
}
