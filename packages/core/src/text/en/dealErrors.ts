import type { DealProblem, ProblemText } from "../../problems.js";

export const inDealFile: ProblemText<DealProblem> = ({ problem, line, word }) =>
  `Line ${line}: ${word} ${DEAL_REMEDIES[problem]}`;

/** Advice that can lead to no misreading. Telling someone to hide a line with # can. */
const TWO_LINES =
  'Write just two lines, like "A: 7C 10D" and "B: 7S 2D": top card first, and no counts or other text.';

const DEAL_REMEDIES: Record<DealProblem, string> = {
  "unknown-word":
    "is not a card. Write cards like 10H, 7♣ or king of spades, with spaces or commas between them. A name goes first on its line, with a colon.",
  "lost-symbol": "lost its suit symbol on saving. Save the file as UTF-8, or use C, D, H and S.",
  "parted-suit":
    "may be a suit or a dama. For diamonds, remove the space before it. For a dama, write Q.",
  "mixed-suits":
    "mixes English and Portuguese suit letters. Use only C, D, H, S or only P, O, C, E.",
  "dealt-twice": "is dealt twice. Change or remove one.",
  "fifth-of-a-rank": "is a fifth card of its rank, and a deck has four. Remove one.",
  "cards-in-title": `looks like a card, but is above the two hands. ${TWO_LINES}`,
  "stray-line": `starts a line that is in neither hand. ${TWO_LINES}`,
  "one-hand": `starts a hand, but no other line starts one. ${TWO_LINES}`,
  "one-label": `starts a line with no colon, but the other hand has one after its name. ${TWO_LINES}`,
  "same-label": `is a label used twice. ${TWO_LINES}`,
  "no-cards": "leaves a side with no cards. Give each side at least one.",
  "two-by-two": `starts two rows that could be the hands, or the top of two columns. ${TWO_LINES}`,
  "which-column": "could be in either column. Put a comma between the columns on every row.",
  "third-column": "is in a third column. Keep just two, one for each hand.",
  "other-heading": `is in a column whose heading does not say that it holds cards. ${TWO_LINES}`,
  "label-or-card": `can be read in two ways: as a card, or as a count, a line's number or part of a name. If it is a card, give it a suit. ${TWO_LINES}`,
  "wrong-count": `is not the number of cards that follow. ${TWO_LINES}`,
  "two-aces": "is an ace, but 1 and 14 cannot both be. Write every ace as A.",
  "top-last": `says that the top card comes last, but each hand must begin with it. ${TWO_LINES}`,
  "two-readings": `can be read in two ways: as a card of one hand, or of the other. ${TWO_LINES}`,
};
