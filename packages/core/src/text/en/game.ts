import { counter } from "../numbers.js";
import type { GameTexts } from "../texts.js";

const count = /* @__PURE__ */ counter("en");

export const enGame: GameTexts = {
  players: { person: "Player", computer: "Computer" },
  // biome-ignore format: a table
  ranks: {
    A: "ace", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven",
    8: "eight", 9: "nine", 10: "ten", J: "jack", Q: "queen", K: "king",
  },
  suits: { C: "clubs", D: "diamonds", H: "hearts", S: "spades" },
  card: (rank, suit) => `${rank} of ${suit}`,

  step: {
    dealt: (nameA, cardsA, nameB, cardsB) =>
      `${nameA} is dealt ${count(cardsA, "card")}, and ${nameB} ${cardsB}.`,
    recycled: (name, cards) => `${name} turns over ${count(cards, "prisoner")}.`,
    bothFaceDown: (cards) => `Each side lays ${count(cards, "card")} face down.`,
    faceDown: (name, cards) => `${name} lays ${count(cards, "card")} face down.`,
    beats: "beats",
    losesTo: "loses to",
    ties: "ties",
    takes: (name, cards) => `${name} takes ${count(cards, "card")}`,
    held: (cards) => `${cards} cards held`,
    forfeits: (name) => `${name} has too few cards to go on, and forfeits`,
  },

  table: {
    deal: "The deal",
    ready: "The cards are dealt",
    battle: (battle, limit) => `Battle ${count(battle)}${limit ? ` of ${count(limit)}` : ""}`,
    tie: (ties) => ["Tie", "Double tie", "Triple tie"][ties - 1] ?? `${ties} ties in a row`,
    lastBattle: "Last battle",
    byForfeit: "by forfeit",
  },

  result: {
    wins: (name) => `${name} wins`,
    draw: "A draw",
    endless: "An endless game",
    outOfCards: (loser, battles) => `${loser} ran out of cards after ${count(battles, "battle")}.`,
    shortTie: "There were too few cards left to settle the tie.",
    battleLimit: (battles, totals) => `The agreed ${count(battles, "battle")} ended ${totals}.`,
    stopped: (totals) => `The players agreed to stop at ${totals}.`,
    totals: (higher, lower) => `${count(higher, "card")} to ${lower}`,
    repeats: (period) => `The same position comes back every ${count(period, "battle")}.`,
    calledOff: (battles) => `It was called off after ${count(battles, "battle")}.`,
  },

  summary: {
    battles: "Battles",
    won: "Battles won",
    ties: "Ties",
    longestTie: "Longest tie",
    biggestCapture: "Biggest capture",
    inRow: (ties, battle) =>
      `${ties === 1 ? "single" : `${ties} in a row`}, battle ${count(battle)}`,
    captured: (cards, battle) => `${cards} cards, battle ${count(battle)}`,
  },

  odds: {
    title: "Odds",
    afterTie: "after the tie",
    failed: "they could not be worked out. Play on to try again.",
    noWinner: "no winner",
  },

  move: {
    deck: "the deck",
    pile: (name, pile) => `${name}'s ${pile}`,
    pop: (card, from) => `pop ${card} from ${from}`,
    reorder: "reorder",
    push: (to) => `push on ${to}`,
    putUnder: (to) => `put under ${to}`,
  },

  rules: {
    battle: "Each side turns up its top card. The higher takes both; suits don't count.",
    order: (ranks) => `From low to high: ${ranks}.`,
    winnings: {
      prisoners: "Won cards are prisoners: when your hand runs out, turn them over and play on.",
      "shuffled-prisoners":
        "Won cards are prisoners: when your hand runs out, shuffle them and play on.",
      bottom: "Won cards go under the winner's hand.",
    },
    pickup: {
      "loser-first": "Won cards are gathered in turn, the loser's first.",
      "a-first": "Won cards are gathered side A's first, then side B's.",
      "highest-first": "Won cards are gathered from the highest down.",
      shuffled: "Won cards are shuffled as they are gathered.",
    },
    tie: (faceDown) =>
      faceDown === 0
        ? "On a tie, the cards are held and each side plays again. The winner takes all."
        : `On a tie, each side lays ${faceDown} face down and plays again. The winner takes all.`,
    shortTie: {
      lose: "A side with too few cards to go on with a tie loses it.",
      draw: "If a side has too few cards to go on with a tie, the game is a draw.",
      "last-card": "A side that is short of cards in a tie fights with its last card.",
    },
    end: (maxBattles) =>
      maxBattles === null
        ? "Take every card to win, or have more cards when both agree to stop."
        : `Take every card to win, or have more after ${count(maxBattles, "battle")} or when both stop.`,
  },
};
