import { CRASH_TEXTS } from "./crash";
import type { PageTexts } from "./pageTexts";

export const en: PageTexts = {
  close: "Close",
  backToGame: "Play",
  start: {
    howToPlay: "How to play",
    learn: "Learn",
    options: "Options",
    moreRules: "More rules",
    typeHands: "Type or paste both hands, top card first",
    pickDeal: "Pick a deal file",
    dropHint: "or drop one on this page.",
    handsRead: "The hands that will be dealt",
    clearDeal: "Shuffle instead",
    openSave: "Open a saved game",
    fromLink: "from a link",
    savedGames: "Unfinished games",
    numberOfBattles: "Number of battles",
    lab: "Lab",
    tryStack: "Try a stack",
  },
  game: {
    menu: "Menu",
    study: "Study",
    sound: "Sound",
    share: "Share",
    leave: "Leave the table",
    downloadApp: "Download Guerra as one file",
    whoWon: "Ask “Who won?”",
    whoWonHelp: "For children: pick the higher card yourself",
    faceToFace: "Face to face",
    faceToFaceHelp: "Turns the cards around for the player opposite",
    log: "Battles so far",
    timeline: "Timeline",
    autoplaying: "Autoplay is on. Pause to hear the state of the game.",
    faceDown: "face down",
    byTouch: { one: "Tap your cards to play", two: "Each of you taps your own cards" },
    withKeys: {
      one: "Click your cards or press Space",
      two: "Click your own cards, or press 1 and 2",
    },
    tieMark: "tie",
    pushAndPop: "Pop takes the top card off; push puts one on top.",
    figures: "Stats",
  },
  share: {
    title: "Share or save",
    copyDeal: "Copy a link to this deal",
    copyStep: "Copy a link to this step",
    copied: "Link copied.",
    copyByHand: "Select the link above and copy it.",
    link: "Link",
    download: "Download this game",
    safariForgets:
      "Safari clears saved games after seven days without a visit. To keep this one, download it.",
    aboutLinks: "Links don't include names.",
    aboutSaves: "A saved game has the names and the score, and also opens in the terminal.",
    aboutDealNumber:
      "With the same options, this number deals the same cards. Type it under More rules.",
  },
  notices: {
    storageBlocked:
      "This browser can't save your game. You can keep playing, and download it from Share.",
    downloadAndRemove: "Download it and start afresh",
    ...CRASH_TEXTS.en,
    newRelease: "A new version of Guerra is ready.",
    reload: "Reload",
    unreadableFile: "This could not be read. Choose a file, not a folder.",
    badLink: (cause) => `This link cannot be opened. ${cause}`,
    unreadable: (cause) => `A saved game couldn't be read, and was left untouched. ${cause}`,
    unreadablePreferences: (cause) =>
      `Your preferences cannot be read, so changes to them are not saved. ${cause}`,
    unreadableRecords: (cause) =>
      `The scores cannot be read, so new results are not saved. ${cause}`,
    badPreference: (cause) => `One of your preferences was ignored. ${cause}`,
  },
};
