// A font of the four suits, in our cards' shapes. Where a page's fonts lack them, an iPhone draws emoji.
import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import svg2ttf from "svg2ttf";
import svgpath from "svgpath";

const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const WIDTH = 780;

export async function suitFont() {
  const { code } = transformSync(readFileSync("src/ui/cards/shapes.ts", "utf8"), { loader: "ts" });
  const { SUIT_PATHS } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const glyphs = Object.entries(SUIT_PATHS).map(([suit, path]) => {
    // As tall as a digit, and standing on the baseline. In a font, y points up.
    const outline = svgpath(`${path}z`)
      .scale(7, -7)
      .translate(WIDTH / 2, 350);
    return `<glyph glyph-name="${suit}" unicode="${SYMBOLS[suit]}" d="${outline}"/>`;
  });
  const font = `<svg xmlns="http://www.w3.org/2000/svg"><font id="Suits" horiz-adv-x="${WIDTH}">
    <font-face font-family="Suits" units-per-em="1000" ascent="800" descent="-200"/>${glyphs.join("")}
  </font></svg>`;
  // With no date in it, every build gives the same bytes.
  return svg2ttf(font, { ts: 0 }).buffer;
}
