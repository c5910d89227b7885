import type { MatchSnapshot, Side } from "@guerra/core";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { canShowSymbols } from "../../platform/environment.js";
import { cardSizes } from "./Card.js";
import { useSize } from "./context.js";
import { Name } from "./Name.js";
import { STYLES } from "./styles.js";

/** The digits 0 to 9, three rows tall. */
const DIGITS = [
  "█▀█ ▀█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ",
  "█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ",
  "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ",
];
const DIGIT_WIDTH = 4;
const GAP = 3;

/** Each side's cards as one pile, as tall as its total. Only the winner's is lit. */
export function FinalPiles({
  view,
  players,
}: Pick<MatchSnapshot, "view" | "players">): ReactElement {
  const size = useSize();
  const { width, height } = cardSizes(size).combat;
  const { totals, result } = view;
  const halfWidth = Math.floor((size.columns - GAP) / 2);
  const half = (side: Side) => {
    const style = result?.winner === side ? STYLES[side] : STYLES.quiet;
    const halves = Math.floor((2 * height * totals[side]) / Math.max(totals.A, totals.B));
    const rows = [...(halves % 2 || !halves ? "▄" : ""), ..."█".repeat(halves / 2)];
    return (
      <Box
        width={halfWidth}
        flexDirection={side === "A" ? "row-reverse" : "row"}
        alignItems="flex-end"
        columnGap={GAP}
      >
        <Text {...style}>{rows.map((row) => row.repeat(width)).join("\n")}</Text>
        <Box flexDirection="column" alignItems={side === "A" ? "flex-end" : "flex-start"}>
          <Text {...style}>{inLargeFigures(totals[side])}</Text>
          <Name side={side} player={players[side]} view={view} room={halfWidth - width - GAP} />
        </Box>
      </Box>
    );
  };
  return (
    <Box height={height + 1} paddingBottom={1} columnGap={GAP}>
      {half("A")}
      {half("B")}
    </Box>
  );
}

function inLargeFigures(number: number): string {
  if (!canShowSymbols()) return String(number);
  const starts = [...String(number)].map((digit) => Number(digit) * DIGIT_WIDTH);
  const draw = (row: string) => starts.map((at) => row.slice(at, at + DIGIT_WIDTH - 1)).join(" ");
  return DIGITS.map(draw).join("\n");
}
