import { counter } from "../numbers.js";
import type { GameTexts } from "../texts.js";
import { does, owns } from "./grammar.js";

const count = /* @__PURE__ */ counter("en");

export const enGame: GameTexts = {
  players: { person: "Player", computer: "Computer", computerInSentence: "Computer", you: "You" },
  // biome-ignore format: a table
  ranks: {
    A: "ace", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven",
    8: "eight", 9: "nine", 10: "ten", J: "jack", Q: "queen", K: "king",
  },
  suits: { C: "clubs", D: "diamonds", H: "hearts", S: "spades" },
  card: (rank, suit) => `${rank} of ${suit}`,

  step: {
    dealt: (a, cardsA, b, cardsB) =>
      `${does(a, "get")} ${count(cardsA, "card")}, and ${does(b, "get")} ${cardsB}.`,
    recycled: (who, cards) => `${does(who, "turn")} ${count(cards, "prisoner")} into a new hand.`,
    bothFaceDown: (cards) => `Each side lays ${count(cards, "card")} face down.`,
    faceDown: (who, cards) => `${does(who, "lay")} ${count(cards, "card")} face down.`,
    beats: "beats",
    losesTo: "loses to",
    ties: "ties",
    takes: (who, cards) => `${does(who, "take")} ${count(cards, "card")}`,
    held: (cards) => `${cards} cards at stake`,
    forfeits: (who) => `${does(who, "have", "has")} too few cards to fight on`,
  },

  table: {
    deal: "The deal",
    ready: "The cards are dealt",
    turning: "Turning the cards",
    battle: (battle, limit) => `Battle ${count(battle)}${limit ? ` of ${count(limit)}` : ""}`,
    war: (ties) => ["WAR!", "DOUBLE WAR!", "TRIPLE WAR!"][ties - 1] ?? `WAR ×${ties}!`,
    byForfeit: "by forfeit",
  },

  result: {
    wins: (who) => does(who, "win"),
    draw: "It's a draw",
    endless: "An endless game",
    outOfCards: (loser, battles) =>
      `${loser.name} ran out of cards after ${count(battles, "battle")}.`,
    shortTie: "There weren't enough cards left to break the tie.",
    battleLimit: (battles, totals) => `After ${count(battles, "battle")}, it's ${totals}.`,
    stopped: (totals) => `The game was stopped at ${totals}.`,
    totals: (most, fewest) => `${count(most, "card")} to ${fewest}`,
    repeats: (period) => `The same position comes back every ${count(period, "battle")}.`,
    calledOff: (battles) => `It was called off after ${count(battles, "battle")}.`,
  },

  summary: {
    battles: "Battles",
    won: "Battles won",
    ties: "Ties",
    longestTie: "Longest war",
    biggestCapture: "Biggest capture",
    inRow: (ties, battle) => `${count(ties, "tie")}, battle ${count(battle)}`,
    captured: (cards, battle) => `${cards} cards, battle ${count(battle)}`,
  },

  odds: {
    title: "Odds",
    afterTie: "shown once the tie is broken",
    failed: "couldn't be calculated. Keep playing to try again.",
    under: (percent) => `under ${percent}`,
    over: (percent) => `over ${percent}`,
    noWinner: "draw",
  },

  move: {
    deck: "the deck",
    pile: owns,
    pop: (card, from) => `pop ${card} from ${from}`,
    reorder: "reorder",
    push: (to) => `push on ${to}`,
    putUnder: (to) => `put under ${to}`,
  },

  rules: {
    battle: "Both turn up their top card. The higher card takes both; suits don't matter.",
    order: (ranks) => `From low to high: ${ranks}.`,
    winnings: {
      prisoners: "Won cards are prisoners: when your hand runs out, turn them over and play on.",
      "shuffled-prisoners":
        "Won cards are prisoners: when your hand runs out, shuffle them and play on.",
      bottom: "Won cards go under the winner's hand.",
    },
    pickup: {
      "loser-first": "Won cards are gathered one from each side, starting with the loser's.",
      "a-first": "Side A's cards are gathered first, then side B's.",
      "highest-first": "Won cards are gathered from the highest down.",
      shuffled: "Won cards are shuffled as they are gathered.",
      "winner-pile": "The winner's cards are gathered first, then the loser's.",
      "as-laid": "Won cards are gathered in the order in which they were laid.",
    },
    tie: (faceDown) =>
      faceDown === 0
        ? "A tie means war: the cards stay put, both play again, winner takes all."
        : `A tie means war: both lay ${faceDown} face down, then one face up. Winner takes all.`,
    shortTie: {
      lose: "If you have too few cards to finish a war, you lose it.",
      draw: "If either side has too few cards to finish a war, the game is a draw.",
      "last-card": "If you are short of cards in a war, you fight with your last one.",
    },
    end: (maxBattles) =>
      maxBattles === null
        ? "Win by taking every card, or by having more when you both agree to stop."
        : `Win all the cards, or have more when you stop or after ${count(maxBattles, "battle")}.`,
  },
};
