// Writes the licences of every package in the site. The source maps say which ones were bundled.
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { mitLicence, writeNotices } from "@guerra/tools/notices";

/** Fonts have no source map, so their packages are listed here. */
const FONTS = ["@fontsource-variable/atkinson-hyperlegible-next", "@fontsource-variable/fraunces"];

function sourcesIn(map) {
  return map.sections?.flatMap((section) => sourcesIn(section.map)) ?? map.sources;
}

const bundled = readdirSync("out", { recursive: true })
  .filter((file) => file.endsWith(".js.map"))
  .flatMap((file) => sourcesIn(JSON.parse(readFileSync(join("out", file), "utf8"))))
  // Each bundler adds its own prefix to paths, but all packages are in the root's node_modules.
  .flatMap((source) => /node_modules\/.+/.exec(decodeURIComponent(source))?.[0] ?? [])
  .map((path) => join("../..", path));

const fonts = FONTS.map((name) => realpathSync(`node_modules/${name}/package.json`));

// Next's polyfills hold a copy of core-js with no licence file. It states its version and copyright.
const polyfills = readFileSync(
  "node_modules/next/dist/build/polyfills/polyfill-nomodule.js",
  "utf8",
);
const [, version, owner] = /version:"([\d.]+)",mode:"global",copyright:"(.+?)"/.exec(polyfills);
const coreJs = `core-js ${version}\n\n${mitLicence(`Copyright ${owner}`)}\n`;

writeNotices("out", [...bundled, ...fonts], [coreJs, readFileSync("artwork/NOTICE.txt", "utf8")]);
