import { midSentence } from "../../text/who.js";
import type { FrontendTexts } from "./frontendTexts.js";

export const en: FrontendTexts = {
  turnOf: (name) => `Your turn, ${name}`,
  whoWon: "Who won?",
  askYouToStop: "Stop the game here?",
  countdown: {
    left: (battles) => `${battles} battles to go`,
    lastIsNext: "Next is the last battle!",
    last: "The last battle!",
  },
  rematch: "Good game. How about a rematch?",
  askEnd: "Skip to the end of the game?",
  endMeans: "The rest is played at once, and this cannot be undone.",
  unknownLength: "check the number of battles",
  month: "short",
  record: {
    streak: (who, wins) => `${wins} wins in a row for ${midSentence(who).name}`,
    bestStreak: (name, wins) => `Best streak: ${name}, ${wins}`,
    longestWar: (ties) => `Longest war: ${ties} ties`,
    newBestStreak: "A new best streak!",
    newLongestWar: (ties) => `The longest war yet: ${ties} ties!`,
    ownScore: { file: "Score in this saved game", unattended: "Score in this demo" },
    notCounted: {
      link: "A game from a link doesn't count in the score",
      chosen: "A game with chosen cards doesn't count in the score",
    },
    unplayed: "No card was played, so this game doesn't count",
  },
  hints: {
    right: "Right!",
    same: "Almost! Look again: is one really higher?",
    different: (rankA, rankB) => `Almost! ${rankA} and ${rankB} are not the same. Which is higher?`,
    count: (ranks) => `Almost! Count up: ${ranks}. Which comes last?`,
  },
  ruleMenus: {
    ace: { label: "The ace is", values: { high: "High", low: "Low" } },
    faceDown: { label: "Cards face down in a war" },
    winnings: {
      label: "Won cards go",
      values: {
        prisoners: "To the prisoners",
        "shuffled-prisoners": "To the prisoners, shuffled",
        bottom: "Under the hand",
      },
    },
    pickup: {
      label: "Pickup order",
      values: {
        "winner-first": "Winner's card first",
        "loser-first": "Loser's card first",
        "a-first": "Side A's cards first",
        "highest-first": "Highest first",
        shuffled: "Shuffled",
        "winner-pile": "Winner's pile first",
        "as-laid": "As they were laid",
      },
    },
    shortTie: {
      label: "Short of cards in a war",
      values: {
        lose: "That side loses",
        draw: "It is a draw",
        "last-card": "The last card fights",
      },
    },
  },
};
