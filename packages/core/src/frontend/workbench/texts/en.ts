import { does, owns } from "../../../text/en/grammar.js";
import { midSentence } from "../../../text/who.js";
import type { WorkbenchTexts } from "./workbenchTexts.js";

export const enWorkbench: WorkbenchTexts = {
  position: (step, made, all) => `Step ${step}, operation ${made} of ${all}`,
  waiting: { deck: "Deck", shuffled: "Shuffled list", sorted: "Sorted list" },
  takenAs: "Prisoners, the cards won, are numbered in the order taken.",
  beforeDeal:
    "A stack is a pile that is open only at the top: push adds a card, pop takes one off.",
  nothingYet: "Nothing has moved yet in this step: ↓ makes its first operation.",
  tiePending: (faceDown, mayBeFewer) =>
    `The combat piles are tied, so each side lays ${faceDown === 0 ? "another card" : `${mayBeFewer ? "up to " : ""}${faceDown} face down and 1 face up`}: press ↓.`,
  handIsEmpty: (who) => `${who.name} must play, but the hand is empty. What now? Press ↓.`,
  stopped: "The game was stopped here, and no card moved.",
  dealt: (card, who) =>
    `${card} is popped off the deck and pushed on ${owns(midSentence(who), "hand")}, as its new top.`,
  given: (card, who) => `${card} goes on top of ${owns(midSentence(who), "hand")}.`,
  laid: (card, who, faceUp) =>
    `${does(who, "pop")} ${card} off the top of the hand and ${who.isYou ? "push" : "pushes"} it on the combat pile${faceUp ? "" : ", face down"}.`,
  turnedOver(card, who, takenAs, isFirstOff) {
    if (isFirstOff)
      return `${owns(who, "hand")} ran out: ${card}, the last prisoner taken, is popped first and lands at the bottom.`;
    if (takenAs === 1)
      return `${card}, the first prisoner taken, is popped last, so it ends on top of the hand and is played first.`;
    return `${card}, prisoner number ${takenAs}, has gone on the hand, covering those that were taken after it.`;
  },
  shuffledOver: (card, who) =>
    `${card} comes next in the shuffled list, and is pushed on ${owns(midSentence(who), "hand")}.`,
  shortTie: (card, other, loser) =>
    `${card} is pushed on the combat pile, and ties ${other}. ${loser ? `${does(loser, "have", "has")} too few cards for a war, and must forfeit` : "There are too few cards for a war, so the game is a draw"}.`,
  givenUp: (card, who) =>
    `${does(who, "forfeit")} every card, so ${card} goes from the hand to the combat pile, face down.`,
  captured: (card, who, end, loser) =>
    `${loser ? `${loser.name} had too few cards to break the tie` : `${who.name} won`}, so ${card} leaves the combat pile and is ${end === "top" ? `pushed on ${owns(midSentence(who), "prisoners")}` : `put under ${owns(midSentence(who), "hand")}`}.`,
  fromList: (card, who, end, isFirst) =>
    `${isFirst ? `Both combat piles go into a list, in a new order: ${card} comes first` : `${card} comes next in the list`}, and goes ${end === "top" ? `on ${owns(midSentence(who), "prisoners")}` : `under ${owns(midSentence(who), "hand")}`}.`,
  notes: {
    given: "These hands were chosen, so the code fills each one at once, with no deck.",
    shuffledOver:
      "The code turns all the prisoners over, and then pops them into a list to shuffle.",
    gathered:
      "Shown one by one: the code pops both combat piles first, then adds the cards in this order.",
    reordered:
      "The code pops both combat piles into a list, and reorders it before adding any card.",
  },
};
