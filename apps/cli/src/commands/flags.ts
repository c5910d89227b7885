import { existsSync } from "node:fs";
import {
  explain,
  type Hands,
  InvalidInputError,
  type Language,
  type Rules,
  readDeal,
} from "@guerra/core";
import { exampleDeals, parseLanguage, parseSetup, type SetupText } from "@guerra/core/frontend";
import { textsFor } from "../i18n/texts.js";
import { canMoveCursor, isInteractive, systemLanguage } from "../platform/environment.js";
import { flagFor } from "../platform/shell.js";
import { UsageError } from "./failure.js";
import { readInput } from "./readInput.js";

type Values =
  | "deal"
  | "name"
  | "nameA"
  | "nameB"
  | "lang"
  | "speed"
  | "save"
  | "game"
  | "games"
  | "workers"
  | "separator"
  | "match";

/** The flags of all commands, before validation. */
export type Flags = SetupText & { readonly [Name in Values]?: string } & {
  readonly [Name in "auto" | "whoWon" | "plain" | "json" | "csv"]?: boolean;
};

export interface Deal {
  readonly rules: Rules;
  readonly seed: number | undefined;
  readonly hands: Hands | undefined;
  readonly deck?: number;
  readonly ranks?: "lowest";
}

export function chooseLanguage(flags: Flags): Language {
  return flags.lang === undefined ? systemLanguage() : parseLanguage(flags.lang, "--lang");
}

export function isUnattended(flags: Flags): boolean {
  return flags.json === true || !isInteractive();
}

export function isPlainMode(flags: Flags): boolean {
  return flags.plain === true || !canMoveCursor();
}

export function parseDeal(flags: Flags): Deal {
  const { deal } = flags;
  const setup = parseSetup(flags, flagFor);
  if (deal === undefined) return { ...setup, hands: undefined };
  if (setup.deck) rejectBoth(flags, "deck", "deal");
  const example = existsSync(deal) ? undefined : exampleDeals().find(({ name }) => name === deal);
  return { ...setup, hands: example?.hands ?? readInput(deal, readDeal, chooseLanguage(flags)) };
}

export function rejectBoth(flags: Flags, one: keyof Flags, other: keyof Flags): void {
  if (!flags[one] || !flags[other]) return;
  throw new UsageError(
    textsFor(chooseLanguage(flags)).errors.conflict(flagFor(one), flagFor(other)),
  );
}

/** Runs `work`. If core rejects an option, the error names the matching flag instead. */
export function withFlagNames(work: () => void, language: Language): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof InvalidInputError && "field" in error.details)) throw error;
    const { field } = error.details;
    throw new UsageError(explain(error, { language }).replace(field, flagFor(field)));
  }
}
