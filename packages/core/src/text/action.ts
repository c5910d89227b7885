/**
 * Something that a player can ask for with a key or a button. `language`, `change` and `quit`
 * are left by `Controls` to `AppModel`, or to your front end. More may be added.
 */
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
