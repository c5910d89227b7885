// Every error is thrown with its English message, so each text is an export of its own: a program
// that bundles only `Pilha` then carries only the few that `Pilha` can throw.
import type { DealProblem, ProblemText } from "../../problems.js";

export const emptyStack = (operation: string): string =>
  `Cannot ${operation} an empty stack. Check isEmpty first.`;

export const fullStack = (capacity: number): string =>
  `The stack has no room: it holds at most ${capacity}. Check isFull first.`;

export const gameOver: string = "This game is over. Start a new one to go on playing.";

export const notAChoice: ProblemText<"not-a-choice"> = ({ field, value, choices }) =>
  `${field} cannot be ${value}. Use one of: ${choices.join(", ")}.`;

export const unknownKey: ProblemText<"unknown-key"> = ({ field, value, choices }) =>
  `${field} has no key ${value}. Use one of: ${choices.join(", ")}.`;

export const outOfRange: ProblemText<"out-of-range"> = ({ field, value, min, max, or }) =>
  `${field} cannot be ${value}. Use a whole number from ${min} to ${max}${or ? `, or ${or}` : ""}.`;

export const notAnObject = (field: string, keys: readonly string[]): string =>
  `${field} must be an object, with keys among: ${keys.join(", ")}.`;

export const wrongType: ProblemText<"wrong-type"> = ({ field, value, expected }) =>
  `${field} cannot be ${value}. Pass a ${expected}.`;

export const notAShuffle: ProblemText<"not-a-shuffle"> = () =>
  "A shuffle must return an array of the same cards.";

export const emptyHand: ProblemText<"empty-hand"> = ({ field }) =>
  `${field} must be a list of at least one card.`;

export const missing: ProblemText<"missing"> = ({ field }) => `${field} is missing. Add it.`;

export const repeated: ProblemText<"repeated"> = ({ field }) =>
  `${field} is given twice, with different values. Keep one.`;

export const malformed: ProblemText<"malformed"> = ({ field }) =>
  `${field} has the wrong kind of value. Undo the edit, or open another file.`;

export const conflict: ProblemText<"conflict"> = ({ field, other }) =>
  `${field} and ${other} cannot go together. Leave one out.`;

export const notACard: ProblemText<"not-a-card"> = ({ field, value }) =>
  `${field}: ${value} is not a card. Write a rank and a suit (C, D, H, S), as in AS or 10H.`;

export const cardTwice: ProblemText<"card-twice"> = ({ field, value }) =>
  `${field}: ${value} is dealt twice. Change or remove one.`;

export const nameLength: ProblemText<"name-length"> = ({ field }) =>
  `${field} must have 1 to 24 characters.`;

export const nameCharacters: ProblemText<"name-characters"> = ({ field }) =>
  `${field} has a control character. Type it again without one.`;

export const namesEqual: ProblemText<"names-equal"> = () =>
  "Both players have the same name. Change one of them.";

export const commandClosed: ProblemText<"command-closed"> = ({ command }) =>
  `${command} is not open now. Check the snapshot's "can" first.`;

export const pastTheEnd: ProblemText<"past-the-end"> = ({ field, last }) =>
  `${field} is past the end of this game. Use ${last} or less.`;

export const stoppedAfterEnd: ProblemText<"stopped-after-end"> = ({ field }) =>
  `${field} is set, but the game has already ended at that step. Turn it off.`;

export const newerVersion: ProblemText<"newer-version"> = ({ field, version }) =>
  `${field} is ${version}, so this comes from a newer Guerra. Update the game to open it.`;

export const tooLong: ProblemText<"too-long"> = ({ field, limit }) =>
  `${field} is over ${limit} characters long. Copy the link again.`;

export const fileTooBig: ProblemText<"file-too-big"> = () =>
  "The file is over 64 KiB, too big to be a save or a deal. Check that it is the right one.";

export const notText: ProblemText<"not-text"> = () =>
  "The file is not plain text. In Word or Excel, save it as text (.txt or .csv).";

export const notJson: ProblemText<"not-json"> = () =>
  "The file is cut short or damaged: it is not valid JSON. Open another copy of it.";

export const notASave: ProblemText<"not-a-save"> = () =>
  "The file is not a Guerra save. Choose another file.";

export const notAdjacent: ProblemText<"not-adjacent"> = () =>
  "These results cannot be merged. Give adjacent ranges with the same rules and hands.";

export const noHands: ProblemText<"no-hands"> = () =>
  'The deal has no hands. Write one on each line, as in "A: 7C KS" and "B: 7S 2D".';

export const inDealFile: ProblemText<DealProblem> = ({ problem, line, word }) =>
  `Line ${line}: ${word} ${DEAL_REMEDIES[problem]}`;

const DEAL_REMEDIES: Record<DealProblem, string> = {
  "unknown-word": "is not a card. Write the rank and then the suit, as in AS, 10H or 7♣.",
  "lost-symbol": "lost its suit symbol on saving. Save the file as UTF-8, or use C, D, H and S.",
  "mixed-suits":
    "mixes English and Portuguese suit letters. Use only C, D, H, S or only P, O, C, E.",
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
