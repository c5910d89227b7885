import { checkDeck } from "../../cards/baralho.js";
import { checkKeys, invalidInput, quote, wrongType } from "../../checks.js";
import { checkContents, decodeText, type FileContents } from "../../fileText.js";
import type { RulesInput } from "../../game/rules.js";
import * as english from "../../text/en/errors.js";
import { judge } from "./judge.js";
import { suggestPattern } from "./kinds.js";
import { Output } from "./output.js";
import { Plays } from "./plays.js";
import { listAllowedVariants } from "./variants.js";
import type { Check } from "./verdict.js";

/**
 * The size, 16 MiB, above which {@link checkGame} rejects an output. A caller needs to read only
 * one byte more than this.
 */
export const MAX_OUTPUT_BYTES: number = 16 * 1024 * 1024;

/** Which rules to check a game against, and which lines to read. */
export interface CheckOptions {
  /**
   * The default is `guerra`. Under that preset, either ace and shuffled prisoners are allowed
   * unless `ace` or `winnings` is given. `pickup` and `shortTie` are not checked. Face-down cards
   * are assumed to be laid but not printed.
   */
  readonly rules?: RulesInput | undefined;
  /** The size of a short deck. */
  readonly deck?: number | undefined;
  /** A regular expression. Only the lines that match it are read. */
  readonly match?: string | undefined;
}

const code = "invalid-option";

/** The first bytes of a Linux, Windows or macOS executable, and of a Java class. */
const PROGRAM_SIGNATURES = ["\x7FELF", "MZ\x90\0", "\xCF\xFA\xED\xFE", "\xCA\xFE\xBA\xBE"];

/**
 * Checks whether the game that a War program printed is possible, without knowing the deal. A play
 * is a line with two cards, or two lines in a row with one each, and A's card comes first.
 * @throws `InvalidInputError` if an option is rejected, or the output is too big or is not text.
 *
 * @example
 * ```ts
 * checkGame("Ana: K♠\nBia: 3♦\nAna: 3♦\nBia: 9♣", { rules: "batalha" }).verdict; // "illegal"
 * ```
 */
export function checkGame(contents: FileContents, options: CheckOptions = {}): Check {
  checkKeys(options, ["rules", "deck", "match"], { code, field: "options" });
  const allowed = listAllowedVariants(options.rules, checkDeck(options.deck ?? 52));
  const pattern = parsePattern(options.match);
  const output = new Output(decodeOutput(contents), pattern);
  const plays = new Plays(output);

  const found = judge(plays, allowed);
  if (!("doubt" in found)) return found;
  const { doubt, at, unseen } = found;
  return {
    verdict: null,
    doubt,
    at: at === undefined ? null : output.quote(at),
    ...(unseen && { unseen }),
    first: plays.length > 0 ? plays.quote(0) : null,
    second: plays.length > 1 ? plays.quote(1) : null,
    ...suggestPattern(output, allowed),
  };
}

function parsePattern(match: unknown): RegExp | undefined {
  if (match === undefined) return undefined;
  const field = "match";
  if (typeof match !== "string") throw wrongType(match, "string", { code, field });
  try {
    return new RegExp(match);
  } catch {
    throw invalidInput(
      code,
      { problem: "bad-pattern", field, value: quote(match) },
      english.badPattern,
    );
  }
}

function decodeOutput(given: FileContents): string {
  const contents = checkContents(given, code);
  if (isCompiled(contents))
    throw invalidInput(code, { problem: "compiled-program" }, english.compiledProgram);
  if (contents.length > MAX_OUTPUT_BYTES)
    throw invalidInput(
      code,
      { problem: "output-too-big", limit: MAX_OUTPUT_BYTES },
      english.outputTooBig,
    );
  const text = decodeText(contents, code);
  if (isUndecodedUtf16(text)) throw invalidInput(code, { problem: "not-text" }, english.notText);
  return text;
}

/**
 * UTF-16 with no byte order mark is decoded as UTF-8, which leaves a NUL beside most characters.
 */
function isUndecodedUtf16(text: string): boolean {
  const start = text.slice(0, 1000);
  return (start.match(/[^\0]\0/g) ?? []).length > start.length / 3;
}

function isCompiled(contents: FileContents): boolean {
  if (typeof contents === "string") return false;
  return PROGRAM_SIGNATURES.includes(String.fromCharCode(...contents.subarray(0, 4)));
}
