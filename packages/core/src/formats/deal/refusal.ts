import { invalidInput, quote } from "../../checks.js";
import type { InvalidInputError } from "../../errors.js";
import type { DealProblem } from "../../problems.js";
import { inDealFile } from "../../text/en/dealErrors.js";
import type { Written } from "./words.js";

/** Something that keeps a file from being read in some way. */
export interface Fault {
  readonly problem: DealProblem;
  readonly at: Written;
  /** About how many words would have to be wrong for it. The default is 1. */
  readonly weight?: number;
}

export function refusal({ problem, at: { text, line } }: Fault): InvalidInputError {
  return invalidInput("invalid-deal", { problem, line, word: quote(text) }, inDealFile);
}
