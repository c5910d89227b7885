import { type InvalidInputCode, InvalidInputError } from "./errors.js";
import type { InputProblem } from "./problems.js";
import * as english from "./text/en/errors.js";

/** Where a value came from: which kind of input, and what its author calls it. */
export interface Source {
  readonly code: InvalidInputCode;
  readonly field: string;
}

/** The whole numbers that a check accepts, and a word that it accepts instead. */
export interface Range {
  readonly min: number;
  readonly max: number;
  readonly or?: string;
}

const LONGEST_QUOTE = 40;

/** Formats a value for an error message: short, on one line, and free of terminal control codes. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return "[...]";
  if (Object(value) === value) return "{...}";
  if (typeof value !== "string") return String(value);
  const characters = [...value.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, "\uFFFD")];
  const cut = characters.length > LONGEST_QUOTE ? "..." : "";
  return `"${characters.slice(0, LONGEST_QUOTE).join("")}${cut}"`;
}

/** Builds the error for an invalid input. `text` turns the details into its English message. */
export function invalidInput<const Details extends InputProblem>(
  code: InvalidInputCode,
  details: Details,
  text: (details: NoInfer<Details>) => string,
): InvalidInputError {
  return new InvalidInputError(code, details, text(details));
}

export function checkChoice<T extends string | number>(
  value: unknown,
  choices: readonly T[],
  { code, field }: Source,
): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice !== undefined) return choice;
  throw invalidInput(
    code,
    { problem: "not-a-choice", field, value: quote(value), choices: choices.map(String) },
    english.notAChoice,
  );
}

export function checkInteger(value: unknown, range: Range, { code, field }: Source): number {
  const { min, max } = range;
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) {
    return value + 0; // Turns -0 into 0, which survives JSON.
  }
  throw invalidInput(
    code,
    { problem: "out-of-range", field, value: quote(value), ...range },
    english.outOfRange,
  );
}

/** Digits alone, or in threes with one kind of separator: `100,000`, `100.000` or `100 000`. */
const WHOLE_NUMBER = /^(?:\d+|[1-9]\d{0,2}([,.\s])\d{3}(?:\1\d{3})*)$/;

/**
 * Reads a whole number and nothing else, so that `12abc`, `1e3`, `1.5` and the empty text are
 * rejected.
 */
export function parseDigits(text: string, range: Range, source: Source): number {
  const number = WHOLE_NUMBER.test(text.trim()) ? Number(text.replace(/\D/g, "")) : Number.NaN;
  return checkInteger(number >= range.min && number <= range.max ? number : text, range, source);
}

/** Rejects an object with any other key, so that a misspelt one is never ignored. */
export function checkKeys<Key extends string>(
  value: unknown,
  keys: readonly Key[],
  { code, field }: Source,
): { readonly [K in Key]?: unknown } {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw invalidInput(code, { problem: "not-an-object", field }, () =>
      english.notAnObject(field, keys),
    );
  }
  const unknown = Object.keys(value).find((key) => !keys.some((known) => known === key));
  if (unknown === undefined) return value;
  throw invalidInput(
    code,
    { problem: "unknown-key", field, value: quote(unknown), choices: keys },
    english.unknownKey,
  );
}

export function missing({ code, field }: Source): InvalidInputError {
  return invalidInput(code, { problem: "missing", field }, english.missing);
}

/** For callers without a type checker. `expected` is the name of the type that was wanted. */
export function wrongType(
  value: unknown,
  expected: string,
  { code, field }: Source,
): InvalidInputError {
  return invalidInput(
    code,
    { problem: "wrong-type", field, value: quote(value), expected },
    english.wrongType,
  );
}
