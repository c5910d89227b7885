import { quote } from "../../checks.js";
import { InvalidInputError } from "../../errors.js";
import type { InputProblem } from "../../problems.js";

type Problem = Extract<InputProblem, { line: number }>["problem"];

/** A word of a deal file, and the line that it is on. */
export interface Word {
  readonly text: string;
  readonly line: number;
}

const REMEDIES: Record<Problem, string> = {
  "unknown-word": "is not a card. Write the rank and then the suit, as in AS, 10H or 7♣.",
  "lost-symbol": "lost its suit symbol on saving. Save the file as UTF-8, or use C, D, H and S.",
  "mixed-suits": "mixes two alphabets of suits. Use only C, D, H, S or only P, O, C, E.",
  "dealt-twice": "is dealt twice. Change or remove one.",
  "fifth-of-a-rank": "is a fifth card of its rank, and a deck has four. Remove one.",
  "cards-in-title":
    "looks like part of a hand, but the hands are the last two lines. Put each hand on one line, and # before any other line.",
  "one-hand": "starts the only hand. Put each side's hand on a line of its own.",
  "one-label": "starts a hand with no label, but the other has one. Start them with A: and B:.",
  "same-label": "labels both hands. Start one with A: and the other with B:.",
  "no-cards": "leaves a side with no cards. Give each side at least one.",
  "two-by-two":
    "starts two rows of two cards, which could be rows or columns. Start the hands with A: and B:.",
  "which-column": "could be in either column. Put a comma between the columns on every row.",
};

export function refusal(problem: Problem, { text, line }: Word): InvalidInputError {
  const word = quote(text);
  return new InvalidInputError(
    "invalid-deal",
    { problem, line, word },
    `Line ${line}: ${word} ${REMEDIES[problem]}`,
  );
}
