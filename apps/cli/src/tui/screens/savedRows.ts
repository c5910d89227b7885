import { FILE_ID, type KeptGame, type StartScreen } from "@guerra/core/frontend";
import type { Focus } from "./focus.js";

export type SavedRow = KeptGame | "record" | "more";

export const DELETE_KEY = "d";

/** The rows under the form: the record, the latest game, and the way to the others. */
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

/** The file of `--save` is the player's own, so it is listed and never deleted. */
export function isDeletable(row: SavedRow | undefined): row is KeptGame | "record" {
  return row === "record" || (typeof row === "object" && row.id !== FILE_ID);
}
