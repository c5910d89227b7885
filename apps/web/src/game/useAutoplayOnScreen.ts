import { useEffect, useRef } from "react";
import { useApp } from "../platform/app";

/** Keeps the screen on during autoplay, and pauses autoplay while the tab is hidden. */
export function useAutoplayOnScreen(autoplaying: boolean): void {
  const app = useApp();
  const resumesWhenShown = useRef(false);

  useEffect(() => {
    if (!autoplaying) return undefined;
    // Wake locks exist only in secure contexts, and a phone with a low battery refuses them.
    const lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  }, [autoplaying]);

  useEffect(() => {
    function onVisibilityChange(): void {
      if (document.hidden) app.pause();
      else if (resumesWhenShown.current) app.perform("autoplay");
      resumesWhenShown.current = document.hidden && autoplaying;
    }
    document.addEventListener("visibilitychange", onVisibilityChange);
    return () => document.removeEventListener("visibilitychange", onVisibilityChange);
  }, [app, autoplaying]);
}
