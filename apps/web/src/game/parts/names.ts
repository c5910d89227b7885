import { type BySide, type Language, type Player, playerNames } from "@guerra/core";
import { bySide, charactersOf } from "@guerra/core/frontend";
import type { TableProps } from "./table";

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Thaana}\p{Script=Syriac}]/u;
const LONGEST_IN_A_SENTENCE = 13;

export function namesFor(
  players: BySide<Player>,
  language: Language,
): Pick<TableProps, "names" | "textOptions"> {
  const full = playerNames(players, language);
  const short = bySide((side) => shortened(full[side]));
  const distinct = short.A === short.B ? full : short;
  return {
    names: bySide((side) => isolated(full[side])),
    textOptions: { language, names: bySide((side) => isolated(distinct[side])) },
  };
}

function shortened(name: string): string {
  if (name.length <= LONGEST_IN_A_SENTENCE) return name;
  const characters = charactersOf(name);
  if (characters.length <= LONGEST_IN_A_SENTENCE) return name;
  return `${characters
    .slice(0, LONGEST_IN_A_SENTENCE - 2)
    .join("")
    .trimEnd()}…`;
}

/** Fences off a right-to-left name, which would otherwise pull the numbers beside it out of order. */
function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
