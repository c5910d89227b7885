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
  childrenDeal: "Cards 2 to 6",
  month: "short",
  record: {
    streak: (who, wins) => `${wins} wins in a row for ${midSentence(who).name}`,
    ownStreak: (wins) => `${wins} wins in a row`,
    bestStreak: (name, wins) => `Best streak: ${name}, ${wins}`,
    longestWar: (ties) => `Longest war: ${ties} ties`,
    newBestStreak: "A new best streak!",
    newLongestWar: (ties) => `The longest war yet: ${ties} ties!`,
    ownScore: {
      file: "Score in this saved game",
      unattended: "Score in this demo",
      remote: "Score at this table",
    },
    notCounted: {
      link: "A game from a link doesn't count in the score",
      chosen: "A game with chosen cards doesn't count in the score",
    },
    unplayed: "No card was played, so this game doesn't count",
  },
  invitation: {
    invite: "Invite a friend",
    untitled: "Invitation",
    from: (host = "A friend") => `${host} invites you to play`,
    waiting: "Waiting for your friend to join…",
    ownLink: "This is your own invitation. If you join here, you take your friend's seat.",
    onlyHere:
      "This link works only on this computer. To let a phone join, start the site like this, and invite from the address that it prints:\nnpm run web -- --host",
    status: {
      connecting: "Connecting…",
      away: "Your friend is away, perhaps still sending the link. Trying again… If they cancelled, ask for a new link.",
      offline: "The server cannot be reached. Check your connection. Trying again…",
      outdated: "You and your friend have different versions of Guerra. Update or reload both.",
      "no-relay":
        "This copy of Guerra has no server to connect two devices. Ask for a link to a site that runs npm run web.",
      full: "This table is full: someone else took the seat. Ask for a new invitation.",
      moved: "This game was opened in another tab or window, and goes on there.",
    },
  },
  remote: {
    name: "two devices",
    yourTurn: "Your turn",
    offline: "No connection. Trying again…",
    outdated: "Your versions differ. Update Guerra on both devices.",
    waitingFor: (name) => `Waiting for ${name}`,
    away: (name) => `${name} is away`,
    wantsToStop: (name) => `${name} wants to stop here. Do you agree?`,
    askedToStop: (name) => `Asking ${name} to stop…`,
    refused: (name) => `${name} wants to play on`,
    wantsRematch: (name) => `${name} wants to play again`,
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
