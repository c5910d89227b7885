import { SIDES, type Side } from "../../game/sides.js";
import { checkSpeed } from "../../match/autoplay.js";
import { areTwoPeople } from "../../match/players.js";
import type { Action } from "../../text/action.js";
import type { Session } from "./session.js";
import type { Guess } from "./whoWon.js";

/** Performs an enabled action on a session, apart from those that `AppModel` handles itself. */
export function perform(
  session: Session,
  action: Exclude<Action, "language" | "change" | "quit" | "playAgain">,
): unknown {
  const { match, autoplay } = session;
  const { step, latestStep, partial, showing, players, isAskingToEnd } = session.table();
  const { remote } = session;
  if (remote && action === "play") return remote.turn();
  if (remote && action === "stop") return remote.askToStop();
  if (remote && (action === "yes" || action === "no")) return remote.answer(action === "yes");
  if (action === "help" || action === "nextMove" || action === "previousMove") autoplay.pause();
  switch (action) {
    case "play":
      return play(session, SIDES);
    case "turnA":
      return play(session, ["A"]);
    case "turnB":
      return play(session, ["B"]);
    case "guessA":
      return guess(session, "A");
    case "guessB":
      return guess(session, "B");
    case "guessTie":
      return guess(session, "tie");
    case "autoplay":
      if (autoplay.isRunning) return autoplay.pause();
      // Finish a half-played step at once, so that its question does not stay up until the first
      // tick.
      if (partial && !showing.inside) match.advance();
      return autoplay.start();
    case "slower":
    case "faster":
      autoplay.speed = checkSpeed(autoplay.speed + (action === "faster" ? 1 : -1));
      return;
    case "nextTie":
      return match.skipTo("tie");
    case "end":
      // Two people must confirm, so that an accidental press does not end their game.
      session.isAskingToEnd = areTwoPeople(players);
      return session.isAskingToEnd ? autoplay.pause() : match.skipTo("end");
    case "stop":
      return match.askToStop();
    case "yes":
    case "no":
      if (!isAskingToEnd) return match.answer(action === "yes");
      session.isAskingToEnd = false;
      return action === "yes" && match.skipTo("end");
    case "first":
      return match.seek(0);
    case "back":
      return match.seek(partial?.step === step + 1 ? step : step - 1);
    case "forward":
      return match.advance();
    case "latest":
      return match.seek(latestStep);
    // The workbench also rests before each step's first move, where it explains the step.
    case "nextMove":
      return partial ? match.nextMove() : match.seekMove(step + 1, 0);
    case "previousMove":
      return partial?.made.length === 1 ? match.seekMove(partial.step, 0) : match.previousMove();
    case "replayDeal":
      return match.replayDeal();
    case "inside":
    case "odds":
    case "help":
      return session.toggle(action);
  }
}

/**
 * Turns these sides' cards. Once both are up the step is played, unless "Who won?" is asked first.
 */
function play(session: Session, sides: readonly Side[]): void {
  const { match } = session;
  const { partial } = match.getSnapshot();
  const areBothUp = SIDES.every((side) => sides.includes(side) || partial?.turned[side]);
  if (session.autoplay.isRunning || (areBothUp && !session.wouldAskWhoWon)) {
    match.advance();
    return;
  }
  for (const side of sides) match.turn(side, { wait: true });
  if (areBothUp && !session.table().whoWon.isAsking) match.advance();
}

function guess(session: Session, answer: Guess): void {
  const { partial } = session.match.getSnapshot();
  session.needsSaving = true;
  if (partial && session.whoWon.answer(partial, answer)) session.match.advance();
}
