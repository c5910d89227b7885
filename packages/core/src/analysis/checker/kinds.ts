import { judge } from "./judge.js";
import { Output, type OutputLine } from "./output.js";
import { Plays } from "./plays.js";
import { normalizePrefix } from "./spelling.js";
import type { AllowedVariant } from "./variants.js";
import type { NoVerdict } from "./verdict.js";

/** An output can open each line differently, so only this many kinds are counted. */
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

/** Which kinds of line hold cards, and the pattern that seems to keep just the plays. */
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

/** The commonest kinds, in the order in which they first appear, and some lines to try patterns on. */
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

/** A line is known by what leads up to its first card, or else by what is between its two. */
function patternFor({ text, cards: [first, second] }: OutputLine, lead: string): string {
  if (lead) return `^\\s*${escapePattern(lead)}`;
  return second ? escapePattern(text.slice(first?.to, second.from).replace(/\s+/g, " ")) : "";
}

/** Every combination of kinds, the shortest first. A tie's plays may be of a kind of their own. */
function patternsFor(kinds: readonly Kind[]): string[] {
  const sets: string[][] = [];
  for (const { cards, pattern } of kinds)
    if (cards <= 2 && pattern) sets.push([pattern], ...sets.map((set) => [...set, pattern]));
  return sets.map((set) => set.join("|")).sort((one, other) => one.length - other.length);
}

/** How many plays make sense, in a right program or a wrong one. None, if it would get no verdict. */
function scorePlays(plays: Plays, allowed: readonly AllowedVariant[]): number {
  const found = judge(plays, allowed);
  if ("doubt" in found) return 0;
  return found.verdict === "illegal" && !found.mistake ? found.play : plays.length;
}

/** Quotes, `$`, `!`, `%` and letters beyond ASCII become dots, so that it can be typed in any shell. */
function escapePattern(shape: string): string {
  return shape
    .replace(/[\\^.*+?()[\]{}|]/g, "\\$&")
    .replace(/[^\0 -~]|["'`$!%]/g, ".")
    .replaceAll(" ", "\\s+")
    .replaceAll("\0", "[\\s\\d.,]+");
}
