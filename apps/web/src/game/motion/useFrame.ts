import type { Speed } from "@guerra/core";
import type { TableSnapshot } from "@guerra/core/frontend";
import { type RefObject, useEffect, useLayoutEffect, useMemo, useState } from "react";
import { isFastestAutoplay, useApp } from "../../platform/app";
import { animateFrame } from "./animateFrame";
import { CardMover } from "./cardMover";
import { type Frame, framesBetween, stillFrame } from "./frames";
import { playSound } from "./sounds";

/** How much of its full time a step's animation gets in autoplay. 0 is none. */
const PACES: Record<Speed, number> = { 1: 1, 2: 0.7, 3: 0.25, 4: 0 };

/** Someone who taps faster than this gets quicker cards, and past `HURRIED_MS` none that move. */
const UNHURRIED_MS = 1100;
const HURRIED_MS = 220;

interface Queue {
  readonly snapshot: TableSnapshot;
  /** When that snapshot's step came. */
  readonly at: number;
  readonly frames: readonly Frame[];
}

/** The frame to draw for a snapshot now. It also moves that frame's cards, and makes its sounds. */
export function useFrame(root: RefObject<HTMLElement | null>, snapshot: TableSnapshot): Frame {
  const app = useApp();
  const [stored, setQueue] = useState(() => queueFor(snapshot, null));
  const queue = isSameMoment(stored.snapshot, snapshot) ? stored : queueFor(snapshot, stored);
  // The fastest autoplay has no frames to keep, and no time to draw the table twice.
  if (queue !== stored && (!isFastestAutoplay(snapshot) || stored.frames.length > 0))
    setQueue(queue);
  const [moving] = queue.frames;
  const still = useMemo(() => stillFrame(snapshot), [snapshot]);

  useLayoutEffect(() => {
    if (!moving || !root.current) return undefined;
    const mover = new CardMover(root.current);
    animateFrame(mover, moving, app.getSnapshot().switches.sound ? playSound : async () => {});
    const timer = setTimeout(
      () => setQueue((now) => ({ ...now, frames: now.frames.filter((frame) => frame !== moving) })),
      moving.length * moving.pace,
    );
    return () => {
      clearTimeout(timer);
      mover.clear();
    };
  }, [app, root, moving]);

  // The outcome is heard when it is seen, whether or not anything moved on the way there.
  const { view, events, step } = queue.snapshot;
  const isOutcomeVisible = step > 0 && !moving?.before && !moving?.holdsResult;
  const sound = view.result?.winner ? "win" : view.held > 0 ? "war" : "land";
  useEffect(() => {
    if (isOutcomeVisible && events && app.getSnapshot().switches.sound) void playSound(sound, 0);
  }, [app, isOutcomeVisible, events, sound]);

  useEffect(() => {
    // Flights are measured in pixels, which a new window size makes wrong.
    const finish = () => setQueue((now) => ({ ...now, frames: [] }));
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("resize", finish, { signal });
    document.addEventListener("visibilitychange", finish, { signal });
    return () => listening.abort();
  }, []);

  return moving ?? still;
}

function isSameMoment(one: TableSnapshot, other: TableSnapshot): boolean {
  return one.events === other.events && one.partial?.made.length === other.partial?.made.length;
}

function queueFor(snapshot: TableSnapshot, last: Queue | null): Queue {
  const now = performance.now();
  const isSameGame = last?.snapshot.setup === snapshot.setup;
  // Two people who turn their cards together are in no hurry: only a new step sets the rhythm.
  const isSameStep = isSameGame && last.snapshot.partial !== null;
  const since = isSameGame && !isSameStep ? now - last.at : Number.POSITIVE_INFINITY;
  const pace = choosePace(snapshot, since);
  const frames = pace > 0 ? framesBetween(last?.snapshot ?? null, snapshot, pace) : [];
  return { snapshot, frames, at: isSameGame ? now : Number.NEGATIVE_INFINITY };
}

function choosePace({ autoplaying, speed, view, showing }: TableSnapshot, since: number): number {
  if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
  if (showing.inside) return 0;
  if (autoplaying) return PACES[speed];
  if (since < HURRIED_MS) return 0;
  return view.result ? 1 : Math.min(1, Math.max(0.3, since / UNHURRIED_MS));
}
