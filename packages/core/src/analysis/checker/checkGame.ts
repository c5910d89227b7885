import { checkDeck } from "../../cards/baralho.js";
import { codesOf } from "../../cards/cartaBaralho.js";
import { checkKeys, invalidInput, quote, wrongType } from "../../checks.js";
import { contentsOf, type FileContents, plainTextOf } from "../../fileText.js";
import type { RulesInput } from "../../game/rules.js";
import * as english from "../../text/en/errors.js";
import { doubtAbout } from "./doubts.js";
import { type Failure, firstFailure } from "./judge.js";
import { adviceFor } from "./kinds.js";
import { Output } from "./output.js";
import { type DoubtAt, Plays } from "./plays.js";
import { spellingOf } from "./spelling.js";
import type { Check, Illegal, Mistake, NoVerdict, Possible } from "./verdict.js";
import { type Allowed, allowedBy, findMistake, fitsMistake } from "./ways.js";

/** The size, 16 MiB, above which {@link checkGame} refuses an output. Read one byte more at most. */
export const MAX_OUTPUT_BYTES: number = 16 * 1024 * 1024;

/** What to hold a game to, and which lines to read. */
export interface CheckOptions {
  /**
   * The default is `guerra`. Under that preset, either ace and shuffled prisoners are allowed unless
   * `ace` or `winnings` is given. Any pickup order is always allowed.
   */
  readonly rules?: RulesInput | undefined;
  /** The size of a short deck. */
  readonly deck?: number | undefined;
  /** A regular expression. Only the lines that match it are read. */
  readonly match?: string | undefined;
}

interface Failed extends Allowed {
  readonly failure: Failure;
}

/** A mistake that accounts for this many plays past the failing one is no accident of reading. */
const PLAYS_OF_PROOF = 4;

const code = "invalid-option";

/**
 * Says whether the game that somebody's War program printed can happen. It needs no deal. A play is
 * a line with two cards, or two lines in a row with one each, and A's card comes first.
 * @throws `InvalidInputError` if an option is refused, or the output is too big or is not text.
 *
 * @example
 * ```ts
 * checkGame("Ana: K♠\nBia: 3♦\nAna: 3♦\nBia: 9♣", { rules: "batalha" }).verdict; // "illegal"
 * ```
 */
export function checkGame(contents: FileContents, options: CheckOptions = {}): Check {
  checkKeys(options, ["rules", "deck", "match"], { code, field: "options" });
  const allowed = allowedBy(options.rules, checkDeck(options.deck ?? 52));
  if (allowed[0].rules.faceDown > 0)
    throw invalidInput(
      "invalid-rules",
      { problem: "face-down-cards", field: "faceDown" },
      english.faceDownCards,
    );
  const pattern = patternOf(options.match);
  const output = new Output(textOfOutput(contents), pattern);
  const plays = new Plays(output, spellingOf(output));

  // Lines that the user chose may open differently, as a tie's often do, if the game then makes sense.
  const found = plays.unpaired ?? (pattern ? undefined : plays.unlike) ?? judge(plays, allowed);
  return "doubt" in found ? noVerdict(plays, found, allowed) : found;
}

function judge(
  plays: Plays,
  allowed: readonly [Allowed, ...Allowed[]],
): Possible | Illegal | DoubtAt {
  const failed: Failed[] = [];
  for (const each of allowed) {
    const failure = firstFailure(plays, each.way);
    if (!failure) return possible(plays, each);
    failed.push({ ...each, failure });
  }
  const closest = failed.reduce((one, other) =>
    other.failure.play > one.failure.play ? other : one,
  );
  const found = findMistake(plays, failed);
  const doubt = doubtAbout(plays, closest.failure, closest.way);
  const isProven = found && plays.length > closest.failure.play + PLAYS_OF_PROOF;
  return (
    (isProven ? undefined : (plays.unlike ?? doubt)) ??
    illegal(plays, found ?? closest, found?.mistake ?? null)
  );
}

function possible(plays: Plays, { rules, way }: Allowed): Possible | DoubtAt {
  const isTooShort = plays.length <= way.deck / 2;
  if (isTooShort && plays.unlike) return plays.unlike;
  const remark = "prisoners-not-turned-over";
  const isRemarkable =
    !isTooShort && way.comingBack === "shuffled" && fitsMistake(plays, way, remark);
  return {
    verdict: isTooShort ? "too-short" : "possible",
    plays: plays.length,
    first: plays.quote(0),
    rules,
    remark: isRemarkable ? remark : null,
  };
}

function illegal(
  plays: Plays,
  { rules, failure }: Failed,
  mistake: Mistake | null,
): Illegal | DoubtAt {
  const { play, side, reason, could } = failure;
  if (reason === "game-over") return { doubt: "second-game", at: plays.place(play) };
  return {
    verdict: "illegal",
    plays: plays.length,
    first: plays.quote(0),
    rules,
    play: play + 1,
    line: plays.output.quote(plays.place(play, side)).line,
    failing: plays.quote(play),
    side,
    reason,
    could: codesOf(could),
    mistake,
  };
}

function noVerdict(plays: Plays, { doubt, at }: DoubtAt, allowed: readonly Allowed[]): NoVerdict {
  return {
    verdict: null,
    doubt,
    at: at === undefined ? null : plays.output.quote(at),
    first: plays.length > 0 ? plays.quote(0) : null,
    ...adviceFor(plays, allowed),
  };
}

function patternOf(match: unknown): RegExp | undefined {
  if (match === undefined) return undefined;
  const field = "match";
  if (typeof match !== "string") throw wrongType(match, "string", { code, field });
  try {
    return new RegExp(match);
  } catch {
    throw invalidInput(
      code,
      { problem: "bad-pattern", field, value: quote(match) },
      english.badPattern,
    );
  }
}

function textOfOutput(given: FileContents): string {
  const contents = contentsOf(given, code);
  if (contents.length <= MAX_OUTPUT_BYTES) return plainTextOf(contents, code);
  throw invalidInput(
    code,
    { problem: "output-too-big", limit: MAX_OUTPUT_BYTES },
    english.outputTooBig,
  );
}
