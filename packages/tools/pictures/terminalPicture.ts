import type { Browser } from "@playwright/test";
import type { IBufferCell } from "@xterm/headless";
import type { Terminal } from "../src/terminal.ts";

const FOREGROUND = "#e6e6e6";
const BACKGROUND = "#16181d";

/** The sixteen named colours. */
// biome-ignore format: a table
const PALETTE = [
  "#000000", "#cd3131", "#0dbc79", "#e5e510", "#2472c8", "#bc3fbc", "#11a8cd", "#e5e5e5",
  "#666666", "#f14c4c", "#23d18b", "#f5f543", "#3b8eea", "#d670d6", "#29b8db", "#ffffff",
];

/** A terminal's screen as an image, also saved at any `path`. The command must be running in true colour. */
export async function photograph(
  terminal: Terminal,
  browser: Browser,
  path?: string,
): Promise<Buffer> {
  const { buffer, rows, cols } = terminal.emulator;
  const html = Array.from({ length: rows }, (_, row) => {
    const cells = Array.from({ length: cols }, (_, column) =>
      buffer.active.getLine(row)?.getCell(column),
    );
    return `<div>${cells.map((cell) => (cell?.getWidth() ? cellHtml(cell) : "")).join("")}</div>`;
  });
  const page = await browser.newPage({
    deviceScaleFactor: 1.5,
    viewport: { width: cols * 10 + 40, height: rows * 19 + 40 },
  });
  await page.setContent(`<style>
    main { display: inline-block; padding: 14px 10px; background: ${BACKGROUND}; font: 16.6px/19px "DejaVu Sans Mono", Menlo, Consolas, monospace }
    div { display: flex; height: 19px; white-space: pre }
  </style><main>${html.join("")}</main>`);
  const image = await page.locator("main").screenshot({ path });
  await page.close();
  return image;
}

function cellHtml(cell: IBufferCell): string {
  const hex = (colour: number) => `#${colour.toString(16).padStart(6, "0")}`;
  const colours = [
    cell.isFgRGB() ? hex(cell.getFgColor()) : (PALETTE[cell.getFgColor()] ?? FOREGROUND),
    cell.isBgRGB() ? hex(cell.getBgColor()) : (PALETTE[cell.getBgColor()] ?? BACKGROUND),
  ];
  const [colour, background] = cell.isInverse() ? colours.reverse() : colours;
  const text = cell.getChars().replace("&", "&amp;").replace("<", "&lt;") || " ";
  return `<span style="width:${cell.getWidth() * 10}px;color:${colour};background:${background};font-weight:${cell.isBold() ? 700 : 400};opacity:${cell.isDim() ? 0.6 : 1}">${text}</span>`;
}
