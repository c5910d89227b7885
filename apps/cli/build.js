// One bundle starts more than twice as fast as ink's hundreds of files, and needs no install.
import { rm } from "node:fs/promises";
import { resolve } from "node:path";
import { context } from "esbuild";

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

const QUICK_WIDTH = resolve("src/platform/quickWidth.ts");

const withQuickWidth = {
  name: "with-quick-width",
  setup(build) {
    build.onResolve({ filter: /^string-width$/ }, ({ importer }) =>
      importer === QUICK_WIDTH ? undefined : { path: QUICK_WIDTH },
    );
  },
};

await rm("dist", { recursive: true, force: true });
const bundle = await context({
  entryPoints: { guerra: "src/main.ts", worker: "src/platform/worker.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  minify: true,
  platform: "node",
  format: "esm",
  target: "node20",
  // ink's layout engine would load all of Node's HTTP client to "fetch" bytes that it already has.
  define: { "process.env.NODE_ENV": '"production"', fetch: "undefined" },
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
  plugins: [withoutDevtools, withQuickWidth],
  logLevel: "warning",
});

if (process.argv.includes("--watch")) await bundle.watch();
else {
  await bundle.rebuild();
  await bundle.dispose();
}
