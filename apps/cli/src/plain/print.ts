import { once } from "node:events";
import { type GameEvent, type Language, type Match, playerNames } from "@guerra/core";
import { textsFor, typedNames } from "../i18n/texts.js";
import { printable } from "../platform/ascii.js";
import { openingLines, stepLines } from "./stepLines.js";

const CHUNK_LENGTH = 16_384;

/** `--json`: every event from the deal to the end. */
export async function printEvents(match: Match, language: Language): Promise<void> {
  // A match gives the default names in English, since it has no language.
  const names = playerNames(match.getSnapshot().players, language);
  const toJson = (event: GameEvent) =>
    JSON.stringify(event.type === "game-started" ? { ...event, names } : event);
  await printLines(playToEnd(match, (events) => events.map(toJson).join("\n")));
}

/** `--plain` without a terminal: prints the whole game without waiting for Enter. */
export async function printGame(match: Match, language: Language): Promise<void> {
  const texts = textsFor(language, match.getSnapshot().players);
  const describe = (events: GameEvent[]) => {
    const snapshot = match.getSnapshot();
    const opening = events[0]?.type === "game-started" ? openingLines(snapshot, texts) : [];
    const score = snapshot.summary ? [texts.table.score(snapshot.score)] : [];
    const lines = [...opening, ...stepLines(events, snapshot, texts), ...score];
    return printable(lines.join("\n"), typedNames(snapshot.players));
  };
  await printLines(playToEnd(match, describe));
}

/** Yields the text for the events so far, then plays on and yields the text for each step. */
function* playToEnd(match: Match, describe: (events: GameEvent[]) => string): Generator<string> {
  const received: GameEvent[] = [];
  match.onEvent((event) => received.push(event));
  yield describe(received.splice(0));
  while (match.getSnapshot().can.advance) {
    match.advance();
    yield describe(received.splice(0));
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
