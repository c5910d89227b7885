#!/usr/bin/env node
import { failWith } from "./commands/failure.js";
import { runProgram } from "./commands/program.js";
import { IS_NPM_START } from "./i18n/command.js";
import { languageFromArguments } from "./platform/environment.js";
import { closeDeadTerminalsOnExit } from "./platform/signals.js";

const argv = process.argv.slice(2);
const fail = (error: unknown) => failWith(error, languageFromArguments(argv));

// npm runs a script in the project's root, but the player names files from their own folder.
if (IS_NPM_START) process.chdir(process.env.INIT_CWD ?? ".");
closeDeadTerminalsOnExit();
// EPIPE only means that a reader such as `head` has closed the pipe, so it is not a failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  error.code === "EPIPE" ? process.exit(0) : fail(error),
);
process.on("uncaughtException", fail);
runProgram(argv).catch(fail);
