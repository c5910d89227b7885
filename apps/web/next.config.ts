import type { NextConfig } from "next";

/** BASE_PATH=/games/guerra builds a site for that sub-path. Slashes at either end are optional. */
const basePath = `/${process.env.BASE_PATH ?? ""}`.replace(/^\/+/, "/").replace(/\/+$/, "");

const config: NextConfig = {
  output: "export",
  // Otherwise `next dev` writes files of its own into the source tree.
  agentRules: false,
  experimental: { agentUpgrade: false },
  // Every static host serves lab/index.html for /lab/, but not all serve lab.html for /lab.
  trailingSlash: true,
  basePath,
  // They let a student read the source in the browser, and tell scripts/notices.js what is bundled.
  productionBrowserSourceMaps: true,
  env: {
    SITE_PATH: basePath,
    SITE_ORIGIN: process.env.SITE_URL ? new URL(process.env.SITE_URL).origin : "",
  },
  // The typecheck script does this, so that `npm run web` need not wait for it.
  typescript: { ignoreBuildErrors: true },
};

export default config;
