import { Box } from "ink";
import type { ReactElement } from "react";
import type { Hint } from "../../i18n/texts.js";
import { useFrame } from "./frame.js";
import { Lines } from "./Lines.js";
import { type Line, paragraph, spread } from "./spans.js";

interface PageProps {
  subtitle: string;
  corner: Line;
  /** Draws the middle of the page in at most this many rows. */
  body: (rows: number) => readonly Line[];
  footer: readonly Line[];
}

/** The shape of every screen: a title row, the body, any warning, and the keys at the bottom. */
export function Page({ subtitle, corner, body, footer }: PageProps): ReactElement {
  const { width, height, warning } = useFrame();
  const bottom = [...(warning ? paragraph(warning, width, "alert").slice(0, 3) : []), ...footer];
  const rows = height - 1 - bottom.length;
  return (
    <>
      <Lines
        lines={[
          spread(
            [
              ["GUERRA", "accent"],
              [` · ${subtitle}`, "quiet"],
            ],
            corner,
            width,
          ),
        ]}
      />
      <Box flexGrow={1} flexDirection="column">
        <Lines lines={body(rows).slice(0, rows)} />
      </Box>
      <Lines lines={bottom} />
    </>
  );
}

export function hintLine(hints: readonly Hint[]): Line {
  return hints.flatMap(
    ([key, does], index): Line => [
      [index > 0 ? " · " : "", "quiet"],
      [key, "accent"],
      [` ${does}`],
    ],
  );
}
