// A bundle starts faster than ink's hundreds of files, and needs no install.
import { rmSync } from "node:fs";
import { writeNotices } from "@guerra/tools/notices";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { guerra: "src/main.ts", worker: "src/platform/worker.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  format: "esm",
  platform: "node",
  target: "node20",
  define: { "process.env.NODE_ENV": '"production"' },
  // ink imports the first only for React's developer tools. The others are optional add-ons of ws.
  external: ["react-devtools-core", "bufferutil", "utf-8-validate"],
  // The CommonJS packages in the bundle call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
  },
});
writeNotices("dist", Object.keys(metafile.inputs));
