import { once } from "node:events";
import { type GameEvent, type Language, type Match, playerNames } from "@guerra/core";
import { textsFor, typedNames } from "../i18n/texts.js";
import { printable } from "../platform/ascii.js";
import { openingLines, stepLines } from "./stepLines.js";

const CHUNK_LENGTH = 16_384;

/** Turns the events that have just been played into lines of output. */
export type Format = (events: GameEvent[]) => string;

/** `--json`: every event from the deal to the end. */
export function formatEvents(match: Match, language: Language): Format {
  // A match gives the default names in English, since it has no language.
  const names = playerNames(match.getSnapshot().players, language);
  const toJson = (event: GameEvent) =>
    JSON.stringify(event.type === "game-started" ? { ...event, names } : event);
  return (events) => events.map(toJson).join("\n");
}

/** `--plain` without a terminal: the whole game in words, with no prompts. */
export function formatGame(match: Match, language: Language): Format {
  const texts = textsFor(language, match.getSnapshot());
  return (events) => {
    const snapshot = match.getSnapshot();
    const opening = events[0]?.type === "game-started" ? openingLines(snapshot, texts) : [];
    const score = snapshot.summary ? [texts.table.score(snapshot.score)] : [];
    const lines = [...opening, ...stepLines(events, snapshot, texts), ...score];
    return printable(lines.join("\n"), typedNames(snapshot.players));
  };
}

/** Prints the events so far, and then plays on and prints each step. */
export function printToEnd(match: Match, format: Format): Promise<void> {
  return printLines(playToEnd(match, format));
}

function* playToEnd(match: Match, format: Format): Generator<string> {
  const received: GameEvent[] = [];
  match.onEvent((event) => received.push(event));
  yield format(received.splice(0));
  while (match.getSnapshot().can.advance) {
    match.advance();
    yield format(received.splice(0));
  }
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
