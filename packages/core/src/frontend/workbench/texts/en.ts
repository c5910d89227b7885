import type { WorkbenchTexts } from "./workbenchTexts.js";

export const enWorkbench: WorkbenchTexts = {
  position: (step, made, all) => `Step ${step}, operation ${made} of ${all}`,
  waiting: { deck: "Deck", shuffled: "Shuffled list", sorted: "Sorted list" },
  takenAs: "Prisoners, the cards won, are numbered in the order taken.",
  beforeDeal:
    "A stack is a pile that is open only at the top: push adds a card, pop takes one off.",
  nothingYet: "Nothing has moved yet in this step: ↓ makes its first operation.",
  tiePending: "The cards on top of the combat piles are tied, so each side lays another: press ↓.",
  handIsEmpty: (name) => `${name} must play, but the hand is empty. What now? Press ↓.`,
  stopped: "The game was stopped here, and no card moved.",
  dealt: (card, name) =>
    `${card} is popped off the deck and pushed on ${name}'s hand, as its new top.`,
  given: (card, name) => `${card} goes on top of ${name}'s hand.`,
  laid: (card, name, faceUp) =>
    `${name} pops ${card} off the top of the hand and pushes it on the combat pile${faceUp ? "" : ", face down"}.`,
  turnedOver(card, name, takenAs, isFirstOff) {
    if (takenAs === 1 && isFirstOff)
      return `${name}'s hand ran out, so the only prisoner, ${card}, is popped and becomes the new hand.`;
    if (isFirstOff)
      return `${name}'s hand ran out: ${card}, the last prisoner taken, is popped first and lands at the bottom.`;
    if (takenAs === 1)
      return `${card}, the first prisoner taken, is popped last, so it ends on top of the hand and is played first.`;
    return `${card}, prisoner number ${takenAs}, has gone on the hand, covering those that were taken after it.`;
  },
  shuffledOver: (card, name) =>
    `${card} comes next in the shuffled list, and is pushed on ${name}'s hand.`,
  captured: (card, name) =>
    `${name} won, so ${card} leaves the combat pile and is pushed on top of the prisoners.`,
  putUnder: (card, name) =>
    `${name} won, so ${card} leaves the combat pile and is put under the hand, to be played last.`,
  fromList: (card, name, end, isFirst) =>
    `${isFirst ? `Both combat piles go into a list, in a new order: ${card} comes first` : `${card} comes next in the list`}, and goes ${end === "top" ? `on ${name}'s prisoners` : `under ${name}'s hand`}.`,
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
