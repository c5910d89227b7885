// One bundle starts more than twice as fast as ink's hundreds of files, and needs no install.
import { rm } from "node:fs/promises";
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

await rm("dist", { recursive: true, force: true });
const bundle = await context({
  entryPoints: { guerra: "src/main.ts", worker: "src/workers/worker.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  minify: true,
  platform: "node",
  format: "esm",
  target: "node20",
  define: { "process.env.NODE_ENV": '"production"' },
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
  plugins: [withoutDevtools],
  logLevel: "warning",
});

if (process.argv.includes("--watch")) await bundle.watch();
else {
  await bundle.rebuild();
  await bundle.dispose();
}
