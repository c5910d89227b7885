/** If the focused element has gone, focuses `nearby`, or the page's heading if that has gone too. */
export function recoverFocus(nearby?: HTMLElement | null): void {
  if (document.activeElement !== document.body) return;
  (nearby?.isConnected ? nearby : document.querySelector("h1"))?.focus({ preventScroll: true });
}
