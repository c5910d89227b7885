import type { Action } from "@guerra/core";
import { ACTION_KEYS } from "@guerra/core/frontend";
import { useEffectEvent, useLayoutEffect } from "react";
import { useApp } from "./app";

const TAKES_TEXT =
  "textarea, select, input:not([type=radio], [type=checkbox], [type=range], [type=file])";

/** Hears every key that is not a browser shortcut, and not being typed into a field. */
export function useKeys(onKey: (key: string, event: KeyboardEvent, target: Element) => void): void {
  const handleKey = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target instanceof Element ? event.target : document.body;
    // Some keyboards type "?" with AltGr, which Windows reports as Ctrl and Alt.
    const isShortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (!isShortcut && !target.matches(TAKES_TEXT)) onKey(readKey(event), event, target);
  });
  // Before the paint, so that no key is lost on a screen that can already be seen.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => handleKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** A character outside ASCII, such as "ф", is no command, so its key's place on the keyboard decides. */
function readKey({ key, code }: KeyboardEvent): string {
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return place && /^\P{ASCII}$/u.test(key) ? place : key;
}

/** Whether Space or Enter on this element has a meaning of its own. */
export function isPressable(element: Element): boolean {
  return element.matches("button, a, summary, input[type=file]");
}

/** On a page with no game, the key that switches the language still works. */
export function useLanguageKey(): void {
  const app = useApp();
  useKeys(
    (key, { repeat }) => app.actionFor(key, { repeat }) === "language" && app.perform("language"),
  );
}

/** An action's key as `aria-keyshortcuts` spells it, where a space or a plus has a meaning of its own. */
export function formatShortcut(action: Action): string {
  return ACTION_KEYS[action][0].replace(" ", "Space").replace("+", "Plus");
}
