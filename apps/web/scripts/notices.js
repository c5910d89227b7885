// Writes the licences of every package in the site. The source maps say which ones were bundled.
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { writeNotices } from "@guerra/tools/notices";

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

writeNotices("out", [...bundled, ...fonts], [readFileSync("artwork/NOTICE.txt", "utf8")]);
