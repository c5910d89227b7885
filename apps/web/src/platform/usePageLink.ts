import { PRERENDERED, useApp, useAppState } from "./app";
import { pathTo } from "./paths";

/**
 * Returns a function that builds links within the site. They keep `lang` if the current URL has it.
 */
export function usePageLink(): (page: string) => string {
  const language = useAppState("language");
  const isLive = useApp() !== PRERENDERED;
  const isAsked = isLive && new URLSearchParams(location.search).has("lang");
  return (page) =>
    pathTo(isAsked ? `${page}${page.includes("?") ? "&" : "?"}lang=${language}` : page);
}
