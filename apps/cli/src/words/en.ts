import type { Words } from "./words.js";

const FILE_TROUBLE: Record<string, string> = {
  ENOENT: "there is no such file. Check the name.",
  EISDIR: "it is a folder or a device. Name an ordinary file.",
  EACCES: "permission was denied. Check who may read it.",
};

export const en: Words = {
  errors: {
    unknownOption: (flag, suggestion) =>
      `There is no ${flag} here. ${suggestion ? `Did you mean ${suggestion}?` : "See --help."}`,
    missingValue: (flag) => `${flag} needs a value. See --help.`,
    extraWords:
      "Some words are neither a command nor a flag's value. Quote names with spaces, or see --help.",
    conflict: (one, other) => `${one} and ${other} cannot go together. Leave one out.`,
    unreadable: (path, code) =>
      `Cannot read ${path}: ${FILE_TROUBLE[code] ?? `${code}. Check the path.`}`,
    notOverwritten: (path) => `--save will not overwrite ${path}.`,
    nothingToResume: "There is no game to resume. Start one with guerra, or name a saved file.",
    workerDied: (cause) => `a worker died (${cause}), so there is no result`,
    unexpected: (cause) => `Something went wrong: ${cause}. Please try again.`,
  },
  notSaved: (path, cause) => `Not saving: ${cause} (${path})`,
  leftAlone: "It is left as it is.",
  cannotWrite: (code) =>
    `${code === "ENOSPC" ? "the disk is full" : `the file cannot be written, ${code}`}. Play goes on; --save picks another file.`,
  resumeWith: (command) => `Saved. To continue: ${command}`,
  replayWith: "Replay:",
  tooSmall: (needed, actual) =>
    `The window is too small: ${actual}. Make it ${needed}, or use --plain. q quits.`,
  startKeys: { move: "move", choose: "choose", leaveField: "leave the field" },
  number: "Number",
  close: "close",
  speed: "speed",
  notUnderstood: "That is not one of the choices.",
  timeLeft: (seconds) => `${seconds} s left`,
  help: {
    titles: {},
    commands: {
      guerra: "The card game War. With no command, it plays.",
      play: "play a game (the default)",
      resume: "continue the game that was left, or a saved one",
      rules: "print the rules",
      simulate: "play many deals and report how they ended",
    },
    flags: {
      rules: "guerra (default), batalha or classic",
      battles: "end after N battles, or play to the last card",
      ace: "high or low",
      winnings: "prisoners, shuffled-prisoners or bottom",
      faceDown: "cards laid face down after a tie, 0 to 3",
      pickup: "winner-first, loser-first, a-first, highest-first or shuffled",
      shortTie: "lose, draw or last-card",
      seed: "the deal number, 0 to 4294967295",
      deal: "a deal file, or an example: double-tie, forfeit, endless, four-aces",
      nameA: "your name",
      nameB: "the second person's name; without it, you play the computer",
      lang: "pt-BR or en",
      auto: "skip the start screen and let the game play itself",
      speed: "the speed of autoplay, 1 to 4",
      plain: "print lines only, for screen readers and logs",
      json: "print the game's events, one JSON object a line",
      save: "keep the game in this file",
      games: "how many deals to play (default 100000)",
      firstSeed: "the first deal number (default 0)",
      workers: "how many threads (default: one for each core)",
      report: "print the result as JSON",
      csv: "print the histogram for a spreadsheet",
      help: "show this help",
      version: "show the version",
    },
    examples: `Examples:
  guerra --seed 283                  a deal that opens with two ties
  guerra --rules batalha --name-a Ana --name-b Bia
  guerra --auto --speed 3            watch a game
  guerra --seed 36 --json            the events, for a program
  guerra simulate --games 1000000    how long does War take?`,
  },
};
