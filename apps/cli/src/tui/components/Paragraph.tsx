import { Text, type TextProps, Transform } from "ink";
import type { ReactElement } from "react";

// biome-ignore lint/suspicious/noControlCharactersInRegex: colours are set by escape sequences
const LEADING_SPACE = /^((?:\x1B\[[\d;]*m)*) /;

/** Text that may wrap. It removes the leading space that ink leaves on a wrapped row. */
export function Paragraph(props: TextProps): ReactElement {
  return (
    <Transform transform={(row) => row.replace(LEADING_SPACE, "$1")}>
      <Text {...props} />
    </Transform>
  );
}
