import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { type Simulation, simulateInParallel } from "@guerra/core/analysis";
import { DEAL_NUMBERS, JobQueue, parseInteger } from "@guerra/core/frontend";
import { textsFor } from "../i18n/texts.js";
import { printable } from "../platform/ascii.js";
import { startWorker } from "../platform/startWorker.js";
import { UsageError } from "./failure.js";
import { chooseLanguage, type Flags, parseDeal, rejectBoth } from "./flags.js";
import { progressBar } from "./progress.js";
import { formatCsv, formatReport } from "./report.js";

const DEFAULT_GAMES = 100_000;

/** Separators have names because a shell treats an unquoted `;` as the end of the command. */
const SEPARATORS = new Map([
  ["comma", ","],
  ["semicolon", ";"],
]);

export async function simulate(flags: Flags): Promise<void> {
  rejectBoth(flags, "json", "csv");
  rejectBoth(flags, "json", "separator");
  const language = chooseLanguage(flags);
  const separator = parseSeparator(flags);
  const { rules, hands, deck, seed: firstSeed = 0 } = parseDeal(flags);
  const dealsLeft = DEAL_NUMBERS - firstSeed;
  if (flags.games === undefined && dealsLeft < DEFAULT_GAMES)
    throw new UsageError(textsFor(language).errors.tooFewDeals(firstSeed, dealsLeft));
  const games = parseInteger(flags.games ?? `${DEFAULT_GAMES}`, {
    field: "--games",
    min: 1,
    max: dealsLeft,
  });
  const cores = String(Math.min(availableParallelism(), 256));
  const workers = parseInteger(flags.workers ?? cores, { field: "--workers", min: 1, max: 256 });

  const queues: JobQueue[] = [];
  const bar = progressBar(games, language);
  let result: Simulation | undefined;
  const finished = simulateInParallel(
    { rules, hands, deck, firstSeed, games },
    {
      workers,
      start() {
        const queue = new JobQueue(startWorker);
        queues.push(queue);
        return (options) => queue.simulate(options);
      },
      onProgress(soFar) {
        // Stop V8 from growing this thread's heap for results that are discarded at once.
        // Each worker resets this flag as it starts, so setting it once is not enough.
        setFlagsFromString("--semi-space-growth-factor=1");
        result = soFar;
        bar.update(soFar.games);
      },
    },
  );
  try {
    await Promise.race([finished, new Promise((resolve) => process.on("SIGINT", resolve))]);
  } catch (error) {
    throw new Error(textsFor(language).errors.workerDied((error as Error).message));
  } finally {
    bar.clear();
    for (const queue of queues) queue.end();
  }

  const texts = textsFor(language).report;
  if (result && flags.json) console.log(JSON.stringify(result));
  else if (result && separator) console.log(formatCsv(result, separator));
  else if (result) console.log(printable(formatReport(result, language, flags.deal)));
  if (result?.allAlike && (flags.json || separator)) console.error(printable(texts.allAlike));
  if (result?.games !== games) {
    console.error(printable(`${texts.interrupted} (${result?.games ?? 0}/${games})`));
    process.exitCode = 130;
  }
}

/** Returns the CSV column separator, or undefined if the user did not ask for CSV. */
function parseSeparator(flags: Flags): string | undefined {
  const { csv, separator = csv ? "comma" : undefined } = flags;
  if (separator === undefined) return undefined;
  const [, character] = [...SEPARATORS].find((spellings) => spellings.includes(separator)) ?? [];
  if (!character) throw new UsageError(textsFor(chooseLanguage(flags)).errors.badSeparator);
  return character;
}
