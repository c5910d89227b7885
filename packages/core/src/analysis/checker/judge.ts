import { codesOf } from "../../cards/cartaBaralho.js";
import { doubtAbout, missedCard } from "./doubts.js";
import { type Failure, firstFailure } from "./firstFailure.js";
import type { DoubtAt, Plays } from "./plays.js";
import type { Illegal, Mistake, Possible } from "./verdict.js";
import { type Allowed, findMistake, fitsMistake } from "./ways.js";

interface Failed extends Allowed {
  readonly failure: Failure;
}

/** A mistake that accounts for this many plays past the failing one is no accident of reading. */
const PLAYS_OF_PROOF = 4;

/** The verdict on some plays, or the reason to withhold one. */
export function judge(plays: Plays, allowed: readonly Allowed[]): Possible | Illegal | DoubtAt {
  // Lines that the user chose may open differently, as a tie's often do, if the game then makes sense.
  const misread = plays.unpaired ?? (plays.output.pattern ? undefined : plays.unlike);
  if (misread) return misread;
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
  const doubt = isTooShort && (plays.unlike ?? missedCard(plays, plays.length - 1));
  if (doubt) return doubt;
  const remark = "prisoners-not-turned-over";
  const isRemarkable =
    !isTooShort && way.comingBack === "shuffled" && fitsMistake(plays, way, remark);
  return {
    verdict: isTooShort ? "too-short" : "possible",
    plays: plays.length,
    first: plays.quote(0),
    rules,
    hasTie: plays.hasTie(),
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
