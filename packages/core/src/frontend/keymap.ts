import { ACTION_KEYS, type Action } from "../text/action.js";
import { TEXTS } from "../text/languages.js";
import type { AppSnapshot } from "./snapshot.js";
import type { DealKind } from "./start/form.js";
import { actionsIn } from "./table/actions.js";

/** The key that continues the latest game, on the start screen. */
export const CONTINUE_KEY: string = "c";

/** The key that deals a quick game, on the start screen. */
export const QUICK_KEY: string = "r";

/** The key that deals a game for children, on the start screen. */
export const CHILDREN_KEY: string = "k";

/** The actions of the start screen that have a key. */
export type StartAction = DealKind | "continue";

/** These keys also deal and play again, so that one switch is enough for a whole series. */
export const PLAY_KEYS: readonly string[] = ACTION_KEYS.play;

const START_KEYS = new Map<string, StartAction>([
  ...PLAY_KEYS.map((key) => [key, "deal"] as const),
  [QUICK_KEY, "quick"],
  [CHILDREN_KEY, "children"],
  [CONTINUE_KEY, "continue"],
]);

const ACTIONS = Object.keys(ACTION_KEYS) as Action[];

/** The only actions that repeat while a key is held. */
const REPEATING: readonly Action[] = [
  "play",
  "nextTie",
  "back",
  "forward",
  ...actionsIn("speed", "move"),
];

/** What a key means on this screen, or null if nothing. */
export function keymap(
  { screen, language }: AppSnapshot,
  pressed: string,
  isHeld = false,
): Action | StartAction | null {
  const key = normalizeKey(pressed);
  const { localKeys } = TEXTS[language].screens;
  const hasKey = (action: Action) =>
    (ACTION_KEYS[action].includes(key) || localKeys[action] === key) &&
    (!isHeld || REPEATING.includes(action));

  if (screen.name === "start")
    return isHeld ? null : (START_KEYS.get(key) ?? actionsIn("app").find(hasKey) ?? null);
  if (screen.name === "invitation") return actionsIn("app").find(hasKey) ?? null;
  const { open, showing, summary } = screen.table;
  if (showing.help && !isHeld && ["Escape", "Enter", " "].includes(key)) return "help";
  if (showing.inside && open.inside && key === "Escape") return "inside";
  if (summary && !showing.inside && !isHeld && PLAY_KEYS.includes(key))
    return open.playAgain ? "playAgain" : null;
  return ACTIONS.find((action) => open[action] && hasKey(action)) ?? null;
}

/** A letter means the same with Shift or Caps Lock. */
export function normalizeKey(key: string): string {
  return key.length === 1 ? key.toLowerCase() : key;
}
