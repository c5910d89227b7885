import { toCodes } from "../../cards/cartaBaralho.js";
import { findDoubt, findMissedCard, findSwappedSides } from "./doubts.js";
import type { DoubtAt, Plays } from "./plays.js";
import { type Failure, type FinalState, replay } from "./replay.js";
import { type AllowedVariant, findFaceDown, findMistake, fitsMistake } from "./variants.js";
import type { Illegal, Possible } from "./verdict.js";

interface Failed extends AllowedVariant {
  readonly failure: Failure;
}

/** A mistake that explains this many plays after the failing one rules out a misreading. */
const PLAYS_OF_PROOF = 4;

/** Returns a verdict on the plays, or a doubt if they may have been misread. */
export function judge(
  plays: Plays,
  allowed: readonly AllowedVariant[],
): Possible | Illegal | DoubtAt {
  // With a pattern from the user, plays may start with different text, as ties often do.
  const misread = plays.unpaired ?? (plays.output.pattern ? undefined : plays.prefixMismatch);
  if (misread) return misread;
  const failed: Failed[] = [];
  for (const each of allowed) {
    const result = replay(plays, each.variant);
    if ("verdict" in result) return possible(plays, each, result);
    failed.push({ ...each, failure: result });
  }
  return illegal(plays, failed);
}

function illegal(plays: Plays, failed: readonly Failed[]): Illegal | DoubtAt {
  const closest = failed.reduce((one, other) =>
    other.failure.play > one.failure.play ? other : one,
  );
  const found = findMistake(plays, failed);
  const isProven = found && plays.length > closest.failure.play + PLAYS_OF_PROOF;
  const doubt =
    !isProven && (plays.prefixMismatch ?? findDoubt(plays, closest.failure, closest.variant));
  if (doubt) return doubt;
  const { rules, failure } = found ?? closest;
  const { play, side, reason, could } = failure;
  if (reason === "game-over") return { doubt: "second-game", at: plays.place(play) };
  const fitsFaceDown = findFaceDown(plays, failed) ?? null;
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
    could: toCodes(could),
    mistake: found?.mistake ?? null,
    fitsFaceDown,
    tie: found || fitsFaceDown !== null ? null : findTieBefore(plays, play),
  };
}

/** A program that hides how a tie is decided does so every time, so the first tie is the suspect. */
function findTieBefore(plays: Plays, failing: number): Illegal["tie"] {
  const tied = plays.firstTie();
  if (tied === undefined || tied >= failing) return null;
  let decider = tied + 1;
  while (decider < failing && plays.isTie(decider)) decider++;
  return { tied: plays.quote(tied), decider: plays.quote(decider) };
}

function possible(
  plays: Plays,
  { rules, variant }: AllowedVariant,
  finalState: FinalState,
): Possible | DoubtAt {
  // Almost any play is possible until won cards come back, so a short game can hide a misreading.
  const isTooShort = finalState.verdict === "too-short";
  const doubt =
    isTooShort &&
    (plays.prefixMismatch ??
      findMissedCard(plays, plays.length - 1) ??
      findSwappedSides(plays, variant));
  if (doubt) return doubt;
  const remark = "prisoners-not-turned-over";
  const isRemarkable =
    !isTooShort && variant.comingBack === "shuffled" && fitsMistake(plays, variant, remark);
  return {
    ...finalState,
    plays: plays.length,
    first: plays.quote(0),
    rules,
    hasTie: plays.firstTie() !== undefined,
    remark: isRemarkable ? remark : null,
  };
}
