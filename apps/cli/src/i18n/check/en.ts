import type { CheckTexts } from "./checkTexts.js";

const count = (number: number, noun: string) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

const faceDown = (cards: number) => `${cards === 0 ? "no card" : count(cards, "card")} face down`;

const WINNINGS = {
  prisoners: "prisoners coming back in the order they were won (cards won together in any order)",
  "shuffled-prisoners": "prisoners coming back in any order",
  bottom: "won cards going under the hand (cards won together in any order)",
};

export const enCheck: CheckTexts = {
  nothingToRead: (command) =>
    `check needs what your program printed: python game.py | ${command} check -, or ${command} check FILE.`,
  standardInput: "standard input",
  nothingPrinted:
    "Nothing was printed. Run your program by itself, and check that it prints its plays.",
  waiting: "Reading... If your program is waiting for a name or for Enter, type it here.",
  stillOpen: (seconds) =>
    `The output has not ended after ${seconds} s of waiting. If the program waits for Enter, put yes "" | before it. If it is slow, save its output with > game.txt and check that file.`,

  possible: (plays) => `POSSIBLE. All ${count(plays, "play")} can happen.`,
  over: "The game reached its end.",
  notOver: ({ A, B }, battles) =>
    `The game did not reach its end: A should still hold ${count(A, "card")}, and B ${B}. If your program declares a winner here, it stops too soon, unless its limit is ${count(battles, "battle")}: in that case, use --battles ${battles}. A tie and the play that breaks it count as one battle.`,
  tooShort: "TOO SHORT. No won card has come back into play, so little was tested.",
  playOn: "Nothing is wrong so far. Let the game go on for longer.",
  checkLongerGame: "Check a longer one.",
  stopsWithTheDeal: ({ A, B }) =>
    `The game stops just as the dealt cards run out, but A should still hold ${count(A, "card")}, and B ${B}. Your program may never put won cards back into play. Check that the winner of a battle gets to play them.`,
  fitsFaceDown: (cards) =>
    `This game is possible if each side lays ${faceDown(cards)} after a tie, but not under the rules you chose.`,
  run: "If your program is meant to play that way, run:",
  pipeInto: "If your program is meant to play that way, pipe it into:",
  tieFirst: "Check this tie first:",
  tieDecider: "This play was taken to decide it, so its winner also got the tied cards:",
  tieCaveat:
    "The verdict below holds only if that is right. If other cards decided the tie, print them too: every face-up card, and no face-down ones. If your program gave the tied cards away without another play, that is the mistake.",
  illegal: (play, line) => `ILLEGAL. Play ${play} cannot happen, at line ${line}:`,
  read: (plays, ofA, ofB) =>
    `Read ${count(plays, "play")}. Side A is the one printed first. In the first play, A has ${ofA} and B has ${ofB}:`,
  rules: (preset, rules) =>
    `Rules: ${preset}, with the ace ${rules.ace} and ${WINNINGS[rules.winnings]}. After a tie, each side lays ${faceDown(rules.faceDown)}.`,
  inferredRules:
    "Guerra's rules do not set the rank of the ace or the order of the prisoners, so the options that best fit your game were used. To choose them, use --ace or --winnings.",
  notChecked: "Only the cards were checked, not the winners or totals that your program printed.",
  noTie: "No two cards tied, so ties were not tested. Check a few more games.",
  notTurnedOver:
    "Note: the last prisoner taken always comes back first, as if the pile were moved to the hand without being turned over. Pop each card off the prisoners and push it on the hand.",

  reasons: {
    "seen-before": ({ side, card }) =>
      `Side ${side} plays ${card} before using up the cards it was dealt, but that card has already been played.`,
    "not-in-deck": ({ side, card }) =>
      `Side ${side} plays ${card}, which is not in a deck of this size.`,
    "not-next": ({ side, card }) => `Side ${side} plays ${card}, but that was not its next card.`,
    "past-the-limit": ({ battles }) =>
      `The game should have ended after ${count(battles, "battle")}.`,
  },
  could: (side, cards) =>
    `${side} could have played ${cards.length === 1 ? "only" : "one of:"} ${cards.join(" ")}.`,
  couldBeAny: (side) => `${side} could have played any card that had not been seen yet.`,
  likely: (mistake) => `Likely mistake, which explains the whole game: ${mistake}`,
  mistakes: {
    "other-ace": ({ ace }) =>
      ace === "low"
        ? "the ace beats the king. Under these rules it is the lowest card."
        : "the ace is the lowest card. Under these rules it beats the king.",
    "suits-break-ties": () =>
      "suits break ties. Two cards of one rank must tie, so compare the ranks alone, and handle equal ranks separately.",
    "won-cards-on-top": () =>
      "won cards are put on top of the hand, so they are played again at once. They must be played after all the other cards.",
    "prisoners-not-turned-over": () =>
      "the last card won comes back first, as happens when the prisoners are not turned over. The first card won must be played first.",
    "tied-cards-go-back": () =>
      "tied cards go back to their owners. They must stay on the table, for whoever breaks the tie.",
    "tied-cards-lost": () =>
      "tied cards are lost, and never played again. They must go to whoever breaks the tie.",
    "ties-go-to-one-side": () =>
      "one side wins every tie, as happens when >= is used instead of >. Two cards of one rank must tie.",
    "lower-card-wins": () => "the lower card wins, or the cards go to the loser.",
    "ranks-compared-as-text": () =>
      'ranks are compared as text, where "10" comes before "2". Compare them as numbers.',
    "cards-laid-face-down": (rules) =>
      rules.faceDown === 0
        ? "a tie lays cards face down. Many people play War that way, but under these rules each side just plays its next card."
        : `a tie lays the wrong number of cards. Under these rules each side lays ${faceDown(rules.faceDown)}, and then one face up.`,
    "won-cards-shuffled": () =>
      "won cards are shuffled before they are played again. Under these rules the first card won is played first.",
  },
  noCommonMistake: "No common mistake explains the whole game.",
  lookAt: {
    "seen-before":
      "Check that the deck has each card once, that each side is dealt half, and that no hand is shuffled later.",
    "not-in-deck": "Check that --deck is the size of your program's deck.",
    "not-next": "Check that every card goes to the winner, and only once.",
    "past-the-limit":
      "Check how your program counts battles: a tie and the play that breaks it count as one.",
  },
  longBefore:
    "This is where the error first shows. The line of your program that caused it may have run much earlier, when these cards were dealt or won.",

  noVerdict: "No verdict, since the output may have been misread.",
  doubts: {
    "no-cards":
      "No card was found. A card needs a rank and a suit, side by side, as in 10H, 9♠, Ás de Copas or ten of diamonds. Pass your program's output, not its source code.",
    "card-outside-a-play":
      "A play is a line with two cards, or two lines in a row with one each. This line is neither:",
    "plays-open-differently":
      "This line has cards, but does not start with the same text as the first play:",
    "play-repeated":
      "This play only repeats cards of the battle before, so it may be printed twice. If it was really played, your program has copies of these cards: check that each is picked up only once, and that the table is then emptied.",
    "second-game": "Another game seems to start here. Check one game at a time:",
    "unknown-spelling":
      "This line has a suit, but its rank was not recognised. Write cards as 10H, 9♠ or Ás de Copas:",
    "cards-never-seen":
      "A whole rank or suit never appears. Either its spelling is not understood, or your program's deck lacks it. For a deck that leaves out the lowest ranks on purpose, use --deck.",
    "sides-change-places":
      "The sides seem to change places, or the winner's card always comes first. Print the same player's card first in every play.",
    "plays-left-out":
      "--match left out this line, which has a card that is not in any nearby play:",
    "no-ties": "None of these plays is a tie, so your program may not be printing tied cards.",
  },
  unseen: (cards) => `Never seen: ${cards.join(" ")}.`,
  noneMatch: "No line that matches --match has a card.",
  firstPlay: (ofA, ofB) => `The first play was read as ${ofA} against ${ofB}:`,
  secondPlay: (ofA, ofB) => `The second was read as ${ofA} against ${ofB}:`,
  kinds: "The kinds of line that have cards:",
  kind: (lines, cards) =>
    `${count(lines, "line")} with ${cards > 2 ? "3 or more cards" : count(cards, "card")}, such as`,
  tryMatch: "To keep only the lines on which cards are played, try adding:",
  ownMatch:
    "Add --match with words that appear only on the lines where cards are played. It takes a JavaScript regular expression, in which a digit is \\d. If no words set those lines apart, have your program print each play's two cards on one line, and no other card.",
};
