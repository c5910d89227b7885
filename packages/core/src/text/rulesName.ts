import { type PresetName, type Rules, shortenRules } from "../game/rules.js";

export function rulesName(
  rules: Rules,
  presets: Record<PresetName, string>,
  adapted: string,
): string {
  const { preset, ...changes } = shortenRules({ ...rules, maxBattles: null });
  return Object.keys(changes).length > 0 ? `${presets[preset]} (${adapted})` : presets[preset];
}
