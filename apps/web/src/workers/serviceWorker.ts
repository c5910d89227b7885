import { type PrecacheEntry, Serwist } from "serwist";

/** Every file of the exported site, put here by scripts/offline.js. */
declare const SITE_FILES: PrecacheEntry[];

new Serwist({
  precacheEntries: SITE_FILES,
  precacheOptions: {
    // A link's query is for the page to read, and /lab is /lab/index.html.
    ignoreURLParametersMatching: [/./],
    urlManipulation: ({ url }) => [new URL(`${url.pathname}/index.html`, url)],
  },
  skipWaiting: true,
  clientsClaim: true,
}).addEventListeners();
