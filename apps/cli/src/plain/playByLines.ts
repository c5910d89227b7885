import { createInterface } from "node:readline";
import type { Action, GameEvent } from "@guerra/core";
import {
  type AppModel,
  actionsIn,
  describeEnding,
  describeQuestion,
  describeRemote,
  describeScore,
  describeTable,
  type Notice,
  type TableSnapshot,
} from "@guerra/core/frontend";
import { hintFor, scoreLine, type Texts, textsFor, typedNames } from "../i18n/texts.js";
import { printable } from "../platform/ascii.js";
import { closeGame, describeNotice, type Launch } from "../platform/launch.js";
import { openingLines, rulesLines, stepLines } from "./stepLines.js";

/** `play` is left out because Enter does it, and `change` because there is no start screen. */
const PROMPT_ACTIONS: readonly Action[] = [
  ...actionsIn("guess", "play", "skip", "question", "result").filter(
    (action) => action !== "play" && action !== "change",
  ),
  "help",
  "quit",
];

/** Interactive `--plain`: prints lines of text, and prompts after each step. */
export async function playByLines(launch: Launch, isAuto: boolean): Promise<void> {
  const { app } = launch;
  const { players } = currentTable(app);
  const texts = textsFor(app.getSnapshot().language, currentTable(app));
  const write = (text: string) => process.stdout.write(printable(text, typedNames(players)));
  let isAtPrompt = false;
  function say(lines: readonly string[]): void {
    for (const line of lines) {
      write(`${isAtPrompt ? "\n" : ""}${line}\n`);
      isAtPrompt = false;
    }
  }
  function ask(): void {
    if (currentTable(app).autoplaying) return;
    write((isAtPrompt ? "\n" : "") + promptFor(currentTable(app), texts));
    isAtPrompt = true;
  }

  const received: GameEvent[] = [];
  app.onEvent((event) => received.push(event));
  let hadNoTiesLeft = false;
  let wasAsked = false;
  let toldNews: string[] = [];
  const warned = new Set<Notice>();
  let isAnswering = true;
  function printUpdates(): void {
    const now = currentTable(app);
    const events = received.splice(0);
    const isNewStep = events.length > 0;
    if (events[0]?.type === "game-started") say(openingLines(now, texts));
    const { praise, countdown } = describeTable(now, texts);
    const lines = [praise, ...stepLines(events, now, texts), countdown];
    if (isNewStep) say(lines.filter((line) => line !== null));
    else if (now.noTiesLeft && !hadNoTiesLeft) say([texts.table.noTiesLeft]);
    if (isNewStep && now.summary) say(scoreLines(now, texts));
    for (const notice of app.getSnapshot().notices) {
      if (!warned.has(notice)) say([describeNotice(notice, launch, texts.language)]);
      warned.add(notice);
    }
    const news = remoteLines(now, texts).filter((line) => !toldNews.includes(line));
    toldNews = remoteLines(now, texts);
    say(news);
    // Prompts normally follow an answer. Autoplay's end and the other device's moves have none.
    const isChange = isNewStep || news.length > 0 || now.open.yes !== wasAsked;
    if (isChange && (now.summary || now.remote) && !isAnswering) setImmediate(ask);
    wasAsked = now.open.yes;
    hadNoTiesLeft = now.noTiesLeft;
  }

  app.subscribe(() => isAnswering || printUpdates());
  printUpdates();
  if (isAuto) app.perform("autoplay");
  ask();
  isAnswering = false;

  for await (const line of createInterface({ input: process.stdin, terminal: false })) {
    isAtPrompt = false;
    const answer = line.trim().toLowerCase();
    const action = actionFor(answer, app, texts);
    if (action === "quit") break;
    isAnswering = true;
    // Only an empty answer can come from a held Enter key, so other answers skip the debounce.
    if (answer !== "") app.trustNextPress();
    if (currentTable(app).autoplaying) app.pause();
    else if (action === "help") say(rulesLines(currentTable(app), texts));
    else if (action) app.perform(action, "Enter");
    else say([(answer === "" && toldNews.at(-1)) || texts.notUnderstood]);
    printUpdates();
    isAnswering = false;
    ask();
  }
  write(closeGame(launch));
  process.stdin.destroy();
}

/** The card that is turned so far, and what the other device's player is doing. */
function remoteLines(table: TableSnapshot, texts: Texts): string[] {
  if (!table.remote) return [];
  const { turned, caption } = describeTable(table, texts);
  const lines = [table.partial && [...turned, caption].join(" "), describeRemote(table, texts)];
  return lines.filter((line) => line !== null);
}

function scoreLines(table: TableSnapshot, texts: Texts): string[] {
  const { answered, rightFirstTime } = table.whoWon;
  const score = describeScore(table, texts);
  const tally = answered > 0 && texts.table.rightFirstTime(rightFirstTime, answered);
  const { invitation } = describeEnding(table, texts);
  return [scoreLine(score), score.remark, tally, invitation].filter(
    (line) => typeof line === "string",
  );
}

function currentTable(app: AppModel): TableSnapshot {
  const { screen } = app.getSnapshot();
  if (screen.name === "table") return screen.table;
  // This happens only when a saved game fails to replay.
  throw app.getSnapshot().notices.at(-1)?.error;
}

/** The player may type an action's key, or the word that the prompt shows for it. */
function actionFor(answer: string, app: AppModel, texts: Texts): Action | undefined {
  const { open } = currentTable(app);
  const byKey = app.actionFor(answer || "Enter");
  if (byKey === "play") return byKey;
  return PROMPT_ACTIONS.find(
    (action) =>
      action === byKey || (open[action] && hintFor(action, texts)[1].toLowerCase() === answer),
  );
}

function promptFor(snapshot: TableSnapshot, texts: Texts): string {
  const { open } = snapshot;
  const hints = PROMPT_ACTIONS.filter((action) => open[action]).map((action) =>
    hintFor(action, texts),
  );
  if (open.play) hints.unshift(["Enter", hintFor("play", texts)[1]]);
  const choices = hints.map((hint) =>
    open.no && hint[0] === texts.key("no") ? `${hint.join(" ")} (Enter)` : hint.join(" "),
  );
  return [...questionLines(snapshot, texts), `[${choices.join(", ")}] `].join("\n");
}

function questionLines(snapshot: TableSnapshot, texts: Texts): string[] {
  const asked = describeQuestion(snapshot, texts);
  if (asked) return [`${asked.question} ${asked.meaning}`];
  const { turned, caption, hint } = describeTable(snapshot, texts);
  return snapshot.whoWon.isAsking ? [[...turned, hint ?? caption].join(" ")] : [];
}
