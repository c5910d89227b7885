import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { ROOT } from "./paths.ts";

/** A program that imports core, bundled and minified as a user's build would do it. */
export function bundle(contents: string): string {
  const stdin = { contents, resolveDir: join(ROOT, "packages/tools") };
  return (
    buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false }).outputFiles[0]
      ?.text ?? ""
  );
}

/** The gzipped bytes that importing one name from core costs. */
export function measureBundle(name: string): number {
  return gzipSync(bundle(`export { ${name} } from "@guerra/core";`)).length;
}
