import type { TextProps } from "ink";

export type StyleName =
  | "plain"
  | "strong"
  | "quiet"
  | "accent"
  | "selected"
  | "alert"
  | "A"
  | "B"
  | "face"
  | "redFace"
  | "back"
  | "red";

/** Every colour is of middling brightness, so that it reads on a light or a dark background. */
export const STYLES: Record<StyleName, TextProps> = {
  plain: {},
  strong: { bold: true },
  quiet: { color: "#808080" },
  accent: { color: "#af8700", bold: true },
  selected: { inverse: true, bold: true },
  alert: { color: "#d75f00", bold: true },
  A: { color: "#0087d7", bold: true },
  B: { color: "#af5fd7", bold: true },
  face: { color: "#000000", backgroundColor: "#ffffe8" },
  redFace: { color: "#c00000", backgroundColor: "#ffffe8" },
  back: { color: "#00875f" },
  red: { color: "#e04040" },
};
