import type { AppModel, AppSnapshot } from "@guerra/core/frontend";
import { pathTo } from "./paths";
import { navigationType, rememberForBack } from "./rememberForBack";
import { findPlace, type Place, returnTo } from "./tablePlace";

/**
 * Gives each screen a browser history entry, so that a reload returns to the same game and Back
 * leaves it. It first opens whatever the URL or the reloaded entry asks for.
 */
export function followHistory(app: AppModel, signal: AbortSignal): void {
  openFirstScreen(
    app,
    rememberForBack("game", () => findPlace(app), signal),
  );
  history.scrollRestoration = "manual";
  let shown = app.getSnapshot();
  let isGoingBack = false;

  const unsubscribe = app.subscribe(() => {
    const before = shown;
    shown = app.getSnapshot();
    // Otherwise the start screen would come back at its old scroll position.
    if (shown.screen.name !== before.screen.name) scrollTo(0, 0);
    if (isGoingBack) return;
    // An invitation and its table share an entry, so Back leaves both.
    const [wasStart, isStart] = [before, shown].map(({ screen }) => screen.name === "start");
    if (wasStart !== isStart) record("pushState", shown);
    else if (
      toEntry(shown).join() !== toEntry(before).join() ||
      hasLeftOperation(shown, new URLSearchParams(location.search))
    )
      record("replaceState", shown);
  });
  signal.addEventListener("abort", unsubscribe);

  function showEntry(): void {
    const table = readTableId();
    isGoingBack = true;
    if (table) app.resume(table);
    else app.showStart();
    isGoingBack = false;
    record("replaceState", shown);
  }
  addEventListener("popstate", showEntry, { signal });
}

/** Applies the URL's `lang` parameter, and updates it when the user switches language. */
export function followLanguage(app: AppModel, signal: AbortSignal): void {
  applyLinkLanguage(app);
  const unsubscribe = app.subscribe(() => {
    const parameters = new URLSearchParams(location.search);
    if (!parameters.has("lang")) return;
    parameters.set("lang", app.getSnapshot().language);
    history.replaceState(history.state, "", `?${parameters}`);
  });
  signal.addEventListener("abort", unsubscribe);
}

function applyLinkLanguage(app: AppModel): void {
  const language = new URLSearchParams(location.search).get("lang");
  if (language) app.openLink(`?lang=${encodeURIComponent(language)}`);
}

function openFirstScreen(app: AppModel, left: Place | null): void {
  const query = location.search;
  const start = app.getSnapshot();
  // Following a link to the current URL keeps the history state, but it is not a reload.
  const reloaded = navigationType() === "navigate" ? undefined : readTableId();
  if (left && left.table === reloaded) returnTo(app, left);
  // Lessons link to single operations. While the URL has such a link, a reload opens the link
  // again.
  else if (reloaded && !new URLSearchParams(query).has("view")) app.resume(reloaded);
  // If no saved game was resumed, open the link. After a reload, its step is the closest we can
  // get.
  if (app.getSnapshot().screen.name === "start") app.openLink(query);
  else applyLinkLanguage(app);

  const opened = app.getSnapshot();
  if (reloaded) record("replaceState", opened);
  else if (opened.screen.name === "start") history.replaceState({ table: null }, "");
  else if (cameFromThisSite()) record("replaceState", opened);
  else {
    // The link came from outside the site, so add a start screen entry for Back to return to.
    record("replaceState", { ...opened, screen: start.screen });
    record("pushState", opened, query);
  }
}

/**
 * Writes a history entry. A link's parameters stay in the URL while its game is open. `lang` always
 * stays.
 */
function record(
  how: "pushState" | "replaceState",
  snapshot: AppSnapshot,
  query = location.search,
): void {
  const [table, isFromLink, language] = toEntry(snapshot);
  const given = new URLSearchParams(query);
  const parameters = isFromLink ? given : new URLSearchParams();
  if (hasLeftOperation(snapshot, given))
    for (const name of ["view", "move"]) parameters.delete(name);
  if (given.has("lang")) parameters.set("lang", language);
  // URLSearchParams would escape the commas between a custom deal's cards.
  const search = String(parameters).replaceAll("%2C", ",");
  const address = location.pathname + (search && `?${search}`);
  // Next's router renders the page again whenever it is given a URL, even an unchanged one.
  history[how](
    { table },
    "",
    address === location.pathname + location.search ? undefined : address,
  );
}

/** Whether the URL links to the workbench, but the player has since closed it or played further. */
function hasLeftOperation({ screen }: AppSnapshot, link: URLSearchParams): boolean {
  if (screen.name !== "table" || !link.has("view")) return false;
  return !screen.table.showing.inside || screen.table.latestStep > Number(link.get("step"));
}

function toEntry({
  screen,
  language,
}: AppSnapshot): [table: string | null, isFromLink: boolean, language: string] {
  if (screen.name === "start") return [null, false, language];
  const isFromLink = screen.name === "table" ? screen.table.isFromLink : screen.side === "B";
  return [screen.id, isFromLink, language];
}

function readTableId(): string | undefined {
  return history.state?.table ?? undefined;
}

/**
 * Whether another page of this site, such as the lab, led here. If so, Back should return to it.
 */
function cameFromThisSite(): boolean {
  return history.length > 1 && document.referrer.startsWith(location.origin + pathTo(""));
}
