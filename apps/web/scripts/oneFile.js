// Writes out/guerra.html: the game with its scripts, fonts, cards and licences in one file.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { collectNotices } from "@guerra/tools/notices";
import { build } from "esbuild";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { CannotPlay } from "../src/ui/CannotPlay.tsx";

const { outputFiles, metafile } = await build({
  entryPoints: ["src/oneFile/main.tsx"],
  outdir: "out",
  write: false,
  metafile: true,
  bundle: true,
  minify: true,
  // This file has no relay, so it never loads the client.
  external: ["socket.io-client"],
  target: ["chrome111", "firefox115", "safari16.4"],
  loader: { ".webp": "dataurl", ".woff2": "dataurl", ".ttf": "dataurl" },
  define: { "process.env.NODE_ENV": '"production"', "process.env": '{"SITE_PATH":"."}' },
});
const [script, style] = [".js", ".css"].map(
  (extension) => outputFiles.find(({ path }) => path.endsWith(extension)).text,
);

const dataUrl = (file, type) => `data:${type};base64,${readFileSync(`public/${file}`, "base64")}`;
const cards = readdirSync("public/cards").map((name) => `cards/${name}`);
const files = {
  // Links to the home page must open this same file, whatever name it was saved under.
  "": "?",
  "generated/analysis.js": dataUrl("generated/analysis.js", "text/javascript"),
  ...Object.fromEntries(cards.map((file) => [file, dataUrl(file, "image/webp")])),
};
const notices = collectNotices(Object.keys(metafile.inputs), [
  readFileSync("artwork/NOTICE.txt", "utf8"),
]);

writeFileSync(
  "out/guerra.html",
  `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<meta name="darkreader-lock">
<title>Guerra</title>
<script type="text/plain" id="licences">\n${notices}</script>
<link rel="icon" href="${dataUrl("icon.svg", "image/svg+xml")}">
<style>${style}</style>
<body>
${renderToStaticMarkup(createElement(CannotPlay, { isOneFile: true }))}
<div id="game"></div>
<script>INLINE_FILES = ${JSON.stringify(files)}</script>
<script>${script}</script>
`,
);
