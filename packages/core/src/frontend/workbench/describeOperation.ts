import type { Setup } from "../../game/setup.js";
import { type BySide, opponentOf } from "../../game/sides.js";
import type { Language } from "../../text/languages.js";
import { resolveTextOptions, type TextOptions } from "../../text/textOptions.js";
import type { Who } from "../../text/who.js";
import { type Excerpt, getExcerpt } from "./code.js";
import { pileName, type Stacks } from "./stacks.js";
import { enWorkbench } from "./texts/en.js";
import { ptBRWorkbench } from "./texts/pt-BR.js";
import type { WorkbenchTexts } from "./texts/workbenchTexts.js";

/** Separate from the other texts, so that a page does not load these before its first paint. */
const WORKBENCH_TEXTS: Record<Language, WorkbenchTexts> = {
  en: enWorkbench,
  "pt-BR": ptBRWorkbench,
};

/** An explanation of the latest stack operation, for a student. */
export interface OperationTexts {
  /** "Step 27, operation 3 of 28". */
  readonly position: string;
  /** What has just happened, in one sentence. */
  readonly sentence: string;
  /** A note if the code works in a different order from the one shown. Otherwise null. */
  readonly note: string | null;
  /** The methods that did it, in the order in which they ran. */
  readonly code: readonly Excerpt[];
  /** What to call the cards that are `waiting`, or null if none are. */
  readonly waiting: string | null;
  /** What the numbers of `takenAs` mean. */
  readonly takenAs: string;
}

/** Says what the last operation did, and finds the lines of core that did it. */
export function describeOperation(
  stacks: Stacks,
  setup: Pick<Setup, "hands" | "rules">,
  options: TextOptions = {},
): OperationTexts {
  const texts = WORKBENCH_TEXTS[resolveTextOptions(options).language];
  const { step, made, moves, waiting } = stacks;
  return {
    position: texts.position(step, made.length, moves.length),
    waiting: waiting && texts.waiting[waiting.in],
    takenAs: texts.takenAs,
    note: null,
    ...explainOperation(stacks, setup, texts, options),
  };
}

function explainOperation(
  stacks: Stacks,
  { hands, rules }: Pick<Setup, "hands" | "rules">,
  texts: WorkbenchTexts,
  options: TextOptions,
): Pick<OperationTexts, "sentence" | "code"> & { note?: string } {
  const { last, made, takenAs, shortTie } = stacks;
  const { who, card: nameOf } = resolveTextOptions(options);
  if (!last) return { sentence: describeStepStart(stacks, rules, who, texts), code: [] };
  const { from, to, end, faceUp, reordered } = last;
  const [card, player] = [nameOf(last.card), who[to.side]];
  const before = made.at(-2);
  const loser = shortTie?.loser ? who[shortTie.loser] : null;
  const isFirstOff = !before || pileName(before.from) !== pileName(from);

  switch (pileName(from)) {
    case "deck":
      if (!hands)
        return { sentence: texts.dealt(card, player), code: [getExcerpt("Baralho.deal", to.side)] };
      return {
        sentence: texts.given(card, player),
        note: texts.notes.given,
        code: [getExcerpt("PilhaCarta.constructor", "run")],
      };
    case "hand": {
      const code = [getExcerpt("Jogador.layCard", "run")];
      if (!shortTie) return { sentence: texts.laid(card, player, faceUp), code };
      if (!faceUp) return { sentence: texts.givenUp(card, player), code };
      const other = nameOf(shortTie.cards[opponentOf(to.side)]);
      return { sentence: texts.shortTie(card, other, loser), code };
    }
    case "prisoners":
      if (reordered)
        return {
          sentence: texts.shuffledOver(card, player),
          note: texts.notes.shuffledOver,
          code: [getExcerpt("PilhaCarta.shuffle", "run")],
        };
      return {
        sentence: texts.turnedOver(card, player, takenAs.get(last.card) ?? 1, isFirstOff),
        code: [getExcerpt("PrisonerPile.turnOver", "run")],
      };
    case "combat":
      return {
        sentence: reordered
          ? texts.fromList(card, player, end, isFirstOff)
          : texts.captured(card, player, end, loser),
        note: reordered ? texts.notes.reordered : texts.notes.gathered,
        code: [
          getExcerpt("Jogador.releaseCombat", "run"),
          getExcerpt("Jogador.takeWinnings", end),
          ...(end === "bottom" ? [getExcerpt("HandPile.putUnder", "run")] : []),
        ],
      };
  }
}

/** Describes the position before a step's first operation. */
function describeStepStart(
  { moves: [first], piles }: Stacks,
  { faceDown, shortTie }: Setup["rules"],
  who: BySide<Who>,
  texts: WorkbenchTexts,
): string {
  if (!first) return texts.stopped;
  if (first.from === "deck") return texts.beforeDeal;
  if (first.from.pile === "prisoners") return texts.handIsEmpty(who[first.to.side]);
  return piles.A.combat.length > 0
    ? texts.tiePending(faceDown, shortTie === "last-card")
    : texts.nothingYet;
}
