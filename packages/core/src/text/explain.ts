import { EmptyStackError, FullStackError, type GuerraError, InvalidInputError } from "../errors.js";
import type { Problem, ProblemText } from "../problems.js";
import { textsFor } from "./languages.js";
import type { TextOptions } from "./textOptions.js";

/** One line that tells a player what went wrong and what to do about it. */
export function explain(error: GuerraError, { language = "en" }: TextOptions = {}): string {
  const texts = textsFor(language).errors;
  if (texts === "as thrown") return error.message;
  if (error instanceof EmptyStackError) return texts.emptyStack;
  if (error instanceof FullStackError) return texts.fullStack(error.details.capacity);
  if (!(error instanceof InvalidInputError)) return texts.gameOver;
  const { details } = error;
  if ("line" in details) return texts.inDealFile(details);
  return (texts.problems[details.problem] as ProblemText<Problem>)(details);
}
