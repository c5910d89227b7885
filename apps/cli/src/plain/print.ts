import { once } from "node:events";
import { Game, type Language, type Match, play, playerNames } from "@guerra/core";
import { textsFor } from "../i18n/texts.js";
import { printable } from "../platform/ascii.js";
import { openingLines, stepLines } from "./stepLines.js";

const CHUNK_LENGTH = 16_384;

/** `--json`: every event from the deal to the end. */
export async function printEvents(match: Match, language: Language): Promise<void> {
  const { replay, players } = match.toSaved();
  const options = { ...replay.setup, names: playerNames(players, language) };
  function* lines() {
    if (!replay.stopped) {
      for (const event of play(options)) yield JSON.stringify(event);
      return;
    }
    const game = new Game(options);
    for (let step = 0; step < replay.step; step++) game.step();
    game.stop();
    for (const event of game.steps.flat()) yield JSON.stringify(event);
  }
  await printLines(lines());
}

/** A plain game that nobody is there to pace. */
export async function printGame(match: Match, language: Language): Promise<void> {
  const texts = textsFor(language, match.getSnapshot().players);
  const show = (lines: string[]) => printable(lines.join("\n"), Object.values(texts.names));
  function* lines() {
    yield show(openingLines(match.getSnapshot(), texts));
    for (;;) {
      yield show(stepLines(match.getSnapshot(), texts));
      if (!match.getSnapshot().can.advance) return;
      match.advance();
    }
  }
  await printLines(lines());
}

/** Waits for a slow reader, so that a long game is not all held in memory. */
async function printLines(lines: Iterable<string>): Promise<void> {
  let chunk = "";
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
    chunk = "";
  }
  process.stdout.write(chunk);
}
