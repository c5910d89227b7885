import type { CardPlayed, GameEvent, Step } from "../game/events.js";
import { bySide, opponentOf, SIDES } from "../game/sides.js";
import { stepsOf } from "../view/steps.js";
import { describeResult } from "./result.js";
import { type ResolvedTextOptions, resolveTextOptions, type TextOptions } from "./textOptions.js";
import { midSentence } from "./who.js";

/**
 * One message for a step, such as "Q♦ beats 4♠: Ana takes 2 cards." It never names a card that
 * lies face down. To tell a longer run of events step by step, split it with `stepsOf`.
 */
export function narrateStep(step: Step, options: TextOptions = {}): string {
  return stepsOf(step)
    .flatMap((one) => sentencesFor(one, options))
    .join(" ");
}

function sentencesFor(step: Step, options: TextOptions): string[] {
  const resolved = resolveTextOptions(options);
  const played = step.filter((event) => event.type === "card-played");
  const firstFaceUp = played.findIndex(({ faceUp }) => faceUp);
  const sentences = (event: GameEvent): string[] => {
    if (event.type === "game-ended") {
      const { headline, reason } = describeResult(event, options);
      return [reason, `${headline}.`];
    }
    // Cards laid face down after the face-up pair belong to a forfeit, which is narrated
    // separately.
    if (event === played[0])
      return narrateFaceDown(firstFaceUp < 0 ? played : played.slice(0, firstFaceUp), resolved);
    return narrateEvent(event, played, resolved);
  };
  return step.flatMap(sentences);
}

function narrateEvent(
  event: GameEvent,
  played: readonly CardPlayed[],
  resolved: ResolvedTextOptions,
): string[] {
  const { who } = resolved;
  const texts = resolved.texts.step;
  const faces = played.filter(({ faceUp }) => faceUp).map(({ card }) => resolved.card(card));
  // A caller may narrate a single event, without the cards that led to it.
  const versus = (verb: string) => (faces.length === 2 ? `${faces.join(` ${verb} `)}: ` : "");
  switch (event.type) {
    case "game-started":
      return [texts.dealt(who.A, event.hands.A.length, midSentence(who.B), event.hands.B.length)];
    case "prisoners-recycled":
      return [texts.recycled(who[event.side], event.hand.length)];
    case "battle-tied":
      return [`${versus(texts.ties)}${texts.held(event.held)}.`];
    case "battle-won": {
      const { winner, cards, forfeit } = event;
      const why = forfeit
        ? `${texts.forfeits(who[opponentOf(winner)])}: `
        : versus(winner === "A" ? texts.beats : texts.losesTo);
      return [`${why}${texts.takes(why ? midSentence(who[winner]) : who[winner], cards.length)}.`];
    }
    default:
      return [];
  }
}

function narrateFaceDown(
  played: readonly CardPlayed[],
  { texts, who }: ResolvedTextOptions,
): string[] {
  const counts = bySide((side) => played.filter((event) => event.side === side).length);
  if (counts.A > 0 && counts.A === counts.B) return [texts.step.bothFaceDown(counts.A)];
  return SIDES.filter((side) => counts[side] > 0).map((side) =>
    texts.step.faceDown(who[side], counts[side]),
  );
}
