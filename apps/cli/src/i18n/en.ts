import { enCheck } from "./check/en.js";
import { COMMAND } from "./command.js";
import type { TerminalTexts } from "./terminalTexts.js";

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file. Check the name.",
  EISDIR: "it is a folder or a device. Name a file.",
  EACCES: "permission was denied. Check who may read it.",
};

const SYSTEM_ERRORS: Record<string, string> = {
  ENOSPC: "The disk is full.",
  EACCES: "Permission was denied.",
  EROFS: "The disk is read-only.",
};

export const en: TerminalTexts = {
  errors: {
    unknownOption: (flag, suggestion) =>
      `There is no ${flag} here. ${suggestion ? `Did you mean ${suggestion}?` : "See --help."}`,
    missingValue: (flag) => `${flag} needs a value. See --help.`,
    unknownCommand: (word, commands) =>
      `There is no command "${word}". Use one of: ${commands.join(", ")}.`,
    extraWords:
      "The command has extra words. Put quotes around a name that has spaces, or see --help.",
    conflict: (one, other) => `${one} and ${other} cannot go together. Leave one out.`,
    unreadable: (path, code) =>
      `Cannot read ${path}: ${FILE_ERRORS[code] ?? `${code}. Check the path.`}`,
    notOverwritten: (path) => `--save will not overwrite ${path}.`,
    readOnly: (path) => `${path} is read-only. Give --save another file.`,
    tooFewDeals: (firstSeed, dealsLeft) =>
      `--seed ${firstSeed} is too high to play the default 100000 games. Lower it, or add --games ${dealsLeft}.`,
    flagsAfterDashes: `Flags go after --, as in: ${COMMAND} --seed 36`,
    badSeparator: "--separator must be comma or semicolon.",
    nothingToResume: "There is no game to resume. Start one, or name a saved file.",
    noSuchGame: (id) =>
      `Game ${id} is no longer saved. The start screen lists your unfinished games.`,
    badAddress: "That is not a site's address. Give one such as http://192.168.0.7:26026.",
    noInvitation: `join needs the whole link that your friend sent, as in: ${COMMAND} join "http://…/?join=…"`,
    noRelay: (site) =>
      `No Guerra server answers at ${site}. Start one with npm run web, and use the address that it prints.`,
    nameTaken: "You have the same name as the host. Give another with --name.",
    workerDied: (cause) => `the simulation stopped partway (${cause}), so there is no result`,
    unexpected: (cause) => `Something went wrong: ${cause}. Please try again.`,
  },
  notices: {
    notSaving: (cause, path) => `Not saving: ${cause} Use --save to choose another file. (${path})`,
    notSaved: (cause, path) => `The game was not saved: ${cause} (${path})`,
    notRemembering: (cause, path) =>
      `Your choices and the score will not be remembered: ${cause} (${path})`,
    unreadable: (cause, path) =>
      `${path} cannot be read. It will stay as it is until you move or delete it. ${cause}`,
    badPreference: (cause, path) => `A preference is ignored. ${cause} (${path})`,
    unreadableRecords: (cause) =>
      `The scores cannot be read, so no result is saved until you reset the score on the start screen. ${cause}`,
    gameCopied: (file, command) => `The game that was in ${file} is kept. To open it: ${command}`,
    recordsCopied: (path) => `The damaged scores were copied to ${path}`,
    systemError: (code) => SYSTEM_ERRORS[code] ?? `The system reported error ${code}.`,
  },
  resumeWith: (command) => `Saved. To continue: ${command}`,
  stopWaiting: "Ctrl-C stops waiting.",
  sendLink: "Your friend can open this link, or give it to guerra join:",
  replayWith: "Replay:",
  reopenWith: "Open again:",
  tooSmall: (needed, actual) =>
    `The window is too small: ${actual}. Make it ${needed}, or use --plain. q quits.`,
  startKeys: {
    choose: "choose",
    nextName: "next name",
    leaveField: "leave the field",
    show: "show",
    back: "back",
  },
  whoWon: { label: "Ask “Who won?”", on: "Yes: children pick the higher card" },
  shortActions: { end: "end" },
  close: "close",
  oneOperation: "one operation",
  hasAgreed: (name) => `${name} agrees.`,
  notUnderstood: "That is not one of the choices.",
  timeLeft: (seconds) => `${seconds} s left`,
  check: enCheck,
  help: {
    words: {},
    commands: {
      guerra: "The card game War. With no command, it starts a game.",
      play: "play a game (the default)",
      resume: "continue your last game, or a saved one",
      invite: "invite someone on another device, through the site that npm run web serves",
      join: "accept an invitation",
      rules: "print the rules",
      simulate: "play many deals and report how they ended",
      check:
        "check that the game printed by your own War program is possible (- reads standard input)",
    },
    or: "or",
    flags: {
      rules: "the set of rules (default guerra)",
      battles: "end after N battles, or play to the last card",
      ace: "whether the ace is the highest or the lowest card",
      winnings: "where won cards go",
      faceDown: "cards laid face down after a tie",
      pickup: "the order in which won cards are picked up",
      shortTie: "what happens when a player has too few cards for a war",
      seed: "the deal number, 0 to 4294967295",
      deck: "how many cards; 20 makes a quick game",
      ranks: "which ranks a short deck keeps",
      deal: "a deal file, or an example: double-tie, forfeit, endless, four-aces",
      nameA: "your name",
      nameB: "the second person's name, for a game between two people",
      lang: "the language",
      auto: "skip the start screen and let the game play itself",
      speed: "the speed of autoplay, 1 to 4",
      whoWon: 'ask "Who won?" after each flip, for children',
      plain: "print lines only, for screen readers and logs",
      json: "print the game's events, one JSON object a line",
      save: "save the game to this file, with a score of its own",
      game: "the saved game to continue (default: the latest unfinished one)",
      games: "how many deals to play (default 100000)",
      firstSeed: "the first deal number (default 0)",
      workers: "how many threads (default: one for each core)",
      report: "print the result as JSON",
      csv: "print the histogram for a spreadsheet",
      separator: "the column separator for --csv (Excel in Portuguese needs semicolon)",
      match: "read only the lines that match this JavaScript regular expression",
      help: "show this help",
      version: "show the version",
    },
    examples: `Examples:
  ${COMMAND} --deck 20                   a quick game
  ${COMMAND} --seed 283                  a deal that starts with two ties
  ${COMMAND} --rules batalha --name-a Ana --name-b Bia
  ${COMMAND} invite --deck 20            a quick game against a phone
  ${COMMAND} --auto --speed 3            watch a game
  ${COMMAND} --seed 36 --json            the game's events as JSON
  ${COMMAND} simulate --games 1000000    how long does War take?
  python war.py | ${COMMAND} check -     is my own program right?`,
    aboutCheck: `Any pickup order is accepted. With --rules classic or --face-down, the
face-down cards must not be printed.

Examples:
  python war.py | ${COMMAND} check - --rules batalha
  ${COMMAND} check game.txt --match plays`,
  },
};
