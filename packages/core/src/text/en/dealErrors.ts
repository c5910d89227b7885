import type { DealProblem, ProblemText } from "../../problems.js";

export const inDealFile: ProblemText<DealProblem> = ({ problem, line, word }) =>
  `Line ${line}: ${word} ${CAUSES[problem]} This form always works: "A: 7C 10D" above "B: 7S 2D".`;

const CAUSES: Record<DealProblem, string> = {
  "unknown-word":
    "is not a card. Write cards like 10H, 7♣ or king of spades, and start a note with #.",
  "lost-symbol": "lost its suit symbol on saving. Save the file as UTF-8, or use C, D, H and S.",
  "parted-suit":
    "may be a suit or a dama. For diamonds, remove the space before it. For a dama, write Q.",
  "some-suits": "is written unlike the last card. Give every card a suit, or none.",
  "mixed-suits":
    "mixes English and Portuguese suit letters. Use only C, D, H, S or only P, O, C, E.",
  "dealt-twice": "is dealt twice. Change or remove one.",
  "fifth-of-a-rank": "is a fifth card of its rank, and a deck has four. Remove one.",
  "two-aces": "is an ace, but 1 and 14 cannot both be. Write every ace as A.",
  "no-cards": "has no cards after it. Give each side at least one.",
  "a-missing": "starts the only hand, so A's hand is missing. Add it on a line of its own.",
  "b-missing": "starts the only hand, so B's hand is missing. Add it on a line of its own.",
  "one-line": "starts the second hand on the same line as the first. Move it to a new line.",
  "no-colon": "needs a colon after it, as the other name has.",
  "third-hand":
    "starts a hand, and two more follow. Remove one, or start this line with # if it is a title.",
  "same-label": "labels both hands. Change one label.",
  "cards-in-title":
    "is a card, but it is above the two hands. If this line is a title, start it with #.",
  "label-or-card":
    "starts a name, but it is not clear where the cards begin. Put a colon after each name.",
  "two-readings":
    "starts a line that can be read in two ways, such as a header, a hand or a row of two columns.",
  "no-shape": "starts lines that cannot be read as two hands. If they have counts, check those.",
};
