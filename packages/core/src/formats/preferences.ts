import * as v from "valibot";
import { type Language, parseLanguage } from "../game/language.js";
import { parseName } from "../game/names.js";
import { checkSpeed, type Speed } from "../game/speed.js";
import type { FileContents } from "./fileText.js";
import { readStored, writeStored } from "./storedJson.js";

const FORMAT = "guerra-preferences";

/** What a front end remembers between visits. A key is absent until the player chooses it. */
export interface Preferences {
  /** The name last used on side A. */
  readonly nameA?: string | undefined;
  /** The name last used by a person on side B. */
  readonly nameB?: string | undefined;
  /** The language last switched to. */
  readonly language?: Language | undefined;
  /** The speed of autoplay. */
  readonly speed?: Speed | undefined;
}

export function readPreferences(contents: FileContents): Preferences {
  const text = v.optional(v.string());
  const schema = v.object({
    nameA: text,
    nameB: text,
    language: text,
    speed: v.optional(v.number()),
  });
  const { nameA, nameB, language, speed } = readStored(contents, FORMAT, schema);
  return {
    ...(nameA !== undefined && { nameA: parseName(nameA, "nameA") }),
    ...(nameB !== undefined && { nameB: parseName(nameB, "nameB") }),
    ...(language !== undefined && { language: parseLanguage(language) }),
    ...(speed !== undefined && { speed: checkSpeed(speed) }),
  };
}

export function writePreferences(preferences: Preferences): string {
  return writeStored(FORMAT, preferences);
}
