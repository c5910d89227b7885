import type { Speed } from "@guerra/core";
import { describeEnding, type TableSnapshot } from "@guerra/core/frontend";
import { type RefObject, useEffect, useLayoutEffect, useMemo, useState } from "react";
import { isFastestAutoplay, useApp } from "../../platform/app";
import { animateFrame } from "./animateFrame";
import { CardMover } from "./cardMover";
import { type Frame, framesBetween, stillFrame } from "./frames";
import { playSound } from "./sounds";

/** The share of its full duration that an animation gets at each autoplay speed. 0 turns it off. */
const PACES: Record<Speed, number> = { 1: 1, 2: 0.7, 3: 0.25, 4: 0 };

/** Presses closer together than this speed the animation up. Under `HURRIED_MS`, it is skipped. */
const UNHURRIED_MS = 1100;
const HURRIED_MS = 220;

interface Queue {
  readonly snapshot: TableSnapshot;
  /** When the snapshot's step was played. */
  readonly at: number;
  readonly frames: readonly Frame[];
}

/** Returns the frame to draw now, animates its cards and plays its sounds. */
export function useFrame(root: RefObject<HTMLElement | null>, snapshot: TableSnapshot): Frame {
  const app = useApp();
  const [stored, setQueue] = useState(() => queueFor(snapshot, null));
  const queue = isSameMoment(stored.snapshot, snapshot) ? stored : queueFor(snapshot, stored);
  // Setting state renders the table again. The fastest autoplay has no time for that, and no frames
  // to store.
  if (queue !== stored && (!isFastestAutoplay(snapshot) || stored.frames.length > 0))
    setQueue(queue);
  const [moving] = queue.frames;
  const still = useMemo(() => stillFrame(snapshot), [snapshot]);

  useLayoutEffect(() => {
    if (!moving || !root.current) return undefined;
    const mover = new CardMover(root.current);
    animateFrame(mover, moving, app.getSnapshot().switches.sound ? playSound : async () => {});
    const timer = setTimeout(() => {
      app.noteResultShown();
      setQueue((now) => ({ ...now, frames: now.frames.filter((frame) => frame !== moving) }));
    }, moving.length * moving.pace);
    return () => {
      clearTimeout(timer);
      mover.clear();
    };
  }, [app, root, moving]);

  // Play the outcome's sound when the outcome appears, even if nothing was animated.
  const { view, events, step } = queue.snapshot;
  const isOutcomeVisible = step > 0 && !moving?.before && !moving?.holdsResult;
  const sound = describeEnding(queue.snapshot).isCelebrated
    ? "win"
    : view.held > 0
      ? "war"
      : "land";
  useEffect(() => {
    if (isOutcomeVisible && events && app.getSnapshot().switches.sound) void playSound(sound, 0);
  }, [app, isOutcomeVisible, events, sound]);

  useEffect(() => {
    // Animations are measured in pixels, so resizing the window makes them wrong.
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
  // Two players may turn their cards almost together. Only the time between steps sets the pace.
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
