import type { KeptEntry } from "../../formats/keptGame.js";
import type { BySide } from "../../game/sides.js";
import { playerNames } from "../../match/players.js";
import { type Language, TEXTS } from "../../text/languages.js";

/** What tells a kept game from the others: who plays, "27–25", and "Battle 3 of 50". */
export function describeKeptGame(
  { saved, standing }: KeptEntry,
  language: Language,
): { readonly names: BySide<string>; readonly totals: string; readonly title: string } {
  const { table } = TEXTS[language].game;
  const { battle, totals } = standing;
  return {
    names: playerNames(saved.players, language),
    totals: `${totals.A}–${totals.B}`,
    title: battle === 0 ? table.deal : table.battle(battle, saved.replay.setup.rules.maxBattles),
  };
}
