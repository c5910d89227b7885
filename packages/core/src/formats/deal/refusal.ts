import { invalidInput, quote } from "../../checks.js";
import type { InvalidInputError } from "../../errors.js";
import type { DealProblem } from "../../problems.js";
import { inDealFile } from "../../text/en/dealErrors.js";
import type { Written } from "./spelling.js";

/** Something that keeps a file from being read in some way. */
export interface Fault {
  readonly problem: DealProblem;
  readonly at: Written;
  /** Set if the file may well be meant this way all the same: with a mistyped card, or just unclearly. */
  readonly excuse?: "slip" | "doubt" | undefined;
}

/** The fault of dealing a word that may be no card, if there is such a word. */
export function doubtAbout(at: Written | undefined): Fault[] {
  return at ? [{ problem: "label-or-card", at, excuse: "doubt" }] : [];
}

export function refusal({ problem, at: { text, line } }: Fault): InvalidInputError {
  return invalidInput("invalid-deal", { problem, line, word: quote(text) }, inDealFile);
}
