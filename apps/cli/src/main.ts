import { failWith } from "./commands/failure.js";
import { runProgram } from "./commands/program.js";
import { languageOfArguments } from "./platform/environment.js";
import { closeDeadTerminalsOnExit } from "./platform/signals.js";

const argv = process.argv.slice(2);
const fail = (error: unknown) => failWith(error, languageOfArguments(argv));

closeDeadTerminalsOnExit();
// A reader such as `head` that has seen enough is not a failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  error.code === "EPIPE" ? process.exit(0) : fail(error),
);
process.on("uncaughtException", fail);
runProgram(argv).catch(fail);
