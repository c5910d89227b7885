// A whole front end: `node readline.js`, or `node readline.js 283` for that deal.
import { createInterface } from "node:readline";
import { describeRules, describeView, Match, narrateStep, playerNames } from "@guerra/core";

const seed = process.argv[2] ? Number(process.argv[2]) : undefined;
const match = new Match({ rules: { preset: "guerra", maxBattles: 25 }, seed });

function draw() {
  const { view, events, players, asking, can } = match.getSnapshot();
  const names = playerNames(players);
  if (asking) return console.log(`${names[asking]}, stop here? (y/N)`);
  const totals = `${view.totals.A}-${view.totals.B}`;
  console.log(`${describeView(view).title}: ${narrateStep(events, { names })} ${totals}`);
  console.log(can.playAgain ? "Play again? (y/N)" : "Enter plays, s stops.");
}

console.log(describeRules(match.getSnapshot().setup.rules).join("\n"));
match.subscribe(draw);
draw();

for await (const answer of createInterface({ input: process.stdin })) {
  const { can } = match.getSnapshot();
  if (can.answer) match.answer(answer === "y");
  else if (can.advance && answer === "s") match.askToStop();
  else if (can.advance) match.advance();
  else if (answer === "y") match.playAgain();
  else process.exit();
}
