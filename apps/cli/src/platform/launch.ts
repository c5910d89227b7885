import { explain, GuerraError, type Hands, type Language, type Setup } from "@guerra/core";
import {
  type AppModel,
  exampleDeals,
  FILE_ID,
  isAboutGame,
  type Notice,
  RECORDS_NAME,
} from "@guerra/core/frontend";
import { COMMAND } from "../i18n/command.js";
import { textsFor } from "../i18n/texts.js";
import { stateFolder, statePath } from "./files.js";
import { commandFor, quotedFile } from "./shell.js";

/** A running game, and the files that its command line named. */
export interface Launch {
  readonly app: AppModel;
  /** The file given to `--save` or `resume`. */
  readonly file: string | undefined;
  /** The value of `--deal`, and the hands that it gave. */
  readonly deal: { readonly name: string; readonly hands: Hands } | undefined;
  /** The flags that a command in a hint must repeat, to show the game in the same way. */
  readonly flags: { readonly lang?: string; readonly plain?: boolean };
}

type CommandLine = Pick<Launch, "file" | "flags">;

/**
 * The command that deals this game again. Custom hands loaded from a save have no deal file, so for
 * those it gives the command that reopens the game.
 */
export function replayHint(launch: Launch, { setup, id }: { setup: Setup; id: string }): string {
  const { language } = launch.app.getSnapshot();
  const texts = textsFor(language);
  const source = [launch.deal, ...exampleDeals()].find(
    (deal) => JSON.stringify(deal?.hands) === JSON.stringify(setup.hands),
  );
  return setup.hands && !source
    ? `${texts.reopenWith} ${resumeCommand(launch, id, language)}`
    : `${texts.replayWith} ${commandFor(setup, source?.name)}${displayFlags(launch, language)}`;
}

/** Saves one last time, and returns the message to print on exit. */
export function closeGame(launch: Launch): string {
  const failure = launch.app.close();
  const { screen, language } = launch.app.getSnapshot();
  const texts = textsFor(language);
  if (failure) return `${describeUnsaved(failure, launch.file, language)}\n`;
  const isOver = screen.name === "table" && screen.table.can.playAgain && !screen.table.remote;
  if (screen.name === "start" || isOver) return "";
  // A guest who has yet to take the seat has nothing to continue.
  if (screen.name === "invitation" && !screen.link) return "";
  return `${texts.resumeWith(resumeCommand(launch, screen.id, language))}\n`;
}

export function describeUnsaved(
  failure: Notice,
  file: string | undefined,
  language: Language,
): string {
  return textsFor(language).notices.notSaved(
    describeCause(failure, language),
    findNoticePath(failure, file),
  );
}

/** Whether a notice says where to find something, and so should outlast the screen. */
export function isAboutCopy({ kind }: Notice): boolean {
  return kind === "game-copied" || kind === "records-copied";
}

export function describeNotice(notice: Notice, line: CommandLine, language: Language): string {
  const { notices } = textsFor(language);
  const { file } = line;
  if (notice.kind === "records-copied") return notices.recordsCopied(statePath(notice.name));
  if (notice.kind === "game-copied")
    return notices.gameCopied(`${file}`, resumeCommand(line, notice.name, language));
  if (notice.kind === "unreadable" && notice.name === RECORDS_NAME)
    return notices.unreadableRecords(describeCause(notice, language));
  const notSaving = isAboutGame(notice) ? notices.notSaving : notices.notRemembering;
  const other = notice.kind === "bad-preference" ? notices.badPreference : notices.unreadable;
  return (notice.kind === "not-saving" ? notSaving : other)(
    describeCause(notice, language),
    findNoticePath(notice, file),
  );
}

/** Includes the game's id, because a bare `resume` opens the latest game, which may be another. */
function resumeCommand(line: CommandLine, id: string, language: Language): string {
  const game = id === FILE_ID && line.file ? quotedFile(line.file) : `--game ${id}`;
  return `${COMMAND} resume ${game}${displayFlags(line, language)}`;
}

function displayFlags({ flags }: CommandLine, language: Language): string {
  return (flags.lang ? ` --lang ${language}` : "") + (flags.plain ? " --plain" : "");
}

function describeCause({ error }: Notice, language: Language): string {
  if (error instanceof GuerraError) return explain(error, { language });
  return textsFor(language).notices.systemError((error as NodeJS.ErrnoException).code ?? "?");
}

function findNoticePath(notice: Notice, file: string | undefined): string {
  const { kind, name, error } = notice;
  // Saving to the player's file first backs up its old game in the state folder. Either can fail.
  const isInStateFolder = (error as NodeJS.ErrnoException).path?.startsWith(stateFolder());
  if (name === FILE_ID && file) return isInStateFolder ? stateFolder() : file;
  return kind === "not-saving" && isAboutGame(notice) ? stateFolder() : statePath(name);
}
