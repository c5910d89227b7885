import type { Side } from "@guerra/core";
import type { TextProps } from "ink";

type ColourName = Side | "quiet" | "accent" | "alert" | "back" | "red";

/** Every colour is of middling brightness, so that it reads on a light or a dark background. */
export const COLOURS: Record<ColourName, string> = {
  A: "#0087d7",
  B: "#af5fd7",
  quiet: "#808080",
  accent: "#af8700",
  alert: "#d75f00",
  back: "#00875f",
  red: "#e04040",
};

/** A card's face brings its own background, so its colours can be stronger. */
export const FACE: Record<"paper" | "black" | "red", string> = {
  paper: "#ffffe8",
  black: "#000000",
  red: "#c00000",
};

export const STYLES: Record<Side | "quiet" | "accent" | "alert" | "selected", TextProps> = {
  A: { color: COLOURS.A, bold: true },
  B: { color: COLOURS.B, bold: true },
  quiet: { color: COLOURS.quiet },
  accent: { color: COLOURS.accent, bold: true },
  alert: { color: COLOURS.alert, bold: true },
  selected: { inverse: true, bold: true },
};
