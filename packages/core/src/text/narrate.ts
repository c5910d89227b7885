import type { CardPlayed, GameEvent, Step } from "../game/events.js";
import { bySide, opponentOf, SIDES } from "../game/sides.js";
import { describeResult } from "./result.js";
import { type TextOptions, type Voice, voiceOf } from "./voice.js";

/**
 * One message for a step, such as "Q♦ beats 4♠: Ana takes 2 cards." It never names a card that
 * lies face down.
 */
export function narrateStep(step: Step, options: TextOptions = {}): string {
  const voice = voiceOf(options);
  const played = step.filter((event) => event.type === "card-played");
  const firstFaceUp = played.findIndex(({ faceUp }) => faceUp);
  const sentences = (event: GameEvent): string[] => {
    if (event.type === "game-ended") {
      const { headline, reason } = describeResult(event, options);
      return [reason, `${headline}.`];
    }
    // Cards laid face down after the face-up pair belong to a forfeit, which has its own words.
    if (event === played[0]) return narrateFaceDown(played.slice(0, firstFaceUp), voice);
    return narrateEvent(event, played, voice);
  };
  return step.flatMap(sentences).join(" ");
}

function narrateEvent(event: GameEvent, played: readonly CardPlayed[], voice: Voice): string[] {
  const { names } = voice;
  const words = voice.words.step;
  const versus = (verb: string) =>
    played
      .filter(({ faceUp }) => faceUp)
      .map(({ card }) => voice.card(card))
      .join(` ${verb} `);
  switch (event.type) {
    case "game-started":
      return [words.dealt(names.A, event.hands.A.length, names.B, event.hands.B.length)];
    case "prisoners-recycled":
      return [words.recycled(names[event.side], event.hand.length)];
    case "battle-tied":
      return [`${versus(words.ties)}: ${words.held(event.held)}.`];
    case "battle-won": {
      const { winner, cards, forfeit } = event;
      const why = forfeit
        ? words.forfeits(names[opponentOf(winner)])
        : versus(winner === "A" ? words.beats : words.losesTo);
      return [`${why}: ${words.takes(names[winner], cards.length)}.`];
    }
    default:
      return [];
  }
}

function narrateFaceDown(played: readonly CardPlayed[], { words, names }: Voice): string[] {
  const counts = bySide((side) => played.filter((event) => event.side === side).length);
  if (counts.A > 0 && counts.A === counts.B) return [words.step.bothFaceDown(counts.A)];
  return SIDES.filter((side) => counts[side] > 0).map((side) =>
    words.step.faceDown(names[side], counts[side]),
  );
}
