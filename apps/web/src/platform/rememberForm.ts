import type { AppModel } from "@guerra/core/frontend";
import { KEY_PREFIX } from "./storage";

const KEY = `${KEY_PREFIX}typed-hands`;

/** Restores the hands typed in this tab after a reload or a visit to another page. */
export function rememberTypedHands(app: AppModel, signal: AbortSignal): void {
  try {
    const stored = sessionStorage.getItem(KEY);
    if (stored) app.editForm(JSON.parse(stored));
  } catch {
    // Storage is blocked. The model already shows a notice about that.
    return;
  }
  const unsubscribe = app.subscribe(() => {
    const { screen } = app.getSnapshot();
    if (screen.name !== "start") return;
    const { typedHands, hands } = screen.form.usual ?? screen.form;
    if (typedHands) sessionStorage.setItem(KEY, JSON.stringify({ typedHands, hands }));
    else sessionStorage.removeItem(KEY);
  });
  signal.addEventListener("abort", unsubscribe);
}
