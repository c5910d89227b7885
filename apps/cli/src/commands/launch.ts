import type { Speed } from "@guerra/core";
import { AppModel, describeInvitation, parseInteger, parseLanguage } from "@guerra/core/frontend";
import { printable } from "../platform/ascii.js";
import { systemLanguage } from "../platform/environment.js";
import { fileStore, stateStorage } from "../platform/files.js";
import type { Launch } from "../platform/launch.js";
import { connect } from "../platform/relay.js";
import { startWorker } from "../platform/startWorker.js";
import { type Flags, isPlainMode, rejectBoth } from "./flags.js";

export function modelFor(flags: Flags, file: string | undefined, site?: string): AppModel {
  return new AppModel({
    storage: stateStorage,
    file: file === undefined ? undefined : fileStore(file),
    // Save after drawing, so that a killed game never resumes at a step the player did not see.
    defer: isPlainMode(flags) ? undefined : setImmediate,
    startWorker,
    connect,
    site,
    locales: [systemLanguage()],
    language: flags.lang === undefined ? undefined : parseLanguage(flags.lang, "--lang"),
    speed: parseSpeed(flags),
    // Plain mode ignores a remembered "Who won?", because it has no start screen to turn it off.
    whoWon: flags.whoWon ?? (isPlainMode(flags) ? false : undefined),
    onQuit: () => process.exit(0),
  });
}

export async function show(launch: Launch & { flags: Flags }): Promise<void> {
  const { app, flags } = launch;
  const isAuto = flags.auto === true;
  // ink is most of the bundle, so it is loaded only when a screen will be drawn.
  if (!isPlainMode(flags)) return (await import("../tui/openScreen.js")).openScreen(launch, isAuto);
  exitIfSeatMoves(app);
  await (await import("../plain/playByLines.js")).playByLines(launch, isAuto);
}

/** Only the full screen can go on without a table. */
export function exitIfSeatMoves(app: AppModel): void {
  app.subscribe(() => {
    const { screen, language } = app.getSnapshot();
    if (screen.name !== "invitation") return;
    process.stderr.write(printable(`\n${describeInvitation(screen, language).status}\n`));
    process.exit(0);
  });
}

export function checkOutput(flags: Flags): void {
  rejectBoth(flags, "plain", "json");
  parseSpeed(flags);
}

function parseSpeed({ speed }: Flags): Speed | undefined {
  return speed === undefined
    ? undefined
    : (parseInteger(speed, { field: "--speed", min: 1, max: 4 }) as Speed);
}
