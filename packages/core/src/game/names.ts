import { checkKeys, invalidInput } from "../checks.js";
import * as english from "../text/en/errors.js";
import { charactersOf } from "./characters.js";
import { type BySide, bySide, SIDES } from "./sides.js";

const LONGEST_NAME = 24;
/** No real name needs more, and a letter under thousands of accents would make a save too big. */
const MOST_CODE_UNITS = 512;
/** Control characters, line breaks, broken surrogates and direction overrides. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}]/gu;

/**
 * Trims a player's name and checks it: 1 to 24 characters as a reader counts them, in any script,
 * without control or direction-override characters.
 * @param field - What an error should call the value.
 * @throws `InvalidInputError` if the name is rejected.
 */
export function parseName(text: string, field = "name"): string {
  const name = typeof text === "string" ? text.trim() : "";
  if (FORBIDDEN.test(name)) {
    throw invalidInput(
      "invalid-name",
      { problem: "name-characters", field },
      english.nameCharacters,
    );
  }
  if (name.replace(INVISIBLE, "") === "" || isTooLong(name)) {
    throw invalidInput("invalid-name", { problem: "name-length", field }, english.nameLength);
  }
  return name;
}

export function checkNames(input: unknown = {}): BySide<string> {
  const given = checkKeys(input, SIDES, { code: "invalid-name", field: "names" });
  const names = bySide((side) => parseName((given[side] ?? side) as string, `names.${side}`));
  checkNamesDiffer(names, "names");
  return names;
}

export function checkNamesDiffer({ A, B }: BySide<string>, field: string): void {
  // An accent can be typed in two ways that look the same.
  if (A.normalize() !== B.normalize()) return;
  throw invalidInput("invalid-name", { problem: "names-equal", field }, english.namesEqual);
}

function isTooLong(name: string): boolean {
  if (name.length <= LONGEST_NAME) return false;
  if (name.length > MOST_CODE_UNITS) return true;
  return charactersOf(name).length > LONGEST_NAME;
}
