import type { Press, TableSnapshot } from "@guerra/core/frontend";
import { AppModel, type AppSnapshot } from "@guerra/core/frontend";
import { type Context, createContext, type MouseEvent, use, useSyncExternalStore } from "react";
import { frameClock } from "./frameClock";
import { pathTo } from "./paths";
import { connect } from "./relay";
import { startWorker } from "./startWorker";
import { storage } from "./storage";

/** The model that renders the exported HTML: the start screen, with nothing stored. */
export const PRERENDERED: AppModel = new AppModel();

export const AppContext: Context<AppModel> = createContext(PRERENDERED);

/** At this speed, steps come too fast to animate. */
export function isFastestAutoplay({ autoplaying, speed }: TableSnapshot): boolean {
  return autoplaying && speed === 4;
}

export function createApp(): AppModel {
  const app: AppModel = new AppModel({
    storage,
    startWorker,
    clock: frameClock,
    connect,
    site: location.origin + pathTo(""),
    locales: navigator.languages,
    defer(save) {
      const { screen } = app.getSnapshot();
      // At the fastest autoplay, one frame is too short to both draw a step and save it.
      if (screen.name === "table" && isFastestAutoplay(screen.table)) frameClock(save, 58);
      else save();
    },
  });
  return app;
}

/** Returns the app model, which receives keys and actions. */
export function useApp(): AppModel {
  return use(AppContext);
}

/**
 * Subscribes to one part of the model's snapshot, and renders again only when that part changes.
 */
export function useAppState<Part extends keyof AppSnapshot>(part: Part): AppSnapshot[Part] {
  const app = useApp();
  const read = () => app.getSnapshot()[part];
  return useSyncExternalStore(app.subscribe, read, read);
}

/** Converts a click or a key for core's debounce. A click made by keyboard counts as Enter. */
export function toPress(by: MouseEvent | string): Press {
  if (typeof by === "string") return by;
  const { detail, clientX, clientY } = by;
  return detail === 0 ? "Enter" : { x: clientX, y: clientY };
}

/**
 * Pauses autoplay for a press that opens or closes a dialog.
 * @returns False if it is a repeated press, which the caller should ignore.
 */
export function pauseUnlessRepeated(app: AppModel, press: Press): boolean {
  const isNewPress = app.notePress(press);
  if (isNewPress) app.pause(press);
  return isNewPress;
}
