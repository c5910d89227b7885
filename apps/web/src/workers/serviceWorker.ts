import { type PrecacheEntry, Serwist } from "serwist";

declare const self: ServiceWorkerGlobalScope;

/** Every file of the exported site, put here by scripts/offline.js. */
declare const SITE_FILES: PrecacheEntry[];

const serwist = new Serwist({
  precacheEntries: SITE_FILES,
  precacheOptions: {
    // A link's query is for the page to read, and /lab is /lab/index.html.
    ignoreURLParametersMatching: [/./],
    urlManipulation: ({ url }) => [new URL(`${url.pathname}/index.html`, url)],
  },
  // No skipWaiting: taking over deletes the old release's files, which an open page still needs.
  clientsClaim: true,
});

// Each page asks once it has loaded, so the answer never holds a page back.
self.addEventListener("message", (event) => {
  if (event.data === "retire-if-gone") event.waitUntil(retireIfGone(event.source));
});
serwist.addEventListeners();

/** A browser keeps a worker whose script has gone, and so would show Guerra in place of the next site. */
async function retireIfGone(page: ExtendableMessageEvent["source"]): Promise<void> {
  if (!(await isGone())) return;
  await self.registration.unregister();
  await caches.delete(serwist.precacheStrategy.cacheName);
  page?.postMessage("retired");
}

/** Only the server's own word counts. No answer, a fault or a redirect to a login may all pass. */
async function isGone(): Promise<boolean> {
  const answer = await fetch(self.location.href, { cache: "no-store", redirect: "manual" }).catch(
    () => null,
  );
  if (answer?.status === 404 || answer?.status === 410) return true;
  // Many servers answer any address that they lack with their front page.
  return answer?.ok === true && /html/.test(answer.headers.get("content-type") ?? "");
}
