import { type PrecacheEntry, Serwist } from "serwist";

declare const self: ServiceWorkerGlobalScope;

/** Every file of the exported site, put here by scripts/offline.js. */
declare const SITE_FILES: PrecacheEntry[];

const serwist = new Serwist({
  precacheEntries: SITE_FILES,
  precacheOptions: {
    // Only the page reads the query, so the cache ignores it. /lab is served as /lab/index.html.
    ignoreURLParametersMatching: [/./],
    urlManipulation: ({ url }) => [new URL(`${url.pathname}/index.html`, url)],
  },
  // No skipWaiting: taking over deletes the old release's files, which an open page still needs.
  clientsClaim: true,
});

// Each page sends this message after it has loaded, so the check never delays a page.
self.addEventListener("message", (event) => {
  if (event.data === "retire-if-gone") event.waitUntil(retireIfGone(event.source));
});
serwist.addEventListeners();

/**
 * Browsers keep a service worker after its script is removed from the server. Ours would then show
 * Guerra instead of the next site at this address, so it unregisters itself.
 */
async function retireIfGone(page: ExtendableMessageEvent["source"]): Promise<void> {
  if (!(await isGone())) return;
  await self.registration.unregister();
  await caches.delete(serwist.precacheStrategy.cacheName);
  page?.postMessage("retired");
}

/** Needs a clear answer. A network failure, a server error or a login redirect may be temporary. */
async function isGone(): Promise<boolean> {
  const answer = await fetch(self.location.href, { cache: "no-store", redirect: "manual" }).catch(
    () => null,
  );
  if (answer?.status === 404 || answer?.status === 410) return true;
  // Many servers answer an unknown URL with their home page.
  return answer?.ok === true && /html/.test(answer.headers.get("content-type") ?? "");
}
