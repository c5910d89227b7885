import type { Notice } from "@guerra/core/frontend";
import { render } from "ink";
import { printable } from "../platform/ascii.js";
import { readKeys } from "../platform/keyboard.js";
import { closeGame, type Launch } from "../platform/launch.js";
import { CLEAR, takeOverTerminal } from "../platform/terminal.js";
import { App, isTooSmall, type Size } from "./App.js";
import { hasUseFor, paste, press } from "./keys.js";
import { FIRST_FOCUS } from "./screens/focus.js";

/** A warning is given once, so a key that is being held must not wipe it unread. */
const WARNING_STAYS_MS = 5000;

export function run(launch: Launch): void {
  const { app } = launch;
  const terminal = takeOverTerminal();
  let focus = FIRST_FOCUS;
  let size = windowSize();
  const screen = () => <App launch={launch} focus={focus} size={size} />;

  function mount() {
    // Every frame is drawn at once, so that what is saved next is what is on screen.
    const ink = render(screen(), { maxFps: 1000, patchConsole: false, exitOnCtrlC: false });
    ink.waitUntilExit().catch((error) => process.emit("uncaughtException", error));
    return ink;
  }
  process.on("exit", () => process.stdout.write(printable(closeGame(launch))));
  let ink = mount();

  // ink erases a frame by counting its lines, and a resize makes that count wrong.
  function redraw(): void {
    ink.unmount();
    process.stdout.write(CLEAR);
    size = windowSize();
    ink = mount();
  }
  process.stdout.on("resize", redraw);

  let warning: { notice: Notice | undefined; since: number } = { notice: undefined, since: 0 };
  function watchWarning(): void {
    const notice = app.getSnapshot().notices.at(-1);
    if (notice !== warning.notice) warning = { notice, since: performance.now() };
  }
  app.subscribe(watchWarning);
  watchWarning();

  function onKey(key: string): void {
    if (key === "Ctrl+c") process.exit(130);
    if (key === "Ctrl+z") terminal.suspend();
    if (key === "Ctrl+z" || key === "Ctrl+l") redraw();
    else if (!isTooSmall(size)) pressOnScreen(key);
    // The message offers to quit. Any other key was meant for a screen that cannot be seen.
    else if (app.actionFor(key) === "quit") app.perform("quit");
  }

  function pressOnScreen(key: string): void {
    if (warning.notice && performance.now() > warning.since + WARNING_STAYS_MS)
      app.dismiss(warning.notice);
    const before = focus;
    focus = press(launch, focus, key);
    if (focus !== before) ink.rerender(screen());
  }

  readKeys({
    onKey,
    onPaste: (text) => isTooSmall(size) || paste(launch, focus, text),
    hasUseFor: (letter) => hasUseFor(launch, focus, letter),
  });
}

function windowSize(): Size {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}
