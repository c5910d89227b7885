import { explain, GuerraError, type Language } from "@guerra/core";
import { textsFor } from "../i18n/texts.js";
import { printable } from "../platform/ascii.js";
import { exitFor, isHangUp } from "../platform/signals.js";

/** A bad flag or file. Its message is already translated, and the command exits with status 2. */
export class UsageError extends Error {}

/** Ends the command with one line on stderr. */
export function failWith(error: unknown, language: Language): never {
  if (isHangUp(error)) exitFor("SIGHUP");
  const isBadInput = error instanceof GuerraError || error instanceof UsageError;
  const cause = error instanceof Error ? error.message : String(error);
  let message = isBadInput ? cause : textsFor(language).errors.unexpected(cause);
  if (error instanceof GuerraError) message = explain(error, { language });
  // Print on exit, after leaving the alternate screen, or the message would vanish with it.
  process.on("exit", () => printError(message));
  process.exit(isBadInput ? 2 : 1);
}

export function printError(message: string): void {
  process.stderr.write(printable(`guerra: ${message.replace(/\p{Cc}+/gu, " ")}\n`));
}
