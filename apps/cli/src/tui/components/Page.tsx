import { Box, Text } from "ink";
import type { ReactElement, ReactNode } from "react";
import { Paragraph } from "./Paragraph.js";
import { STYLES } from "./styles.js";

interface PageProps {
  subtitle: string;
  corner?: ReactNode;
  warning: string | undefined;
  footer: ReactNode;
  children: ReactNode;
}

/** The layout of every screen: a title row, the body, any warning, and the keys at the bottom. */
export function Page({ subtitle, corner, warning, footer, children }: PageProps): ReactElement {
  return (
    <>
      <Box justifyContent="space-between" columnGap={1} flexShrink={0}>
        <Text wrap="truncate">
          <Text {...STYLES.accent}>GUERRA</Text>
          <Text {...STYLES.quiet}> · {subtitle}</Text>
        </Text>
        <Box flexShrink={0}>{corner}</Box>
      </Box>
      <Box flexDirection="column" flexGrow={1} flexBasis={0} overflowY="hidden">
        {children}
      </Box>
      <Box flexDirection="column" flexShrink={0}>
        {warning && <Paragraph {...STYLES.alert}>{warning}</Paragraph>}
        {footer}
      </Box>
    </>
  );
}
