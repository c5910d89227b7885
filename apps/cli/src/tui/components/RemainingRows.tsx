import { Box, type DOMElement, measureElement } from "ink";
import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from "react";

/** Fills the height that its siblings leave free, and passes that number of rows to `children`. */
export function RemainingRows({
  children,
}: {
  children: (rows: number) => ReactNode;
}): ReactElement {
  const box = useRef<DOMElement>(null);
  const [rows, setRows] = useState(0);
  useLayoutEffect(() => setRows(box.current ? measureElement(box.current).height : 0));
  return (
    <Box ref={box} flexDirection="column" flexGrow={1} flexBasis={0} overflowY="hidden">
      <Box flexDirection="column" flexShrink={0}>
        {rows > 0 && children(rows)}
      </Box>
    </Box>
  );
}
