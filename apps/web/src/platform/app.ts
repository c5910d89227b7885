import type { Press, TableSnapshot } from "@guerra/core/frontend";
import { AppModel, type AppSnapshot } from "@guerra/core/frontend";
import {
  type Context,
  createContext,
  type MouseEvent,
  type MouseEventHandler,
  use,
  useSyncExternalStore,
} from "react";
import { frameClock } from "./frameClock";
import { startWorker } from "./startWorker";
import { storage } from "./storage";

/** What the exported HTML is drawn from: a first visit's start screen, with nothing stored. */
export const PRERENDERED: AppModel = new AppModel();

export const AppContext: Context<AppModel> = createContext(PRERENDERED);

/** Whether steps are coming too fast for anything to be animated. */
export function isFastestAutoplay({ autoplaying, speed }: TableSnapshot): boolean {
  return autoplaying && speed === 4;
}

export function createApp(): AppModel {
  const app: AppModel = new AppModel({
    storage,
    startWorker,
    clock: frameClock,
    locales: navigator.languages,
    defer(save) {
      const { screen } = app.getSnapshot();
      // At the fastest autoplay, the frame that draws a step has no time left to save it too.
      if (screen.name === "table" && isFastestAutoplay(screen.table)) frameClock(save, 58);
      else save();
    },
  });
  return app;
}

/** The model, to send it keys and actions. */
export function useApp(): AppModel {
  return use(AppContext);
}

/** One part of the model's snapshot. The component is drawn again only when that part changes. */
export function useAppState<Part extends keyof AppSnapshot>(part: Part): AppSnapshot[Part] {
  const app = useApp();
  const read = () => app.getSnapshot()[part];
  return useSyncExternalStore(app.subscribe, read, read);
}

/** The press behind a click. A button that is pressed from the keyboard is clicked at no place. */
export function toPress({ type, detail, clientX, clientY }: MouseEvent): Press {
  return type === "click" && detail === 0 ? "Enter" : { x: clientX, y: clientY };
}

/** Handlers to use in place of `onClick`, which does not fire while a second finger is on the screen. */
export function onTap(
  handle: (event: MouseEvent) => void,
): Record<"onPointerUp" | "onClick", MouseEventHandler> {
  return {
    onPointerUp: (event) => event.button === 0 && handle(event),
    onClick: (event) => toPress(event) === "Enter" && handle(event),
  };
}

/** Pauses for a press that opens or closes a dialog, and says whether the press was meant. */
export function pauseUnlessRepeated(app: AppModel, press: Press): boolean {
  const isNewPress = app.notePress(press);
  if (isNewPress) app.pause(press);
  return isNewPress;
}
