import { existsSync } from "node:fs";
import { type BySide, Match, type MatchOptions, readSave } from "@guerra/core";
import {
  AppModel,
  FILE_ID,
  forOneGame,
  isAboutGame,
  parseName,
  RULE_PARAMETERS,
  usualLength,
} from "@guerra/core/frontend";
import { textsFor } from "../i18n/texts.js";
import { formatEvents, formatGame, printToEnd } from "../plain/print.js";
import { fileStore, isWritableFile, stateStorage } from "../platform/files.js";
import { describeNotice, describeUnsaved, isAboutCopy } from "../platform/launch.js";
import { printError, UsageError } from "./failure.js";
import { chooseLanguage, type Flags, isPlainMode, isUnattended, parseDeal } from "./flags.js";
import { checkOutput, modelFor, show } from "./launch.js";
import { checkOverwritable, readInput } from "./readInput.js";

export async function play(flags: Flags): Promise<void> {
  const parsed = parseDeal(flags);
  const { hands } = parsed;
  const nameA = flags.nameA === undefined ? undefined : parseName(flags.nameA, "--name-a");
  const nameB = flags.nameB === undefined ? undefined : parseName(flags.nameB, "--name-b");
  const game = { ...parsed, players: { A: nameA, B: nameB } };
  // Creating the match rejects two equal names before any screen opens.
  const match = new Match(game);
  if (flags.save !== undefined) checkOverwritable(flags.save, chooseLanguage(flags));
  checkOutput(flags);
  if (isUnattended(flags)) return print(match, flags);

  const app = modelFor(flags, flags.save);
  if (flags.auto || isPlainMode(flags)) app.open(game, { unattended: flags.auto === true });
  else fillForm(app, flags, match, game);
  const deal = flags.deal !== undefined && hands ? { name: flags.deal, hands } : undefined;
  await show({ app, file: flags.save, deal, flags });
}

export async function resume(flags: Flags, file?: string): Promise<void> {
  const language = chooseLanguage(flags);
  const { errors } = textsFor(language);
  if (file !== undefined && flags.game !== undefined)
    throw new UsageError(errors.conflict(file, "--game"));
  const inFile = file === undefined ? undefined : readInput(file, readSave, language);
  checkOutput(flags);
  if (inFile && isUnattended(flags)) return print(new Match(inFile), flags);

  if (inFile && file !== undefined && !isWritableFile(file)) {
    // A pipe or a read-only file cannot be written, so the game is saved in the state folder.
    const app = modelFor(flags, undefined);
    app.open(inFile);
    return show({ app, file: undefined, deal: undefined, flags });
  }

  const app = modelFor(flags, file);
  const { screen } = app.getSnapshot();
  const unfinished = screen.name === "start" ? screen.games[0] : undefined;
  const wanted = inFile ? FILE_ID : (flags.game ?? unfinished?.id);
  const game = app.keptGames().find(({ id }) => wanted === undefined || id === wanted);
  if (!game) {
    const damage = app
      .getSnapshot()
      .notices.find((notice) => notice.kind === "unreadable" && isAboutGame(notice));
    if (damage) throw new UsageError(describeNotice(damage, { file, flags }, language));
    throw new UsageError(
      flags.game === undefined ? errors.nothingToResume : errors.noSuchGame(flags.game),
    );
  }
  if (isUnattended(flags) && !game.seat) return print(new Match(game.saved), flags);
  app.resume(game.id);
  if (game.seat) return (await import("./remote.js")).playRemotely(app, flags, game.seat.site);
  await show({ app, file, deal: undefined, flags });
}

/** Applies the flags to the start form, on top of the choices remembered from last time. */
function fillForm(app: AppModel, flags: Flags, match: Match, game: MatchOptions): void {
  const { A: nameA, B: nameB } = game.players as Partial<BySide<string>>;
  app.editForm({ ...(nameA && { nameA }), ...(nameB && { nameB, opponent: "person" }) });

  // Flags that describe a game replace the remembered rules, so a command always deals the same
  // game.
  const { screen } = app.getSnapshot();
  const namesGame = [...RULE_PARAMETERS, "seed", "deal", "deck"].some((flag) => flag in flags);
  if (!namesGame || screen.name !== "start") return;
  const { rules, deck, ranks, hands = null } = match.getSnapshot().setup;
  // As on the start screen, a short deck or custom hands are played to the last card.
  const hasUsualLength = flags.battles === undefined && !deck && !hands;
  const length = hasUsualLength ? usualLength(rules) : (rules.maxBattles?.toString() ?? null);
  const named = {
    rules,
    length,
    deck,
    ranks,
    hands,
    typesLength: false,
    seed: game.seed?.toString() ?? "",
  };
  app.editForm(hands ? forOneGame(screen.form, named) : named);
}

async function print(match: Match, flags: Flags): Promise<void> {
  const language = chooseLanguage(flags);
  // Save first, because the command exits as soon as a reader such as `head` closes the pipe.
  if (flags.save !== undefined) saveFinishedGame(new Match(match.toSaved()), flags.save, flags);
  await printToEnd(match, (flags.json ? formatEvents : formatGame)(match, language));
}

function saveFinishedGame(match: Match, file: string, flags: Flags): void {
  const language = chooseLanguage(flags);
  if (match.getSnapshot().can.skipToEnd) match.skipTo("end");
  // If the file already holds a game, the model copies it to the saved games before writing.
  const app = new AppModel({ storage: stateStorage, file: fileStore(file) });
  app.open(match.toSaved());
  const failure = app.close();
  for (const notice of app.getSnapshot().notices.filter(isAboutCopy))
    printError(describeNotice(notice, { file, flags }, language));
  if (!failure) return;
  const message = describeUnsaved(failure, file, language);
  if (existsSync(file))
    throw new UsageError(`${textsFor(language).errors.notOverwritten(file)} ${message}`);
  printError(message);
}
