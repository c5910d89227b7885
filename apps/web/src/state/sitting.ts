import {
  Controls,
  explain,
  GuerraError,
  type Link,
  Match,
  type MatchSnapshot,
  type Odds,
  type Replay,
  readLink,
  type SavedMatch,
  type Slot,
  type Speed,
  type StartForm,
  startFormFrom,
  type View,
  writeLink,
} from "@guerra/core";
import { Analyst } from "../shared/analyst";
import { Cell } from "./cell";
import { dismiss, notify } from "./notices";
import { wakeUp } from "./settings";
import { games, preferences } from "./storage";

/** A match, and where it is kept. */
export interface KeptMatch {
  readonly match: Match;
  readonly slot: Slot<SavedMatch>;
}

export interface StartState {
  readonly form: StartForm;
  readonly unfinished: readonly KeptMatch[];
  /** The match just left, whose score may carry on. */
  readonly previous: MatchSnapshot | undefined;
}

type Screen =
  ({ name: "start" } & StartState) | { name: "game"; controls: Controls; kept: KeptMatch };

/** Which screen is up. */
export const sitting: Cell<{ screen: Screen }> = new Cell<{ screen: Screen }>({
  screen: { name: "start", form: startFormFrom(), unfinished: [], previous: undefined },
});

let speed: Speed | undefined;
let oddsAnalyst: Analyst | undefined;

export function openPage(): void {
  const { replay, language } = linkOfPage();
  const { nameA = "", nameB = "", speed: keptSpeed } = preferences.load() ?? {};
  speed = keptSpeed;
  if (replay) sitAt({ match: matchOfLink(replay, nameA), slot: games.linked });
  else showStart({ ...startFormFrom(), nameA, nameB });
  wakeUp(language);
}

export function editForm(changes: Partial<StartForm>): void {
  const { screen } = sitting.get();
  if (screen.name === "start")
    sitting.update({ screen: { ...screen, form: { ...screen.form, ...changes } } });
}

export function sitAt(kept: KeptMatch): void {
  const { match, slot } = kept;
  const controls = new Controls(match, { speed, askOdds });
  const keep = () => slot.keep(match.toSaved());
  match.subscribe(keep);
  keep();
  controls.subscribe(() => {
    const chosen = controls.getSnapshot().speed;
    if (chosen !== (speed ?? 2)) preferences.keep({ speed: chosen });
    speed = chosen;
  });
  for (const topic of ["link", "file"]) dismiss(topic);
  sitting.update({ screen: { name: "game", controls, kept } });
}

export function leaveTable(): void {
  const { screen } = sitting.get();
  if (screen.name !== "game") return;
  screen.controls.pause();
  if (location.search) history.replaceState(null, "", location.pathname);
  showStart(startFormFrom(screen.controls.getSnapshot()), screen.kept);
}

function showStart(form: StartForm, left?: KeptMatch): void {
  const unfinished = Object.values(games).flatMap((slot) => {
    // The game just left is offered even where storage is blocked.
    const saved = slot === left?.slot ? left.match.toSaved() : slot.load();
    const match = saved && new Match(saved);
    return match?.getSnapshot().can.stop ? [{ match, slot }] : [];
  });
  sitting.update({
    screen: { name: "start", form, unfinished, previous: left?.match.getSnapshot() },
  });
}

function linkOfPage(): Link {
  try {
    return readLink(location.search);
  } catch (error) {
    if (!(error instanceof GuerraError)) throw error;
    notify("link", (words, language) => ({ text: words.badLink(explain(error, { language })) }));
    return { replay: null, language: null };
  }
}

/** Reloading a link's tab, or bringing it back, goes on from where that game was left. */
function matchOfLink(replay: Replay, name: string): Match {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const kept = visit && visit.type !== "navigate" ? games.linked.load() : null;
  const dealOf = ({ setup }: Replay) => writeLink({ setup, step: 0, stopped: false });
  if (kept && dealOf(kept.replay) === dealOf(replay)) return new Match(kept);
  try {
    return new Match({ replay, players: { A: name || undefined } });
  } catch {
    // The remembered name is the computer's own.
    return new Match({ replay });
  }
}

function askOdds(view: View): Promise<Odds | null> {
  oddsAnalyst ??= new Analyst();
  return oddsAnalyst.run({ odds: view });
}
