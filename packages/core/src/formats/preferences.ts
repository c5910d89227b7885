import * as v from "valibot";
import { checkDeck, checkRanks } from "../cards/baralho.js";
import type { KeptRanks } from "../cards/cartaBaralho.js";
import { checkChoice, wrongType } from "../checks.js";
import { InvalidInputError } from "../errors.js";
import type { FileContents } from "../fileText.js";
import { parseName } from "../game/names.js";
import { type Rules, resolveRules } from "../game/rules.js";
import { checkSpeed, type Speed } from "../match/autoplay.js";
import { type Language, parseLanguage } from "../text/languages.js";
import { rulesToStore } from "./save.js";
import { readStored, writeStored } from "./storedJson.js";

const FORMAT = { name: "guerra-preferences", newest: 1 };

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
  /** The rules and length last dealt from the start screen. */
  readonly rules?: Rules | undefined;
  /** Who last played side B. */
  readonly opponent?: "person" | "computer" | undefined;
  /** The size of the short deck last dealt from the start screen. */
  readonly deck?: number | undefined;
  /** Which ranks that deck kept. */
  readonly ranks?: KeptRanks | undefined;
  /** Whether sound is on, in a front end that has it. */
  readonly sound?: boolean | undefined;
  /** Whether the table shows the timeline and the other tools for studying a game. */
  readonly study?: boolean | undefined;
  /** Whether the player is asked "Who won?" after each flip. */
  readonly whoWon?: boolean | undefined;
  /** Whether the far seat is turned around, for two people with a screen lying between them. */
  readonly faceToFace?: boolean | undefined;
}

const code = "invalid-option";

/** Each check returns the value, or throws an {@link InvalidInputError}. */
const CHECKS: { readonly [Key in keyof Preferences]-?: (value: unknown) => Preferences[Key] } = {
  nameA: (value) => parseName(value as string, "nameA"),
  nameB: (value) => parseName(value as string, "nameB"),
  language: (value) => parseLanguage(value as string),
  speed: checkSpeed,
  rules: (value) => resolveRules(value as Rules),
  opponent: (value) =>
    checkChoice(value, ["person", "computer"] as const, { code, field: "opponent" }),
  deck: (value) => checkDeck(value),
  ranks: (value) => checkRanks(value),
  sound: checkSwitch("sound"),
  study: checkSwitch("study"),
  whoWon: checkSwitch("whoWon"),
  faceToFace: checkSwitch("faceToFace"),
};

function checkSwitch(field: string): (value: unknown) => boolean {
  return (value) => {
    if (typeof value === "boolean") return value;
    throw wrongType(value, "boolean", { code, field });
  };
}

/** Skips each invalid value and reports it to `onBadValue`, so that the valid ones still load. */
export function readPreferences(
  contents: FileContents,
  onBadValue: (error: InvalidInputError) => void,
): Preferences {
  const stored = readStored(contents, FORMAT, v.looseObject({}));
  const preferences: Record<string, unknown> = {};
  for (const [key, check] of Object.entries(CHECKS)) {
    try {
      if (stored[key] !== undefined) preferences[key] = check(stored[key]);
    } catch (error) {
      if (!(error instanceof InvalidInputError)) throw error;
      onBadValue(error);
    }
  }
  return preferences;
}

export function writePreferences(preferences: Preferences): string {
  const { rules } = preferences;
  return writeStored(FORMAT, 1, { ...preferences, rules: rules && rulesToStore(rules) });
}
