import { existsSync } from "node:fs";
import {
  exampleDeals,
  formatSetup,
  type Hands,
  type Language,
  parseLanguage,
  parseSetup,
  type Rules,
  readDeal,
  type SetupText,
} from "@guerra/core";
import { systemLanguage } from "../environment.js";
import { readInput } from "../files/readInput.js";
import { wordsFor } from "../words/wordsFor.js";
import { UsageError } from "./usageError.js";

type Values = "deal" | "nameA" | "nameB" | "lang" | "speed" | "save" | "games" | "workers";

/** Every command's flags, as typed. */
export type Flags = SetupText & { readonly [Name in Values]?: string } & {
  readonly [Name in "auto" | "plain" | "json" | "csv"]?: boolean;
};

export interface Deal {
  readonly rules: Rules;
  readonly seed: number | undefined;
  readonly hands: Hands | undefined;
}

/** `faceDown` is `--face-down`. */
function flagFor(key: string): string {
  return `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export function languageOf(flags: Flags): Language {
  return flags.lang === undefined ? systemLanguage() : parseLanguage(flags.lang, "--lang");
}

export function dealOf(flags: Flags): Deal {
  const { deal } = flags;
  const setup = parseSetup(flags, flagFor);
  if (deal === undefined) return { ...setup, hands: undefined };
  const example = existsSync(deal) ? undefined : exampleDeals().find(({ name }) => name === deal);
  return { ...setup, hands: example?.hands ?? readInput(deal, readDeal, languageOf(flags)) };
}

export function refuseBoth(flags: Flags, one: keyof Flags, other: keyof Flags): void {
  if (!flags[one] || !flags[other]) return;
  throw new UsageError(wordsFor(languageOf(flags)).errors.conflict(flagFor(one), flagFor(other)));
}

/** The command that deals this game again. It always gives the length, as the start screen has its own. */
export function commandFor(setup: { rules: Rules; seed: number }, deal?: string): string {
  const { rules, battles = "all", seed, ...changes } = formatSetup(setup);
  const flags = { seed, deal, rules: rules === "guerra" ? undefined : rules, ...changes, battles };
  const words = Object.entries(flags).flatMap(([key, value]) =>
    value === undefined ? [] : [flagFor(key), quoted(value)],
  );
  return ["guerra", ...words].join(" ");
}

/** Double quotes are the one kind that both a POSIX shell and Windows understand. */
export function quoted(word: string): string {
  return /^[\p{L}\p{N}_./:-]+$/u.test(word) ? word : `"${word.replace(/["$`]/g, "\\$&")}"`;
}
