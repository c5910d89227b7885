// Writes the licences of all that the site ships. Each script's source map says what went into it.
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { writeNotices } from "@guerra/tools/notices";

/** These reach the site as fonts, which have no source map. */
const FONTS = ["@fontsource-variable/atkinson-hyperlegible-next", "@fontsource-variable/fraunces"];

function sourcesIn(map) {
  return map.sections?.flatMap((section) => sourcesIn(section.map)) ?? map.sources;
}

const bundled = readdirSync("out", { recursive: true })
  .filter((file) => file.endsWith(".js.map"))
  .flatMap((file) => sourcesIn(JSON.parse(readFileSync(join("out", file), "utf8"))))
  // Each bundler has a prefix of its own, but every package lies under the root's node_modules.
  .flatMap((source) => /node_modules\/.+/.exec(decodeURIComponent(source))?.[0] ?? [])
  .map((path) => join("../..", path));

const fonts = FONTS.map((name) => realpathSync(`node_modules/${name}/package.json`));

writeNotices("out", [...bundled, ...fonts], [readFileSync("artwork/NOTICE.txt", "utf8")]);
