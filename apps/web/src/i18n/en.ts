import { CRASH_TEXTS } from "./crash";
import type { PageTexts } from "./pageTexts";

export const en: PageTexts = {
  close: "Close",
  backToGame: "Play",
  start: {
    howToPlay: "How to play",
    moreRules: "More rules",
    typeHands: "Type or paste both hands, top card first",
    pickDeal: "Pick a deal file",
    dropHint: "or drop one on this page.",
    handsRead: "The hands that will be dealt",
    clearDeal: "Shuffle instead",
    openSave: "Open saved game",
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
    whoWon: "Ask “Who won?”",
    whoWonHelp: "For children: pick the higher card yourself",
    faceToFace: "Face to face",
    faceToFaceHelp: "Flips the far side for the player opposite",
    log: "Battles so far",
    timeline: "Timeline",
    autoplaying: "Playing by itself. Pause to hear how things stand.",
    faceDown: "face down",
    tapToPlay: "Tap your cards to play",
    tapOwnCards: "Each of you taps your own cards",
    tieMark: "tie",
    pushAndPop: "Pop takes the top card off; push puts one on top.",
    figures: "Stats",
    askEnd: "Skip to the end?",
    endMeans: "The rest of the game plays out at once, and the result counts.",
  },
  share: {
    title: "Share or save",
    copyDeal: "Copy a link to this deal",
    copyStep: "Copy a link to this step",
    copied: "Link copied.",
    copyByHand: "Couldn't copy the link. Select it below and copy it yourself.",
    link: "Link",
    download: "Download this game",
    safariForgets:
      "On an iPhone or iPad, saved games are cleared after seven days without a visit. To keep this one, download it, or play from the Home Screen.",
    explain:
      "Links don't include names. A saved game has the names and the score, and also opens in the terminal.",
  },
  notices: {
    storageBlocked:
      "This browser can't save your game. You can keep playing, and download it from Share.",
    setAside: "Download it and start afresh",
    ...CRASH_TEXTS.en,
    newRelease: "A new version of Guerra is ready.",
    reload: "Reload",
    unreadableFile: "It cannot be read. Choose a file, not a folder.",
    badLink: (cause) => `This link cannot be opened. ${cause}`,
    unreadable: (cause) => `A saved game couldn't be read, and was left untouched. ${cause}`,
    unreadablePreferences: (cause) =>
      `Your preferences cannot be read, so changes to them are not kept. ${cause}`,
    unreadableRecords: (cause) =>
      `The scores cannot be read, so new results are not saved. ${cause}`,
    badPreference: (cause) => `A preference is ignored. ${cause}`,
  },
};
