import { normalizeBasePath } from "./scripts/basePath.js";

const basePath = normalizeBasePath(process.env.BASE_PATH);

/** @type {import("next").NextConfig} */
const config = {
  output: "export",
  // Otherwise `next dev` writes files of its own into the source tree.
  agentRules: false,
  experimental: { agentUpgrade: false },
  // Every static host serves lab/index.html for /lab/, but not all serve lab.html for /lab.
  trailingSlash: true,
  basePath,
  // The default is random, which would make every build look like a new release.
  generateBuildId: () => "guerra",
  // Source maps let students read the code in the browser, and tell scripts/notices.js what is
  // bundled.
  productionBrowserSourceMaps: true,
  env: {
    SITE_PATH: basePath,
    SITE_ORIGIN: process.env.SITE_URL ? new URL(process.env.SITE_URL).origin : "",
  },
  // The typecheck script checks types, so `npm run web` does not have to wait for that.
  typescript: { ignoreBuildErrors: true },
};

export default config;
