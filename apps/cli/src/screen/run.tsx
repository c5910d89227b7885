import { render } from "ink";
import { printable } from "../ascii.js";
import type { Launch } from "../command/launch.js";
import { App } from "./App.js";
import { readKeys } from "./keyboard.js";
import { Session } from "./session.js";
import { CLEAR, takeOverTerminal } from "./terminal.js";

export function run(launch: Launch): void {
  const session = new Session(launch, () => process.exit(0));
  const terminal = takeOverTerminal();
  process.on("exit", () => process.stdout.write(printable(session.close())));

  function mount() {
    const size = { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
    // Every frame is drawn at once, so that what is saved next is what is on screen.
    const ink = render(<App session={session} size={size} />, {
      maxFps: 1000,
      patchConsole: false,
      exitOnCtrlC: false,
    });
    ink.waitUntilExit().catch((error) => process.emit("uncaughtException", error));
    return ink;
  }
  let ink = mount();

  // ink erases a frame by counting its lines, and a resize makes that count wrong.
  function redraw(): void {
    ink.unmount();
    process.stdout.write(CLEAR);
    ink = mount();
  }
  process.stdout.on("resize", redraw);

  readKeys((key, repeat) => {
    if (key === "Ctrl+c") process.exit(130);
    if (key === "Ctrl+z") terminal.suspend();
    if (key === "Ctrl+z" || key === "Ctrl+l") redraw();
    else session.press(key, repeat);
  });
}
