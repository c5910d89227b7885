// Makes what the page loads by name: the courts, the back, the icons, the suits and the analysis worker.
import { mkdir, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { build } from "esbuild";
import { suitFont } from "./suitFont.js";

const require = createRequire(import.meta.url);
// sharp's ES module has syntax that Node 20.9 cannot read.
const sharp = require("sharp");

const OUT = "public/generated";
const SUITS = ["C", "D", "H", "S"];
const INKS = { '"#44F"': '"#2b4a7a"', '"red"': '"#b8232b"', '"#FC4"': '"#e8b850"' };

/** The artwork is published only as React components, in a form that Node cannot import. */
async function loadArtwork() {
  const contents = `
    import * as cards from "@letele/playing-cards";
    import { createElement } from "react";
    import { renderToStaticMarkup } from "react-dom/server";
    export const draw = (name) => renderToStaticMarkup(createElement(cards[name]));`;
  const options = {
    bundle: true,
    platform: "node",
    mainFields: ["module", "main"],
    outfile: "temp/artwork.cjs",
  };
  await build({ ...options, stdin: { contents, resolveDir: "." }, logLevel: "error" });
  return require("../temp/artwork.cjs").draw;
}

/** Only the figure is kept, in our inks. As a bitmap it costs nothing to paint while it flies. */
function figureOf(card) {
  return Object.entries(INKS)
    .reduce((svg, [theirs, ours]) => svg.replaceAll(theirs, ours), card)
    .replace(
      /<svg [^>]+>/,
      '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="332" height="524" viewBox="-83 -131 166 262">',
    )
    .replace('fill="#fff" stroke="#000"', 'fill="#fbf6e9"');
}

await mkdir(OUT, { recursive: true });
const draw = await loadArtwork();
await Promise.all([
  ...SUITS.flatMap((suit) =>
    ["J", "Q", "K"].map((rank) =>
      sharp(Buffer.from(figureOf(draw(suit + rank.toLowerCase()))))
        .webp({ quality: 72 })
        .toFile(`${OUT}/${rank}${suit}.webp`),
    ),
  ),
  sharp("src/ui/cards/back.svg").resize(360).webp({ quality: 80 }).toFile(`${OUT}/back.webp`),
  ...[180, 192, 512].map((size) =>
    sharp("public/icon.svg").resize(size).toFile(`${OUT}/icon-${size}.png`),
  ),
  // Browsers ask for this name when they cannot use the page's own icon, and take a PNG under it.
  sharp("public/icon.svg").resize(48).png().toFile("public/favicon.ico"),
  writeFile(`${OUT}/suits.ttf`, await suitFont()),
  build({
    entryPoints: ["src/workers/analysis.ts"],
    outdir: OUT,
    bundle: true,
    minify: true,
    sourcemap: true,
    target: "es2022",
  }),
]);
