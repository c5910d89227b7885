import { type Language, pickLanguage } from "@guerra/core";
import { pathTo } from "../shared/paths";
import { Cell } from "./cell";
import { notify } from "./notices";
import { preferences } from "./storage";

interface Settings {
  readonly language: Language;
  /** The language that the page opened in. Null until its scripts have run. */
  readonly firstLanguage: Language | null;
  readonly hasSound: boolean;
}

export const settings: Cell<Settings> = new Cell<Settings>({
  language: "en",
  firstLanguage: null,
  hasSound: false,
});

export function switchLanguage(): void {
  const language = settings.get().language === "en" ? "pt-BR" : "en";
  settings.update({ language });
  preferences.keep({ language });
}

/** What every page does once its scripts run. `asked` is a link's language. */
export function wakeUp(asked: Language | null = null): void {
  const language = asked ?? preferences.load()?.language ?? pickLanguage(navigator.languages);
  settings.update({ language, firstLanguage: language });
  // An error outside rendering leaves the page standing, but perhaps stuck.
  addEventListener("error", () =>
    notify("crash", (words) => ({
      text: words.crashed,
      action: { label: words.restart, run: () => location.assign(pathTo("")) },
    })),
  );
  if (process.env.NODE_ENV === "production") workOffline();
}

function workOffline(): void {
  try {
    const { serviceWorker } = navigator;
    if (serviceWorker.controller) {
      serviceWorker.oncontrollerchange = () =>
        notify("release", (words) => ({
          text: words.newRelease,
          action: { label: words.reload, run: () => location.reload() },
        }));
    }
    serviceWorker
      .register(pathTo("sw.js"))
      .then((worker) => worker.update())
      .catch(() => {});
  } catch {
    // Plain HTTP and blocked storage have no service workers. The game still plays online.
  }
}
