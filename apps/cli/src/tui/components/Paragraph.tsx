import { Text, type TextProps, Transform } from "ink";
import type { ReactElement } from "react";

// biome-ignore lint/suspicious/noControlCharactersInRegex: colours are set by escape sequences
const LEADING_SPACE = /^((?:\x1B\[[\d;]*m)*) /;

/** Text that may wrap. ink would begin a row with the space at which it broke the one before. */
export function Paragraph(props: TextProps): ReactElement {
  return (
    <Transform transform={(row) => row.replace(LEADING_SPACE, "$1")}>
      <Text {...props} />
    </Transform>
  );
}
