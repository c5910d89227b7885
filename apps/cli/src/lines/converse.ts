import { createInterface } from "node:readline";
import {
  type Action,
  Controls,
  type ControlsSnapshot,
  describeRules,
  Match,
  type MatchSnapshot,
} from "@guerra/core";
import { printable } from "../ascii.js";
import type { Launch } from "../command/launch.js";
import { hintFor, type Wording, wordingFor } from "../wording.js";
import { openingLines, stepLines } from "./stepLines.js";

const OFFERED: readonly Action[] = [
  "autoplay",
  "nextTie",
  "end",
  "stop",
  "yes",
  "no",
  "playAgain",
  "replayDeal",
  "help",
  "quit",
];

/** `--plain` on a terminal: lines only, with a question after each step. */
export async function converse({ game, language, speed, auto, keeper }: Launch): Promise<void> {
  const match = new Match(game);
  const controls = new Controls(match, { speed });
  const wording = wordingFor(match.getSnapshot().players, language);
  const write = (text: string) =>
    process.stdout.write(printable(text, Object.values(wording.names)));
  const say = (lines: readonly string[]) => write(lines.map((line) => `${line}\n`).join(""));
  const ask = () =>
    controls.getSnapshot().autoplaying || write(promptFor(controls.getSnapshot(), wording));

  let told: MatchSnapshot | undefined;
  function tell(): void {
    const now = match.getSnapshot();
    if (now.setup !== told?.setup) say(openingLines(now, wording));
    if (now.events !== told?.events || now.noTiesLeft) say(stepLines(now, wording));
    keeper.game.keep(match.toSaved());
    // Autoplay has reached the end, and no answer is coming to bring the next question.
    if (now.summary && !isAnswering) setImmediate(ask);
    told = now;
  }

  let isAnswering = true;
  keeper.onWarning((warning) => say([warning(language)]));
  match.subscribe(tell);
  tell();
  if (auto) controls.perform("autoplay");
  ask();
  isAnswering = false;

  for await (const line of createInterface({ input: process.stdin, terminal: false })) {
    const action = actionFor(line, controls, wording);
    if (action === "quit") break;
    isAnswering = true;
    if (controls.getSnapshot().autoplaying) controls.pause();
    else if (action === "help") say(describeRules(match.getSnapshot().setup.rules, wording));
    else if (action) controls.perform(action);
    else say([wording.words.notUnderstood]);
    isAnswering = false;
    ask();
  }
  controls.pause();
  process.stdin.destroy();
}

/** An answer is a key, or the word that the prompt gives for it. */
function actionFor(line: string, controls: Controls, wording: Wording): Action | undefined {
  const answer = line.trim().toLowerCase();
  const { open, summary } = controls.getSnapshot();
  // Enter has been pressed for every step so far, so it must not run past the result.
  if (answer === "" && summary) return undefined;
  const byKey = controls.actionFor(answer || "Enter", wording);
  if (byKey === "play") return byKey;
  return OFFERED.find(
    (action) => action === byKey || (open[action] && hintFor(action, wording)[1] === answer),
  );
}

function promptFor({ open, asking }: ControlsSnapshot, wording: Wording): string {
  const { labels, names } = wording;
  const hints = OFFERED.filter((action) => open[action]).map((action) => hintFor(action, wording));
  if (open.play) hints.unshift(["Enter", hintFor("play", wording)[1]]);
  const choices = hints.map((hint) =>
    asking && hint[0] === labels.key("no") ? `${hint.join(" ")} (Enter)` : hint.join(" "),
  );
  const question = asking
    ? `${labels.table.askStop(names[asking])} ${labels.table.stopMeans}\n`
    : "";
  return `${question}[${choices.join(", ")}] `;
}
