import type { AppModel, AppSnapshot } from "@guerra/core/frontend";
import { pathTo } from "./paths";
import { navigationType, rememberForBack } from "./rememberForBack";
import { findPlace, type Place, returnTo } from "./tablePlace";

/**
 * Gives each screen an entry in the browser's history, so that a reload returns to the same table
 * and Back leaves it. It begins by opening what the address, or the entry reloaded, asks for.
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
    // The table does not scroll, and would hand the start screen back wherever that was left.
    if (shown.screen.name !== before.screen.name) scrollTo(0, 0);
    if (isGoingBack) return;
    if (shown.screen.name !== before.screen.name) record("pushState", shown);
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

/** Takes the language that the address asks for, and keeps the address up with a switch. */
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
  // Following a link to the address that is already open keeps the entry's state, but is no reload.
  const reloaded = navigationType() === "navigate" ? undefined : readTableId();
  if (left && left.table === reloaded) returnTo(app, left);
  // A link to an operation is a place in a lesson, so a reload goes back to it while it is in the address.
  else if (reloaded && !new URLSearchParams(query).has("view")) app.resume(reloaded);
  // Where a link's game was not kept, its own step is the nearest that a reload can come.
  if (app.getSnapshot().screen.name === "start") app.openLink(query);
  else applyLinkLanguage(app);

  const opened = app.getSnapshot();
  if (reloaded) record("replaceState", opened);
  else if (opened.screen.name === "start") history.replaceState({ table: null }, "");
  else if (cameFromThisSite()) record("replaceState", opened);
  else {
    // Beneath the table of a link from elsewhere, there is a start screen to go back to.
    record("replaceState", { ...opened, screen: start.screen });
    record("pushState", opened, query);
  }
}

/** A link stays in the address for as long as its game is on the table, and its language for good. */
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
  // Next's router draws the page again for any address that it is given.
  history[how](
    { table },
    "",
    address === location.pathname + location.search ? undefined : address,
  );
}

/** Whether the address is a link into the stacks, which the player has since closed or played on from. */
function hasLeftOperation({ screen }: AppSnapshot, link: URLSearchParams): boolean {
  if (screen.name !== "table" || !link.has("view")) return false;
  return !screen.table.showing.inside || screen.table.latestStep > Number(link.get("step"));
}

function toEntry({
  screen,
  language,
}: AppSnapshot): [table: string | null, isFromLink: boolean, language: string] {
  return screen.name === "table"
    ? [screen.id, screen.isFromLink, language]
    : [null, false, language];
}

function readTableId(): string | undefined {
  return history.state?.table ?? undefined;
}

/** Whether another page of this site, such as the lab, led here in this tab. Back belongs to that page. */
function cameFromThisSite(): boolean {
  return history.length > 1 && document.referrer.startsWith(location.origin + pathTo(""));
}
