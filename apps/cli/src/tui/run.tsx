import { Writable } from "node:stream";
import { describeResult } from "@guerra/core";
import { type AppSnapshot, describeScore, type Notice } from "@guerra/core/frontend";
import { render } from "ink";
import { scoreLine, textsFor, typedNames } from "../i18n/texts.js";
import { printable } from "../platform/ascii.js";
import { readKeys } from "../platform/keyboard.js";
import { closeGame, describeNotice, isAboutCopy, type Launch } from "../platform/launch.js";
import { FullScreen } from "../platform/terminal.js";
import { App, isTooSmall } from "./App.js";
import { paste, press } from "./keys.js";
import { FIRST_FOCUS, type Focus } from "./screens/focus.js";
import { Staging } from "./staging.js";
import { findActiveField } from "./startKeys.js";

/** A warning appears only once, so keys cannot dismiss it until there has been time to read it. */
const WARNING_STAYS_MS = 5000;

export function run(launch: Launch): void {
  const { app } = launch;
  let focus = FIRST_FOCUS;
  const terminal = new FullScreen(() => ink.rerender(screen()));
  const staging = new Staging(app, () => ink.rerender(screen()));
  const screen = () => (
    <App launch={launch} focus={focus} size={terminal.size} staged={staging.table} />
  );
  const copies = new Set<Notice>();
  process.on("exit", () => {
    const closing = closeGame(launch);
    const { language } = app.getSnapshot();
    const kept = [...copies].map((notice) => `${describeNotice(notice, launch, language)}\n`);
    const farewell = formatResult(app.getSnapshot()) + kept.join("") + closing;
    process.stdout.write(printable(farewell, namesIn(app.getSnapshot())));
  });

  // With `debug`, ink writes each frame whole, and `FullScreen` draws it. ink's own repainting
  // erases by counting lines, and wipes the scrollback when the window is shorter than a frame.
  const ink = render(screen(), {
    stdout: streamTo(terminal, (frame) => printable(frame, namesIn(app.getSnapshot()))),
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
  });
  ink.waitUntilExit().catch((error) => process.emit("uncaughtException", error));

  let warning: { notice: Notice | undefined; since: number } = { notice: undefined, since: 0 };
  function watchWarning(): void {
    const { notices } = app.getSnapshot();
    for (const copy of notices.filter(isAboutCopy)) copies.add(copy);
    const notice = notices.at(-1);
    if (notice !== warning.notice) warning = { notice, since: performance.now() };
  }
  app.subscribe(watchWarning);
  watchWarning();

  function moveFocus(moved: Focus): void {
    if (moved === focus) return;
    focus = moved;
    ink.rerender(screen());
  }

  function onKey(key: string): void {
    if (key === "Ctrl+c") process.exit(130);
    else if (key === "Ctrl+z") terminal.suspend("job");
    else if (key === "Ctrl+l") terminal.refresh();
    else if (!isTooSmall(terminal.size)) pressOnScreen(key);
    // While the window is too small, only the quit key works, since the game cannot be seen.
    else if (app.actionFor(key) === "quit") app.perform("quit");
  }

  function pressOnScreen(key: string): void {
    if (warning.notice && performance.now() > warning.since + WARNING_STAYS_MS)
      app.dismiss(warning.notice);
    staging.aroundKey(key, () => moveFocus(press(launch, focus, key)));
  }

  readKeys({
    onKey,
    onPaste: (text) => isTooSmall(terminal.size) || moveFocus(paste(launch, focus, text)),
    isTyping: () => findActiveField(launch, focus) !== undefined,
  });
}

/** The alternate screen disappears on exit, so the result is printed again in the shell. */
function formatResult({ screen, language }: AppSnapshot): string {
  if (screen.name !== "table" || !screen.table.view.result) return "";
  const texts = textsFor(language, screen.table);
  const { headline, reason } = describeResult(screen.table.view.result, texts);
  return `${headline}. ${reason}\n${scoreLine(describeScore(screen.table, texts))}\n`;
}

/** A fake stdout for ink. It is as wide as the window, and draws each write as one frame. */
function streamTo(terminal: FullScreen, convert: (frame: string) => string): NodeJS.WriteStream {
  const stream = new Writable({
    decodeStrings: false,
    write(frame: string, _, done) {
      terminal.draw(convert(frame));
      done();
    },
  });
  // ink draws once more on exit. If a render error caused the exit, it would throw again.
  process.on("exit", () => stream.destroy());
  const columns = { get: () => terminal.size.columns };
  return Object.defineProperty(stream, "columns", columns) as NodeJS.WriteStream;
}

/** The names that players typed, which keep their accents in ASCII mode. */
function namesIn({ screen }: AppSnapshot): string[] {
  if (screen.name === "table") return typedNames(screen.table.players);
  if (screen.name === "invitation") return screen.game ? typedNames(screen.game.players) : [];
  const { games, form } = screen;
  return [...games.flatMap(({ saved }) => typedNames(saved.players)), form.nameA, form.nameB];
}
