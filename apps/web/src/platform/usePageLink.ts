import { PRERENDERED, useApp, useAppState } from "./app";
import { pathTo } from "./paths";

/** Makes the address of a page of this site. A language that came by link goes along to it. */
export function usePageLink(): (page: string) => string {
  const language = useAppState("language");
  const isLive = useApp() !== PRERENDERED;
  const isAsked = isLive && new URLSearchParams(location.search).has("lang");
  return (page) =>
    pathTo(isAsked ? `${page}${page.includes("?") ? "&" : "?"}lang=${language}` : page);
}
