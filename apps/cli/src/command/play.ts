import { existsSync } from "node:fs";
import {
  Match,
  type MatchOptions,
  parseInteger,
  parseName,
  readSave,
  type Speed,
  type StartForm,
  startFormFrom,
} from "@guerra/core";
import { canMoveCursor, isInteractive } from "../environment.js";
import { defaultSavePath, Keeper } from "../files/keeper.js";
import { checkOverwritable, readInput } from "../files/readInput.js";
import { printEvents, printGame } from "../lines/print.js";
import { wordsFor } from "../words/wordsFor.js";
import { dealOf, type Flags, languageOf, refuseBoth } from "./flags.js";
import { UsageError } from "./usageError.js";

export async function play(flags: Flags): Promise<void> {
  const deal = dealOf(flags);
  const nameA = flags.nameA === undefined ? undefined : parseName(flags.nameA, "--name-a");
  const nameB = flags.nameB === undefined ? undefined : parseName(flags.nameB, "--name-b");
  const game = { ...deal, players: { A: nameA, B: nameB } };
  const offered = startFormFrom();
  const form: StartForm = {
    // Dealing once checks the names against each other before any screen opens.
    ...startFormFrom(new Match(game).getSnapshot()),
    ...(flags.battles === undefined && { length: offered.length }),
    seed: deal.seed?.toString() ?? "",
    hands: deal.hands ?? null,
  };
  if (flags.save !== undefined) checkOverwritable(flags.save, languageOf(flags));
  await open(flags, game, flags.auto ? null : form, flags.save);
}

export async function resume(flags: Flags, file?: string): Promise<void> {
  const language = languageOf(flags);
  const path = file ?? defaultSavePath();
  if (file === undefined && !existsSync(path)) {
    throw new UsageError(wordsFor(language).errors.nothingToResume);
  }
  await open(flags, readInput(path, readSave, language), null, file);
}

async function open(
  flags: Flags,
  game: MatchOptions,
  form: StartForm | null,
  file: string | undefined,
): Promise<void> {
  refuseBoth(flags, "plain", "json");
  const speed =
    flags.speed === undefined
      ? undefined
      : (parseInteger(flags.speed, { field: "--speed", min: 1, max: 4 }) as Speed);
  const keeper = new Keeper(file);

  if (flags.json || !isInteractive()) {
    const language = languageOf(flags);
    const match = new Match(game);
    await (flags.json ? printEvents : printGame)(match, language);
    if (flags.save === undefined) return;
    if (match.getSnapshot().can.skipToEnd) match.skipTo("end");
    keeper.onWarning((warning) => console.error(`guerra: ${warning(language)}`));
    keeper.game.keep(match.toSaved());
    return;
  }

  const preferences = keeper.preferences.load() ?? {};
  const launch = {
    language: (flags.lang === undefined && preferences.language) || languageOf(flags),
    speed: speed ?? preferences.speed,
    auto: flags.auto === true,
    game,
    form: form && {
      ...form,
      nameA: form.nameA || (preferences.nameA ?? ""),
      nameB: form.nameB || (preferences.nameB ?? ""),
    },
    deal: flags.deal,
    keeper,
  };
  // ink is most of the bundle, so it is loaded only when a screen will be drawn.
  if (flags.plain || !canMoveCursor())
    await (await import("../lines/converse.js")).converse(launch);
  else await (await import("../screen/openScreen.js")).openScreen(launch);
}
