/** Something that a player can ask for with a key or a button. More may be added. */
export type Action =
  | "play"
  | "turnA"
  | "turnB"
  | "guessA"
  | "guessB"
  | "guessTie"
  | "back"
  | "forward"
  | "first"
  | "latest"
  | "nextMove"
  | "previousMove"
  | "autoplay"
  | "slower"
  | "faster"
  | "nextTie"
  | "end"
  | "stop"
  | "yes"
  | "no"
  | "inside"
  | "odds"
  | "help"
  | "playAgain"
  | "replayDeal"
  | "change"
  | "language"
  | "quit";

/**
 * Each action's keys, named as the DOM's `KeyboardEvent.key` names them. The first is the one that
 * is shown. Where actions share a key, it goes to the first of them that is enabled.
 */
export const ACTION_KEYS: { readonly [Name in Action]: readonly [string, ...string[]] } = {
  play: [" ", "Enter"],
  // Without Shift, an AZERTY keyboard types these for 1, 2 and 0.
  turnA: ["1", "&"],
  turnB: ["2", "é"],
  guessA: ["1", "&"],
  guessB: ["2", "é"],
  guessTie: ["0", "à"],
  back: ["ArrowLeft"],
  forward: ["ArrowRight"],
  first: ["Home"],
  latest: ["End"],
  nextMove: ["ArrowDown", "PageDown"],
  previousMove: ["ArrowUp", "PageUp"],
  autoplay: ["a"],
  slower: ["-", "_"],
  faster: ["+", "="],
  nextTie: ["t"],
  end: ["e"],
  stop: ["s"],
  yes: ["y"],
  no: ["n", "Enter", "Escape"],
  inside: ["x"],
  odds: ["o"],
  help: ["?"],
  playAgain: ["n"],
  replayDeal: ["r"],
  change: ["c"],
  language: ["l"],
  quit: ["q"],
};
