import { invalidInput, quote } from "../../checks.js";
import type { InvalidInputError } from "../../errors.js";
import type { DealProblem } from "../../problems.js";
import * as english from "../../text/en/errors.js";

/** A word of a deal file, and the line that it is on. */
export interface Word {
  readonly text: string;
  readonly line: number;
}

export function refusal(problem: DealProblem, { text, line }: Word): InvalidInputError {
  return invalidInput("invalid-deal", { problem, line, word: quote(text) }, english.inDealFile);
}
