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
  "third-hand":
    "starts a hand, and two more follow. Remove one, or start this line with # if it is a title.",
  "same-label": "labels both hands. Change one label.",
  "cards-in-title":
    "is a card, but it is above the two hands. If this line is a title, start it with #.",
  "label-or-card":
    "starts a name, but it is not clear where the cards begin. Put a colon after each name.",
  "two-readings": "starts cards that can be read in two ways, such as rows or columns.",
  "no-shape": "starts lines that cannot be read as two hands. If they have counts, check those.",
};
