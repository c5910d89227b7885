/**
 * Something that a player can ask for with a key or a button. `language`, `change` and `quit`
 * are the front end's to carry out. More may be added.
 */
export type Action =
  | "play"
  | "back"
  | "forward"
  | "first"
  | "latest"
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

/** Each action's key, named as the DOM's `KeyboardEvent.key` names it. */
export const KEYS: { readonly [Name in Action]: string } = {
  play: " ",
  back: "ArrowLeft",
  forward: "ArrowRight",
  first: "Home",
  latest: "End",
  autoplay: "a",
  slower: "-",
  faster: "+",
  nextTie: "t",
  end: "e",
  stop: "s",
  yes: "y",
  no: "n",
  inside: "x",
  odds: "o",
  help: "?",
  playAgain: "n",
  replayDeal: "r",
  change: "c",
  language: "l",
  quit: "q",
};
