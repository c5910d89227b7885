import { checkInteger } from "../checks.js";

/** How fast a game plays itself, from 1, the slowest, to 4. */
export type Speed = 1 | 2 | 3 | 4;

export function checkSpeed(value: unknown): Speed {
  const source = { code: "invalid-option", field: "speed" } as const;
  return checkInteger(value, { min: 1, max: 4 }, source) as Speed;
}
