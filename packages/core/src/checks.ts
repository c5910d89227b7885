import { type InvalidInputCode, InvalidInputError } from "./errors.js";

/** Where a value came from: which kind of input, and what its author calls it. */
export interface Source {
  readonly code: InvalidInputCode;
  readonly field: string;
}

/** The whole numbers that a check accepts, and a word that may stand in for one. */
export interface Range {
  readonly min: number;
  readonly max: number;
  readonly or?: string;
}

const LONGEST_QUOTE = 40;

/** A value as an error shows it: short, on one line, and unable to command a terminal. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return "[...]";
  if (Object(value) === value) return "{...}";
  if (typeof value !== "string") return String(value);
  const characters = [...value.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, "\uFFFD")];
  const cut = characters.length > LONGEST_QUOTE ? "..." : "";
  return `"${characters.slice(0, LONGEST_QUOTE).join("")}${cut}"`;
}

export function checkChoice<T extends string>(
  value: unknown,
  choices: readonly T[],
  { code, field }: Source,
): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice !== undefined) return choice;
  throw new InvalidInputError(
    code,
    { problem: "not-a-choice", field, value: quote(value), choices },
    `${field} cannot be ${quote(value)}. Use one of: ${choices.join(", ")}.`,
  );
}

export function checkInteger(value: unknown, range: Range, { code, field }: Source): number {
  const { min, max, or } = range;
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) {
    return value + 0; // Turns -0 into 0, which survives JSON.
  }
  throw new InvalidInputError(
    code,
    { problem: "out-of-range", field, value: quote(value), ...range },
    `${field} cannot be ${quote(value)}. Use a whole number from ${min} to ${max}${or ? `, or ${or}` : ""}.`,
  );
}

/** Reads digits and nothing else, so that `12abc`, `1e3` and the empty text are all refused. */
export function parseDigits(text: string, range: Range, source: Source): number {
  const number = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  return checkInteger(number >= range.min && number <= range.max ? number : text, range, source);
}

/** Accepts an object with no keys but these, so that a misspelt one is never ignored. */
export function checkKeys<Key extends string>(
  value: unknown,
  keys: readonly Key[],
  { code, field }: Source,
): { readonly [K in Key]?: unknown } {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new InvalidInputError(
      code,
      { problem: "not-an-object", field },
      `${field} must be an object, with keys among: ${keys.join(", ")}.`,
    );
  }
  const unknown = Object.keys(value).find((key) => !keys.some((known) => known === key));
  if (unknown === undefined) return value;
  throw new InvalidInputError(
    code,
    { problem: "unknown-key", field, value: quote(unknown), choices: keys },
    `${field} has no key ${quote(unknown)}. Use one of: ${keys.join(", ")}.`,
  );
}

export function missing({ code, field }: Source): InvalidInputError {
  return new InvalidInputError(code, { problem: "missing", field }, `${field} is missing. Add it.`);
}
