import type { Setup } from "@guerra/core";
import { formatSetup } from "@guerra/core/frontend";
import { COMMAND } from "../i18n/command.js";

/** Turns `faceDown` into `--face-down`. */
export function flagFor(key: string): string {
  return `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/**
 * The command that deals this game again. It always includes `--battles`, because the start screen
 * would otherwise apply its own default length.
 */
export function commandFor(setup: Omit<Setup, "hands">, deal?: string): string {
  const { rules, battles = "all", seed, ...changes } = formatSetup(setup);
  const flags = { seed, deal, rules: rules === "guerra" ? undefined : rules, ...changes, battles };
  const words = Object.entries(flags).flatMap(([key, value]) =>
    value === undefined ? [] : [flagFor(key), key === "deal" ? quotedFile(value) : value],
  );
  return [COMMAND, ...words].join(" ");
}

/** A file whose name begins with a dash would be read as a flag. */
export function quotedFile(path: string): string {
  return quoted(path.startsWith("-") ? `./${path}` : path);
}

/** Quotes a word for the shell. Only Windows gets double quotes, as bash expands `!` in them. */
export function quoted(word: string): string {
  if (/^[\p{L}\p{N}_./:-]+$/u.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
