import { codesOf } from "../../cards/cartaBaralho.js";
import { doubtAbout, missedCard, sidesInDoubt } from "./doubts.js";
import type { DoubtAt, Plays } from "./plays.js";
import { type Failure, replay, type Standing } from "./replay.js";
import type { Illegal, Possible } from "./verdict.js";
import { type Allowed, findFaceDown, findMistake, fitsMistake } from "./ways.js";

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
    const result = replay(plays, each.way);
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
  const doubt = !isProven && (plays.unlike ?? doubtAbout(plays, closest.failure, closest.way));
  if (doubt) return doubt;
  const { rules, failure } = found ?? closest;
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
    mistake: found?.mistake ?? null,
    fitsFaceDown: findFaceDown(plays, failed) ?? null,
  };
}

function possible(plays: Plays, { rules, way }: Allowed, standing: Standing): Possible | DoubtAt {
  // Almost any cards are possible until won ones come back, so a short game may be a misread one.
  const isTooShort = standing.verdict === "too-short";
  const doubt =
    isTooShort && (plays.unlike ?? missedCard(plays, plays.length - 1) ?? sidesInDoubt(plays, way));
  if (doubt) return doubt;
  const remark = "prisoners-not-turned-over";
  const isRemarkable =
    !isTooShort && way.comingBack === "shuffled" && fitsMistake(plays, way, remark);
  return {
    ...standing,
    plays: plays.length,
    first: plays.quote(0),
    rules,
    hasTie: plays.hasTie(),
    remark: isRemarkable ? remark : null,
  };
}
