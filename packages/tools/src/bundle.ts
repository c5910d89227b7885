import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { ROOT } from "./paths.ts";

/** Bundles and minifies a program that imports core, as a user's build would. */
export function bundle(contents: string): string {
  const stdin = { contents, resolveDir: join(ROOT, "packages/tools") };
  return (
    buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false }).outputFiles[0]
      ?.text ?? ""
  );
}

/** The gzipped size, in bytes, of a bundle that imports only this name from core. */
export function measureBundle(name: string): number {
  return gzipSync(bundle(`export { ${name} } from "@guerra/core";`)).length;
}
