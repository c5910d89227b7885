import { FILE_ID, type KeptGame, type StartScreen } from "@guerra/core/frontend";
import type { Focus } from "./focus.js";

export type SavedRow = KeptGame | "record" | "more";

export const DELETE_KEY = "d";

/** The rows under the form: the score record, the latest game, and "More games". */
export function listSavedRows(
  { record, games }: StartScreen,
  { listsAll }: Focus,
): readonly SavedRow[] {
  if (listsAll) return games;
  return [
    ...(record ? ["record" as const] : []),
    ...games.slice(0, 1),
    ...(games.length > 1 ? ["more" as const] : []),
  ];
}

/** The `--save` file belongs to the player, so the game lists it but never deletes it. */
export function isDeletable(row: SavedRow | undefined): row is KeptGame | "record" {
  return row === "record" || (typeof row === "object" && row.id !== FILE_ID);
}
