import { Box, Text } from "ink";
import { type ReactElement, useEffect, useState } from "react";
import { canShowSymbols } from "../../platform/environment.js";
import { COLOURS } from "./styles.js";

/** In ASCII, suits become letters, which would not look like confetti. */
const SHAPES = canShowSymbols() ? "♠♥♣♦·" : "*+*.'";
const TINTS = Object.values(COLOURS);
const FALLS = 12;
const FALL_MS = 130;

/** Suit symbols that fall for a moment and then stop. Later siblings are drawn on top of them. */
export function Confetti({ columns, rows }: { columns: number; rows: number }): ReactElement {
  const [fallen, setFallen] = useState(0);
  useEffect(() => {
    const timer = fallen < FALLS ? setTimeout(() => setFallen(fallen + 1), FALL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [fallen]);

  const pieces = Array.from({ length: Math.floor(columns / 3) }, (_, index) => {
    // Multiples of an irrational number, modulo 1, are evenly spread and look random.
    const scatter = (by: number, range: number) => Math.floor(((index * by) % 1) * range);
    const row = (scatter(Math.SQRT2, rows) + fallen) % rows;
    return { index, row, column: index * 3 + scatter(Math.E, 3) };
  });
  return (
    <>
      {pieces.map(({ index, row, column }) => (
        <Box key={index} position="absolute" marginLeft={column} marginTop={row}>
          <Text color={TINTS[index % TINTS.length] ?? ""}>{SHAPES[index % SHAPES.length]}</Text>
        </Box>
      ))}
    </>
  );
}
