import { CartaBaralho, ranksOf } from "../../cards/cartaBaralho.js";
import { opponentOf, SIDES } from "../../game/sides.js";
import { describeView } from "../../text/describe.js";
import { resolveTextOptions, type TextOptions } from "../../text/textOptions.js";
import type { View } from "../../view/table.js";
import { FRONTEND_TEXTS } from "../texts/index.js";
import type { TableSnapshot } from "./tableSnapshot.js";

/** The texts shown in the middle of the table. */
export interface TableTexts {
  /** "Battle 14 of 50". */
  readonly title: string;
  /** "WAR!" while a tie is being fought, and otherwise null. */
  readonly war: string | null;
  /** Who took the cards, what is at stake, whose turn it is, or "Who won?". */
  readonly caption: string;
  /** Help after a wrong answer to "Who won?", and otherwise null. */
  readonly hint: string | null;
  /** "Right!" after a right answer, and otherwise null. */
  readonly praise: string | null;
  /** The cards turned so far in a step, for those who cannot see them: "Ana: 7♣." */
  readonly turned: readonly string[];
}

/** Like `describeView`, but also covers a half-played step and the "Who won?" question. */
export function describeTable(
  { view, partial, whoWon }: Pick<TableSnapshot, "view" | "partial" | "whoWon">,
  options: TextOptions = {},
): TableTexts {
  const { language, texts, who, card } = resolveTextOptions(options);
  const words = FRONTEND_TEXTS[language];
  const { title, caption } = describeView(partial?.view ?? view, options);
  const isAtWar = view.held > 0 && !view.result;
  const war = isAtWar ? texts.table.war(view.ties) : null;
  const praise = whoWon.isSolved ? words.hints.right : null;
  const sides = SIDES.filter((side) => partial?.turned[side]);
  const turned = sides.flatMap((side) => {
    const [top] = partial?.view.piles[side].combat ?? [];
    return top ? `${who[side].name}: ${card(top.card)}.` : [];
  });
  const told = { title, war, hint: null, praise, turned };
  if (!partial) {
    return { ...told, caption: isAtWar ? texts.step.held(view.held) : caption };
  }
  if (whoWon.isAsking) {
    const hint = whoWon.wrongGuess && hintFor(partial.view, whoWon.wrongGuess === "tie", options);
    return { ...told, caption: words.whoWon, hint };
  }
  const [first, second] = sides;
  return { ...told, caption: first && !second ? words.turnOf(who[opponentOf(first)].name) : "" };
}

/** The hint shows how to find the answer, without giving it away. */
function hintFor({ laid, rules }: View, calledTie: boolean, options: TextOptions): string {
  const { hints } = FRONTEND_TEXTS[resolveTextOptions(options).language];
  const ranks = SIDES.map((side) => CartaBaralho.parse(laid[side].at(-1)?.card ?? "").rank);
  if (ranks[0] === ranks[1]) return hints.same;
  if (calledTie) return hints.different(`${ranks[0]}`, `${ranks[1]}`);
  const order = ranksOf(rules.ace);
  const [low = 0, high = 0] = ranks
    .map((rank) => order.indexOf(rank))
    .sort((one, other) => one - other);
  const run = order.slice(low, high + 1);
  return hints.count(
    (run.length > 7 ? [...run.slice(0, 3), "…", ...run.slice(-3)] : run).join("\u00A0"),
  );
}
