import { explain, GuerraError, type Language } from "@guerra/core";
import { textsFor } from "../i18n/texts.js";

/** A bad flag or file, already worded for the player. It ends the command with status 2. */
export class UsageError extends Error {}

/** Ends the command with one line on stderr. */
export function failWith(error: unknown, language: Language): never {
  const isBadInput = error instanceof GuerraError || error instanceof UsageError;
  const cause = error instanceof Error ? error.message : String(error);
  let message = isBadInput ? cause : textsFor(language).errors.unexpected(cause);
  if (error instanceof GuerraError) message = explain(error, { language });
  // Printed last, so that it is not lost with the alternate screen.
  process.on("exit", () => process.stderr.write(`guerra: ${message.replace(/\p{Cc}+/gu, " ")}\n`));
  process.exit(isBadInput ? 2 : 1);
}
