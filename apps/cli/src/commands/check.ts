import { setFlagsFromString } from "node:v8";
import type { PresetName, RulesInput } from "@guerra/core";
import { type Check, checkGame, MAX_OUTPUT_BYTES } from "@guerra/core/analysis";
import { COMMAND } from "../i18n/command.js";
import { textsFor } from "../i18n/texts.js";
import { printable } from "../platform/ascii.js";
import { readStream, StillOpenError } from "../platform/readStream.js";
import { doubtReport, verdictReport } from "./checkReport.js";
import { UsageError } from "./failure.js";
import { chooseLanguage, type Flags, parseDeal, withFlagNames } from "./flags.js";
import { toUsageError } from "./readInput.js";

export async function check(flags: Flags, file?: string): Promise<void> {
  const language = chooseLanguage(flags);
  const texts = textsFor(language).check;
  const path = file === "-" ? undefined : file;
  const options = { rules: rulesToCheck(flags), deck: parseDeal(flags).deck, match: flags.match };
  // Without this flag, a --match pattern such as (a+)+$ could take years on one line.
  setFlagsFromString("--enable-experimental-regexp_engine-on-excessive-backtracks");
  // Check the flags first, so that the user does not play a whole game only to see a flag error.
  withFlagNames(() => checkGame("", options), language);
  if (path === undefined && process.stdin.isTTY) throw new UsageError(texts.nothingToRead(COMMAND));

  const name = path ?? texts.standardInput;
  let result: Check;
  try {
    const onSlow = () => process.stderr.isTTY && console.error(printable(texts.waiting));
    const output = await readStream(path, MAX_OUTPUT_BYTES + 1, onSlow);
    if (output.length === 0) throw new UsageError(`${name}: ${texts.nothingPrinted}`);
    result = checkGame(output, options);
  } catch (error) {
    if (error instanceof StillOpenError)
      throw new UsageError(`${name}: ${texts.stillOpen(error.seconds)}`);
    throw toUsageError(error, name, language);
  }

  if (result.verdict === null) console.error(printable(doubtReport(result, language)));
  else if (flags.json) console.log(JSON.stringify(result));
  else console.log(printable(verdictReport(result, { flags, path }, language)));
  process.exitCode = { possible: 0, illegal: 1, "too-short": 1, none: 2 }[result.verdict ?? "none"];
}

/** Omits the ace and the winnings unless the user set them, so that the checker can infer them. */
function rulesToCheck(flags: Flags): RulesInput {
  const { ace, winnings, ...others } = parseDeal(flags).rules;
  return {
    preset: (flags.rules ?? "guerra") as PresetName,
    ...others,
    ...(flags.ace !== undefined && { ace }),
    ...(flags.winnings !== undefined && { winnings }),
  };
}
