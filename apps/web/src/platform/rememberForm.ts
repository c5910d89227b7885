import type { AppModel } from "@guerra/core/frontend";
import { KEY_PREFIX } from "./storage";

/** Earlier releases stored only the typed hands here, which read as part of a form. */
const KEY = `${KEY_PREFIX}typed-hands`;

/** Restores this tab's start form after a reload or a visit to another page. */
export function rememberForm(app: AppModel, signal: AbortSignal): void {
  try {
    const stored = sessionStorage.getItem(KEY);
    // JSON leaves out a deck that is undefined, which means all 52 cards.
    if (stored) app.editForm({ deck: undefined, ranks: undefined, ...JSON.parse(stored) });
  } catch {
    // Storage is blocked. The model already shows a notice about that.
    return;
  }
  let { form } = app;
  const unsubscribe = app.subscribe(() => {
    if (app.form === form) return;
    form = app.form;
    sessionStorage.setItem(KEY, JSON.stringify(form));
  });
  signal.addEventListener("abort", unsubscribe);
}
