/**
 * Why an input was rejected: the `details` of an {@link InvalidInputError}. `field` names the
 * option, flag or parameter. `value` and `word` are short, quoted and safe to print. More problems
 * may be added.
 */
export type InputProblem =
  | {
      readonly problem: "not-a-choice" | "unknown-key";
      readonly field: string;
      readonly value: string;
      readonly choices: readonly string[];
    }
  | {
      readonly problem: "out-of-range";
      readonly field: string;
      readonly value: string;
      readonly min: number;
      readonly max: number;
      /** A word that is accepted in place of a number. */
      readonly or?: string;
    }
  | {
      readonly problem: "not-an-object" | "empty-hand" | "missing" | "repeated" | "malformed";
      readonly field: string;
    }
  | {
      readonly problem: "wrong-type";
      readonly field: string;
      readonly value: string;
      /** The name of a type, such as `boolean`. */
      readonly expected: string;
    }
  | { readonly problem: "not-a-shuffle" | "other-cards" }
  | { readonly problem: "conflict"; readonly field: string; readonly other: string }
  | {
      readonly problem: "not-a-card" | "card-twice" | "bad-pattern";
      readonly field: string;
      readonly value: string;
    }
  | {
      readonly problem: "name-length" | "name-characters" | "names-equal";
      readonly field: string;
    }
  | {
      readonly problem: "command-closed";
      readonly command: string;
      readonly reason:
        | "question"
        | "no-question"
        | "other-side"
        | "not-over"
        | "no-ties"
        | "at-start";
    }
  | { readonly problem: "past-the-end"; readonly field: string; readonly last: number }
  | { readonly problem: "stopped-after-end"; readonly field: string }
  | { readonly problem: "newer-version"; readonly field: string; readonly version: number }
  | { readonly problem: "too-long"; readonly field: string; readonly limit: number }
  | { readonly problem: "file-too-big" | "output-too-big"; readonly limit: number }
  | {
      readonly problem:
        | "not-text"
        | "compiled-program"
        | "not-json"
        | "not-a-save"
        | "bad-invitation"
        | "no-hands"
        | "not-adjacent";
    }
  | {
      readonly problem:
        | "unknown-word"
        | "lost-symbol"
        | "parted-suit"
        | "some-suits"
        | "mixed-suits"
        | "dealt-twice"
        | "fifth-of-a-rank"
        | "two-aces"
        | "no-cards"
        | "a-missing"
        | "b-missing"
        | "one-line"
        | "no-colon"
        | "third-hand"
        | "same-label"
        | "cards-in-title"
        | "label-or-card"
        | "two-readings"
        | "no-shape";
      /** The deal file's line, counted from 1. */
      readonly line: number;
      readonly word: string;
    };

export type Problem = InputProblem["problem"];

/** The problems that are found at a line of a deal file. */
export type DealProblem = Extract<InputProblem, { line: number }>["problem"];

/** Writes the message for one kind of problem: its cause, and how to fix it. */
export type ProblemText<Name extends Problem> = (
  details: InputProblem & { readonly problem: Name },
) => string;
