import { type BySide, type Language, type Player, textOptionsFor } from "@guerra/core";
import { bySide, shortenNames } from "@guerra/core/frontend";
import type { TableProps } from "./table";

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Thaana}\p{Script=Syriac}]/u;
const MAX_NAME_LENGTH = 13;

export function namesFor(
  players: BySide<Player>,
  language: Language,
): Pick<TableProps, "names" | "textOptions"> {
  const { names, you } = textOptionsFor(players, language);
  const short = shortenNames(names, MAX_NAME_LENGTH);
  return {
    names: bySide((side) => isolateRightToLeft(names[side])),
    textOptions: { language, you, names: bySide((side) => isolateRightToLeft(short[side])) },
  };
}

/** Without Unicode isolation marks, a right-to-left name would reorder the numbers beside it. */
function isolateRightToLeft(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
