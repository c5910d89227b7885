import { type Language, pickLanguage } from "@guerra/core";

const { env } = process;

export function systemLanguage(): Language {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  // Windows sets none of those.
  return pickLanguage([locale || new Intl.DateTimeFormat().resolvedOptions().locale]);
}

/** The language for help and errors, which is needed before the flags have been checked. */
export function languageFromArguments(argv: readonly string[]): Language {
  const asked = /(?:^| )--lang[ =](\S+)/.exec(argv.join(" "))?.[1];
  return pickLanguage([asked ?? "", systemLanguage()]);
}

export function isInteractive(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

export function canMoveCursor(): boolean {
  return env.TERM !== "dumb";
}

/** Whether the terminal can show suits and box lines. If no locale is set, assume that it can. */
export function canShowSymbols(): boolean {
  if (/^(dumb|linux|vt\d+)$/.test(env.TERM ?? "")) return false;
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return !locale || /utf-?8/i.test(locale);
}
