// A chat bot that keeps nothing in memory between messages. Each run answers one:
// `node bot.js stop`, then `node bot.js yes`. A second word names the file that stores the game.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { describeView, labelsFor, Match, narrateStep, playerNames } from "@guerra/core";

/** For each word: the command that must be enabled, and what the word does. */
const WORDS = {
  play: ["advance", (match) => match.advance()],
  back: ["back", (match) => match.seek(match.getSnapshot().step - 1)],
  stop: ["stop", (match) => match.askToStop()],
  yes: ["answer", (match) => match.answer(true)],
  no: ["answer", (match) => match.answer(false)],
  again: ["playAgain", (match) => match.playAgain()],
};

/** `saved` is the state that the previous answer returned, or null in a new chat. */
function answer(saved, message) {
  const match = new Match(saved ? JSON.parse(saved) : {});
  const enabledWords = () =>
    Object.keys(WORDS).filter((word) => match.getSnapshot().can[WORDS[word][0]]);
  if (enabledWords().includes(message)) WORDS[message][1](match);

  const { view, events, players, asking } = match.getSnapshot();
  const names = playerNames(players);
  const news = asking
    ? labelsFor().table.askStop(names[asking])
    : `${describeView(view).title}: ${narrateStep(events, { names })}`;
  return { reply: `${news} (${enabledWords().join(", ")})`, state: JSON.stringify(match) };
}

const [message = "", file = "chat.json"] = process.argv.slice(2);
const { reply, state } = answer(
  existsSync(file) ? readFileSync(file, "utf8") : null,
  message.toLowerCase(),
);
writeFileSync(file, state);
console.log(reply);
