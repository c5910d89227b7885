import type { Side } from "@guerra/core";
import type { TextProps } from "ink";

type ColourName = Side | "back" | "red";

/** Named colours follow the user's theme. Yellow, cyan and white would vanish on a light one. */
export const COLOURS: Record<ColourName, string> = {
  A: "blueBright",
  B: "magenta",
  back: "green",
  red: "red",
};

/** A card's face has a fixed background, so it looks the same in every theme. */
export const FACE: Record<"paper" | "black" | "red", string> = {
  paper: "#ffffe8",
  black: "#000000",
  red: "#c00000",
};

export const STYLES: Record<Side | "quiet" | "accent" | "alert" | "selected", TextProps> = {
  A: { color: COLOURS.A, bold: true },
  B: { color: COLOURS.B, bold: true },
  quiet: { dimColor: true },
  accent: { bold: true },
  alert: { color: COLOURS.red, bold: true },
  selected: { inverse: true, bold: true },
};
