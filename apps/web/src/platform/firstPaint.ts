import { LANGUAGES } from "@guerra/core/frontend";
import { KEY_PREFIX } from "./storage";

/**
 * An inline script that runs before the first paint. It picks the language as core's `pickLanguage`
 * will. It also hides the page if a link or stored data is about to change it, so that the layout
 * does not jump.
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

/** The exported HTML has a copy of the page in each language. This hides all but the chosen one. */
export const ONE_LANGUAGE_STYLE = LANGUAGES.map(
  (tag) => `html:not([lang=${tag}]) [data-copy=${tag}]{display:none}`,
).join("");
