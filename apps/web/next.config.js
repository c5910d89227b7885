// Next needs a base path that is either empty, or starts with a slash and does not end with one.
const basePath = `/${process.env.BASE_PATH ?? ""}/`.replace(/\/+/g, "/").slice(0, -1);

/** @type {import("next").NextConfig} */
const config = {
  output: "export",
  // Otherwise `next dev` writes files of its own into the source tree.
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // A few large scripts compress better than many small ones.
    turbopackChunking: { minChunkSize: 120_000 },
  },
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
