#!/usr/bin/env node
import { explain, GuerraError } from "@guerra/core";
import { runProgram } from "./command/program.js";
import { UsageError } from "./command/usageError.js";
import { languageOfArguments } from "./environment.js";
import { wordsFor } from "./words/wordsFor.js";

const argv = process.argv.slice(2);

function fail(error: unknown): never {
  const language = languageOfArguments(argv);
  const isBadInput = error instanceof GuerraError || error instanceof UsageError;
  const cause = error instanceof Error ? error.message : String(error);
  let message = isBadInput ? cause : wordsFor(language).errors.unexpected(cause);
  if (error instanceof GuerraError) message = explain(error, { language });
  // Printed last, so that it is not lost with the alternate screen.
  process.on("exit", () => process.stderr.write(`guerra: ${message.replace(/\p{Cc}+/gu, " ")}\n`));
  process.exit(isBadInput ? 2 : 1);
}

// A reader such as `head` that has seen enough is not a failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  error.code === "EPIPE" ? process.exit(0) : fail(error),
);
process.on("uncaughtException", fail);
runProgram(argv).catch(fail);
