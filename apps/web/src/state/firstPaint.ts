/**
 * Runs before anything is drawn. It picks the copy of the page to show, and keeps the page blank
 * where a link or stored data is about to change it, so that nothing jumps.
 */
export const BEFORE_FIRST_PAINT = `{
  const page = document.documentElement;
  if (/^pt/i.test(navigator.languages.find((tag) => /^(pt|en)\\b/i.test(tag)))) page.lang = "pt-BR";
  if (location.search) page.dataset.waiting = "";
  try {
    if (Object.keys(localStorage).some((key) => key.startsWith("guerra."))) page.dataset.waiting = "";
  } catch {
    page.dataset.waiting = "";
  }
}`;
