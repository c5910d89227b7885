// Bundles every entry point, and their dependencies, into one module for a page that has no
// bundler.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const licences = [
  ["Guerra", "LICENSE"],
  ["@exodus/bytes", "node_modules/@exodus/bytes/LICENSE"],
  ["valibot", "node_modules/valibot/LICENSE.md"],
].map(([name, file]) => `${name}\n\n${readFileSync(file, "utf8")}`);

await build({
  stdin: {
    contents: Object.values(exports)
      .map((entry) => `export * from "${entry.default}";`)
      .join("\n"),
    resolveDir: ".",
  },
  outfile: "dist/standalone.js",
  banner: { js: `/*!\n${licences.join("\n")}*/` },
  bundle: true,
  format: "esm",
  // Names are not minified, since students read them in the console.
  minifyWhitespace: true,
  logLevel: "warning",
});
