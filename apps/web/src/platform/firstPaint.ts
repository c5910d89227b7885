import { LANGUAGES } from "@guerra/core/frontend";
import { KEY_PREFIX } from "./storage";

/**
 * Runs before anything is drawn. It picks the copy of the page to show, as `pickLanguage` will, and
 * holds the page back where a link or stored data is about to change it, so that nothing jumps.
 */
export const BEFORE_FIRST_PAINT = `{
  const page = document.documentElement;
  const withoutRegion = (tag) => tag.toLowerCase().split("-")[0];
  const findSupported = (tag) => ${JSON.stringify(LANGUAGES)}.find((ours) => withoutRegion(ours) === withoutRegion(tag));
  page.lang = navigator.languages.map(findSupported).find(Boolean) ?? page.lang;
  try {
    if (Object.keys(localStorage).some((key) => key.startsWith("${KEY_PREFIX}"))) page.dataset.waiting = "";
  } catch {
    page.dataset.waiting = "";
  }
  if (location.search) page.dataset.waiting = "link";
}`;

/** Hides each copy of the page but the one in the language picked. */
export const ONE_LANGUAGE_STYLE = LANGUAGES.map(
  (tag) => `html:not([lang=${tag}]) [data-copy=${tag}]{display:none}`,
).join("");
