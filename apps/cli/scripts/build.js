// One bundle starts more than twice as fast as ink's hundreds of files, and needs no install.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { resolve } from "node:path";
import { writeNotices } from "@guerra/tools/notices";
import { context } from "esbuild";

const NARROW_TEXT = resolve("src/startup/narrowText.ts");

/** Each of these files says why it stands in front of its library. */
const STAND_INS = {
  "string-width": NARROW_TEXT,
  "@alcalzone/ansi-tokenize": resolve("src/startup/styledRuns.ts"),
};

const withStandIns = {
  name: "with-stand-ins",
  setup(build) {
    for (const [library, path] of Object.entries(STAND_INS)) {
      build.onResolve({ filter: new RegExp(`^${library}$`) }, ({ importer }) =>
        importer === path ? undefined : { path },
      );
    }
  },
};

/** ink reaches for React's developer tools only when asked to, but a bundler follows the import. */
const withoutDevtools = {
  name: "without-devtools",
  setup(build) {
    build.onResolve({ filter: /^(react-devtools-core|\.\/devtools\.js)$/ }, ({ path }) => ({
      path,
      namespace: "empty",
    }));
    build.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "" }));
  },
};

/** A function's body cannot import, so Node's own modules are required. */
const withoutImports = {
  name: "without-imports",
  setup(build) {
    build.onResolve({ filter: /^[\w:/]+$/ }, ({ path, kind }) =>
      isBuiltin(path) && kind !== "require-call" ? { path, namespace: "builtin" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = require("${path}");`,
    }));
  },
};

const shared = {
  outdir: "dist",
  bundle: true,
  minify: true,
  metafile: true,
  platform: "node",
  target: "node20",
  logLevel: "warning",
};

// CommonJS spares Node starting its loader of ES modules.
const entryPoints = {
  ...shared,
  entryPoints: { guerra: "src/startup/guerra.ts", worker: "src/platform/worker.ts" },
  format: "cjs",
};

// Node can cache the compiled code only of a plain script, and ink awaits as it loads. So the
// program is bundled as a module, and wrapped in an async function for the command to call.
const program = {
  ...shared,
  entryPoints: { program: "src/main.ts" },
  format: "esm",
  banner: { js: '(async function (require, __dirname) { "use strict";' },
  footer: { js: "})" },
  inject: [NARROW_TEXT],
  define: {
    "process.env.NODE_ENV": '"production"',
    "import.meta.url": '""',
    // ink's layout engine would load all of Node's HTTP client to "fetch" bytes that it already has.
    fetch: "undefined",
  },
  plugins: [withStandIns, withoutDevtools, withoutImports],
};

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
const bundles = await Promise.all([entryPoints, program].map(context));
if (process.argv.includes("--watch")) await Promise.all(bundles.map((bundle) => bundle.watch()));
else {
  const built = await Promise.all(
    bundles.map((bundle) => bundle.rebuild().finally(bundle.dispose)),
  );
  writeNotices(
    "dist",
    built.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  );
  execFileSync(process.execPath, ["scripts/codeCache.js"], {
    stdio: ["pipe", "ignore", "inherit"],
  });
}
