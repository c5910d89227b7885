import { judge } from "./judge.js";
import { Output } from "./output.js";
import { Plays } from "./plays.js";
import { openingOf, type Spelling, shapeOf } from "./spelling.js";
import type { NoVerdict } from "./verdict.js";
import type { Allowed } from "./ways.js";

/** An output can open each line differently, so only this many kinds are counted. */
const MOST_KINDS = 500;
const KINDS_SHOWN = 6;

/** Patterns are tried on this many lines, from the first that holds a card. */
const SAMPLE_LINES = 1000;

interface Kind {
  /** Where its first line starts. */
  readonly at: number;
  readonly cards: number;
  /** The words before its first card. */
  readonly words: readonly string[];
  /** Patterns for it: by its opening, by all before its first card, and by what is between its two. */
  readonly patterns: readonly string[];
  count: number;
}

/** Which kinds of line hold cards, and the pattern that seems to keep just the plays. */
export function adviceFor(
  { output, spelling }: Plays,
  allowed: readonly Allowed[],
): Pick<NoVerdict, "kinds" | "match"> {
  const { kinds, sample } = survey(output, spelling);
  let best: { match: string | null; score: number } = { match: null, score: 1 };
  for (const match of patternsFor(kinds).filter((each) => each !== output.pattern?.source)) {
    const score = scoreOf(new Plays(new Output(sample, new RegExp(match)), spelling), allowed);
    if (score > best.score) best = { match, score };
  }
  return {
    kinds: kinds.map(({ at, cards, count }) => ({ example: output.quote(at), cards, count })),
    match: best.match,
  };
}

/** The commonest kinds, in the order in which they first appear, and some lines to try patterns on. */
function survey(output: Output, spelling: Spelling): { kinds: Kind[]; sample: string } {
  const kinds = new Map<string, Kind>();
  const sample: string[] = [];
  for (const { at, text } of new Output(output.text).lines()) {
    const found = spelling.cardsIn(text);
    const [first, second] = found;
    if (sample.length < SAMPLE_LINES && (first || sample.length > 0)) sample.push(text);
    if (!first) continue;
    // `Round 1: Ana plays` and `Round 1: Ana takes` open alike, so all the words up to the card count.
    const lead = shapeOf(text.slice(0, first.from));
    const key = `${Math.min(found.length, 3)} ${lead}`;
    const kind = kinds.get(key);
    if (kind) kind.count++;
    else if (kinds.size < MOST_KINDS) {
      const starts = [shapeOf(openingOf(text, found)), lead].map(
        (shape) => `^\\s*${patternOf(shape)}`,
      );
      const between = second
        ? patternOf(text.slice(first.to, second.from).replace(/\s+/g, " "))
        : "";
      const words = lead.match(/(?<!\S)[a-z]{3,}(?![^\s:\0])/gi) ?? [];
      kinds.set(key, {
        at,
        cards: Math.min(found.length, 3),
        words,
        patterns: [...starts, between],
        count: 1,
      });
    }
  }
  const commonest = [...kinds.values()].sort((one, other) => other.count - one.count);
  return {
    kinds: commonest.slice(0, KINDS_SHOWN).sort((one, other) => one.at - other.at),
    sample: sample.join("\n"),
  };
}

/** The simplest first: one word, one kind, two kinds, and so on. A tie's plays may open in their own way. */
function patternsFor(kinds: readonly Kind[]): string[] {
  const sets = subsetsOf(kinds.filter(({ cards }) => cards <= 2)).sort(
    (one, other) => one.length - other.length,
  );
  const alternatives = sets.flatMap((set) =>
    [0, 1, 2].map((way) => [...new Set(set.map(({ patterns }) => patterns[way]))]),
  );
  const joined = alternatives
    .filter((parts) => parts.every(Boolean))
    .map((parts) => parts.join("|"));
  return [...new Set([...kinds.flatMap(({ words }) => words.slice(-2)), ...joined])];
}

function subsetsOf(kinds: readonly Kind[]): Kind[][] {
  return kinds.flatMap((kind, index) =>
    [[], ...subsetsOf(kinds.slice(index + 1))].map((rest) => [kind, ...rest]),
  );
}

/** How many plays make sense, in a right program or a wrong one. None, if it would get no verdict. */
function scoreOf(plays: Plays, allowed: readonly Allowed[]): number {
  const found = judge(plays, allowed);
  if ("doubt" in found) return 0;
  return found.verdict === "illegal" && !found.mistake ? found.play : plays.length;
}

/** Quotes, `$`, `!`, `%` and letters beyond ASCII become dots, so that it can be typed in any shell. */
function patternOf(shape: string): string {
  return shape
    .replace(/[\\^.*+?()[\]{}|]/g, "\\$&")
    .replace(/[^\0 -~]|["'`$!%]/g, ".")
    .replaceAll(" ", "\\s+")
    .replaceAll("\0", "[\\s\\d.,]+");
}
