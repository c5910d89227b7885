import { invalidInput, quote } from "../../checks.js";
import type { InvalidInputError } from "../../errors.js";
import type { DealProblem } from "../../problems.js";
import { inDealFile } from "../../text/en/dealErrors.js";
import type { Word } from "./words.js";

export function dealError(problem: DealProblem, { text, line }: Word): InvalidInputError {
  return invalidInput("invalid-deal", { problem, line, word: quote(text) }, inDealFile);
}

/** The error for a word that should have been a card. */
export function notACard(word: Word): InvalidInputError {
  if (word.rank) return dealError("some-suits", word);
  return dealError(/^\w\w?\?+$/.test(word.text) ? "lost-symbol" : "unknown-word", word);
}
