import type { Action } from "@guerra/core";
import { ACTION_KEYS } from "@guerra/core/frontend";
import { useEffectEvent, useLayoutEffect } from "react";
import { useApp } from "./app";

const TAKES_TEXT =
  "textarea, select, input:not([type=radio], [type=checkbox], [type=range], [type=file])";

/** Calls `onKey` for every key press, except browser shortcuts and typing in a field. */
export function useKeys(onKey: (key: string, event: KeyboardEvent, target: Element) => void): void {
  const handleKey = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target instanceof Element ? event.target : document.body;
    // Some keyboards type "?" with AltGr, which Windows reports as Ctrl and Alt.
    const isShortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (!isShortcut && !target.matches(TAKES_TEXT)) onKey(readKey(event), event, target);
  });
  // A layout effect runs before the paint, so no key is lost once the screen is visible.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => handleKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/**
 * On a layout such as Russian, a key types "ф" where a command expects "a". So a key that types a
 * character outside ASCII is read by its position on the keyboard.
 */
function readKey({ key, code }: KeyboardEvent): string {
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return place && /^\P{ASCII}$/u.test(key) ? place : key;
}

/** Whether the browser activates this element on Space or Enter. */
export function isPressable(element: Element): boolean {
  return element.matches("button, a, summary, input[type=file]");
}

/** Makes the language key work on pages that have no game. */
export function useLanguageKey(): void {
  const app = useApp();
  useKeys(
    (key, { repeat }) => app.actionFor(key, { repeat }) === "language" && app.perform("language"),
  );
}

/** Formats an action's key for `aria-keyshortcuts`, which uses space and plus as separators. */
export function formatShortcut(action: Action): string {
  return ACTION_KEYS[action][0].replace(" ", "Space").replace("+", "Plus");
}
