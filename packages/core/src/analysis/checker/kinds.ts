import { judge } from "./judge.js";
import { Output, type OutputLine } from "./output.js";
import { Plays } from "./plays.js";
import { normalizePrefix } from "./spelling.js";
import type { AllowedVariant } from "./variants.js";
import type { NoVerdict } from "./verdict.js";

/** Every line might start differently, so the number of kinds is limited. */
const MOST_KINDS = 500;
const KINDS_SHOWN = 6;

/** Patterns are tried on this many lines, from the first that holds a card. */
const SAMPLE_LINES = 1000;

interface Kind {
  /** Where its first line starts. */
  readonly at: number;
  readonly cards: number;
  /** A pattern that matches it, or "" if nothing is printed around its cards. */
  readonly pattern: string;
  count: number;
}

/** Lists the kinds of line that hold cards, and suggests a pattern that matches only the plays. */
export function suggestPattern(
  output: Output,
  allowed: readonly AllowedVariant[],
): Pick<NoVerdict, "kinds" | "match"> {
  const { kinds, sample } = survey(output);
  let best: { match: string | null; score: number } = { match: null, score: 1 };
  for (const match of patternsFor(kinds).filter((each) => each !== output.pattern?.source)) {
    const plays = new Plays(new Output(sample, new RegExp(match), output.spelling));
    const score = scorePlays(plays, allowed);
    if (score > best.score) best = { match, score };
  }
  return {
    kinds: kinds.map(({ at, cards, count }) => ({ example: output.quote(at), cards, count })),
    match: best.match,
  };
}

/** Finds the most common kinds, in order of appearance, and sample lines to try patterns on. */
function survey(output: Output): { kinds: Kind[]; sample: string } {
  const kinds = new Map<string, Kind>();
  const sample: string[] = [];
  for (const line of output.lines()) {
    const cards = Math.min(line.cards.length, 3);
    if (sample.length < SAMPLE_LINES && (cards > 0 || sample.length > 0)) sample.push(line.text);
    if (cards === 0) continue;
    const lead = normalizePrefix(line.text.slice(0, line.cards[0]?.from));
    const kind = kinds.get(cards + lead);
    if (kind) kind.count++;
    else if (kinds.size < MOST_KINDS)
      kinds.set(cards + lead, { at: line.at, cards, pattern: patternFor(line, lead), count: 1 });
  }
  const commonest = [...kinds.values()].sort((one, other) => other.count - one.count);
  return {
    kinds: commonest.slice(0, KINDS_SHOWN).sort((one, other) => one.at - other.at),
    sample: sample.join("\n"),
  };
}

/** Matches a line by the text before its first card, or else by the text between its cards. */
function patternFor({ text, cards: [first, second] }: OutputLine, lead: string): string {
  if (lead) return `^\\s*${escapePattern(lead)}`;
  return second ? escapePattern(text.slice(first?.to, second.from).replace(/\s+/g, " ")) : "";
}

/**
 * Every combination of kinds, the shortest first. A program may print ties with a different kind of
 * line.
 */
function patternsFor(kinds: readonly Kind[]): string[] {
  const sets: string[][] = [];
  for (const { cards, pattern } of kinds)
    if (cards <= 2 && pattern) sets.push([pattern], ...sets.map((set) => [...set, pattern]));
  return sets.map((set) => set.join("|")).sort((one, other) => one.length - other.length);
}

/** Counts the plays that fit the rules or a known mistake. Returns 0 if there is no verdict. */
function scorePlays(plays: Plays, allowed: readonly AllowedVariant[]): number {
  const found = judge(plays, allowed);
  if ("doubt" in found) return 0;
  return found.verdict === "illegal" && !found.mistake ? found.play : plays.length;
}

/**
 * Quotes, `$`, `!`, `%` and letters beyond ASCII become dots, so that the pattern can be typed in
 * any shell.
 */
function escapePattern(shape: string): string {
  return shape
    .replace(/[\\^.*+?()[\]{}|]/g, "\\$&")
    .replace(/[^\0 -~]|["'`$!%]/g, ".")
    .replaceAll(" ", "\\s+")
    .replaceAll("\0", "[\\s\\d.,]+");
}
