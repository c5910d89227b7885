import { type Action, KEYS } from "../game/actions.js";
import type { Language } from "../game/language.js";

/** The circumstances of a key press. */
export interface KeyContext {
  /** In Portuguese, `s` (sim) also answers yes. */
  readonly language?: Language | undefined;
  /** Whether the key is being held down. A held key moves through a game and does nothing else. */
  readonly repeat?: boolean | undefined;
}

/** Keys with several meanings, of which the first that is open wins. */
const ALIASES = new Map<string, readonly Action[]>([
  ["Enter", ["play", "no", "playAgain"]],
  ["Escape", ["no"]],
  ["=", ["faster"]],
  ["_", ["slower"]],
]);

const REPEATABLE: readonly Action[] = ["play", "back", "forward", "slower", "faster", "nextTie"];

/** What a key may mean, most likely first. */
export function meaningsOf(pressed: string, { language, repeat }: KeyContext): Action[] {
  const key = pressed.length === 1 ? pressed.toLowerCase() : pressed;
  const own = (Object.keys(KEYS) as Action[]).filter((action) => KEYS[action] === key);
  const meanings = [...own, ...(ALIASES.get(key) ?? [])];
  if (key === "s" && language === "pt-BR") meanings.push("yes");
  return repeat ? meanings.filter((action) => REPEATABLE.includes(action)) : meanings;
}
