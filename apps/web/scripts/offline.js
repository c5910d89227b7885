// Writes the service worker into the exported site. The worker lists a hash of every file, so it
// changes whenever a file does. That is how browsers detect a new release.
import { getManifest } from "@serwist/build";
import { build } from "esbuild";

const { manifestEntries } = await getManifest({
  globDirectory: "out",
  globPatterns: ["**/*.{html,js,css,woff2,webp,svg,webmanifest}", "_next/**/*.ttf", "icons/*.png"],
  globIgnores: ["sw.js", "404.html", "404/**", "_not-found/**"],
});

await build({
  entryPoints: ["src/workers/serviceWorker.ts"],
  outfile: "out/sw.js",
  bundle: true,
  minify: true,
  sourcemap: true,
  tsconfigRaw: {},
  define: { SITE_FILES: JSON.stringify(manifestEntries), "process.env.NODE_ENV": '"production"' },
});
