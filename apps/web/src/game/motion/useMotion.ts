import type { ControlsSnapshot, Speed } from "@guerra/core";
import { type RefObject, useEffect, useLayoutEffect, useRef } from "react";
import { useApp } from "../../platform/app";
import { actOut } from "./choreography";
import { playSound } from "./sounds";
import { Stage } from "./stage";

/** How much of its full time a step's animation gets in autoplay. 0 is none. */
const PACES: Record<Speed, number> = { 1: 1, 2: 0.7, 3: 0.25, 4: 0 };

/** Steps that come faster than this would never get as far as showing their cards. */
const HURRIED_MS = 220;

/** Animates each step that follows the one before. Skips and going back just show the new table. */
export function useMotion(root: RefObject<HTMLElement | null>, snapshot: ControlsSnapshot): void {
  const app = useApp();
  const stage = useRef<Stage>(null);
  const last = useRef<{ snapshot: ControlsSnapshot; at: number }>(null);

  useLayoutEffect(() => {
    const before = last.current;
    if (!root.current) return;
    stage.current ??= new Stage(root.current);
    if (before?.snapshot.showing.inside !== snapshot.showing.inside) stage.current.clear();
    if (before?.snapshot.events === snapshot.events) return;
    const isSameGame = before?.snapshot.setup === snapshot.setup;
    last.current = { snapshot, at: isSameGame ? performance.now() : Number.NEGATIVE_INFINITY };
    stage.current.clear();

    if (snapshot.step !== (isSameGame ? before.snapshot.step + 1 : 0)) return;
    const isHurried = isSameGame && performance.now() - before.at < HURRIED_MS;
    const pace = snapshot.autoplaying ? PACES[snapshot.speed] : 1;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden;
    // A phone shows the inside of the piles in place of the board.
    const hasBoard = () => stage.current?.find(".seat")?.offsetParent;
    const play = app.getSnapshot().hasSound ? playSound : () => {};
    if (pace === 0 || isHurried || isStill || !hasBoard()) play("land", 0);
    else actOut(stage.current, snapshot, pace, play);
  }, [app, root, snapshot]);

  useEffect(() => {
    // Flights are measured in pixels, which a new window size makes wrong.
    const clear = () => stage.current?.clear();
    const listening = new AbortController();
    addEventListener("resize", clear, listening);
    document.addEventListener("visibilitychange", clear, listening);
    return () => listening.abort();
  }, []);
}
