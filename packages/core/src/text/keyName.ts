import { type Action, KEYS } from "../game/actions.js";

const ARROWS: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→" };

export function keyName(action: Action, space: string): string {
  const key = KEYS[action];
  return key === " " ? space : (ARROWS[key] ?? key);
}
