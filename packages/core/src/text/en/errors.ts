// Every error is thrown with its English message, so each text is an export of its own: a program
// that bundles only `Pilha` then carries only the few that `Pilha` can throw.
import type { ProblemText } from "../../problems.js";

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
  `${field} cannot be ${value === '""' ? "empty" : value}. Use a whole number from ${min} to ${max}${or ? `, or ${or}` : ""}.`;

export const notAnObject = (field: string, keys: readonly string[]): string =>
  `${field} must be an object, with keys among: ${keys.join(", ")}.`;

export const wrongType: ProblemText<"wrong-type"> = ({ field, value, expected }) =>
  `${field} cannot be ${value}. Pass a value of type ${expected}.`;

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

export const commandDisabled: ProblemText<"command-closed"> = ({ command, reason }) =>
  `${command} is not possible now: ${
    {
      question: "a player has been asked whether to stop, and must answer first.",
      "no-question": "nobody has asked to stop.",
      "other-side": "it is the other player who must answer.",
      "not-over": "this game is still going. Finish it or stop it first.",
      "no-ties": "no tie is left in this game.",
      "at-start": "no card has been dealt yet.",
    }[reason]
  }`;

export const otherCards = (): string => 'This deck has other cards. Pass them as "hands".';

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

export const outputTooBig: ProblemText<"output-too-big"> = () =>
  "The output is over 16 MiB, so the game may never end. Check only its first few thousand lines.";

export const badPattern: ProblemText<"bad-pattern"> = ({ field, value }) =>
  `${field} cannot be ${value}: not a valid regular expression. To match one of ( ) [ * + ? as text, put \\ before it.`;

export const notText: ProblemText<"not-text"> = () =>
  "The file is not plain text. Save it as text (.txt or .csv), in UTF-8.";

export const compiledProgram: ProblemText<"compiled-program"> = () =>
  "The file is a program. Check what it prints: run it with > game.txt, and give that file.";

export const notJson: ProblemText<"not-json"> = () =>
  "The file is cut short or damaged: it is not valid JSON. Open another copy of it.";

export const notASave: ProblemText<"not-a-save"> = () =>
  "The file is not a Guerra save. Choose another file.";

export const badInvitation: ProblemText<"bad-invitation"> = () =>
  "The invitation is cut short or mistyped. Ask your friend for the link again.";

export const notAdjacent: ProblemText<"not-adjacent"> = () =>
  "These results cannot be merged. Give adjacent ranges with the same rules and hands.";

export const noHands: ProblemText<"no-hands"> = () =>
  'The deal has no hands. Write one on each line, as in "A: 7C KS" and "B: 7S 2D".';
