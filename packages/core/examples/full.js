// A full front end on AppModel, which saves its games in a folder: `node full.js [FOLDER]`.
import * as fs from "node:fs";
import { emitKeypressEvents } from "node:readline";
import { describeView, labelsFor, narrateStep, playerNames } from "@guerra/core";
import { AppModel, CONTINUE_KEY, describeKeptGame, describeQuestion } from "@guerra/core/frontend";

const SUPPORTED = ["play", "back", "stop", "yes", "no", "playAgain", "change", "language", "quit"];
const KEY_NAMES = { return: "Enter", left: "ArrowLeft", right: "ArrowRight" };

const folder = process.argv[2] ?? "guerra-games";
const path = (name) => `${folder}/${name}`;
fs.mkdirSync(folder, { recursive: true });

const app = new AppModel({
  storage: {
    names: () => fs.readdirSync(folder),
    read: (name) => (fs.existsSync(path(name)) ? fs.readFileSync(path(name)) : null),
    write(name, text) {
      fs.writeFileSync(path(".draft"), text);
      fs.renameSync(path(".draft"), path(name));
    },
    remove: (name) => fs.rmSync(path(name), { force: true }),
  },
  locales: [new Intl.DateTimeFormat().resolvedOptions().locale],
  onQuit: () => process.exit(),
});

function draw() {
  const { screen, language } = app.getSnapshot();
  const { key, actions, form } = labelsFor(language);
  const hints = (list) => list.map((action) => `[${key(action)}] ${actions[action]}`).join("  ");
  console.clear();
  if (screen.name === "start") {
    const saved = screen.games[0] && describeKeptGame(screen.games[0], language);
    console.log(`[Enter] ${form.start}`);
    if (saved) console.log(`[${CONTINUE_KEY}] ${form.resume}: ${saved.title}, ${saved.totals}`);
    return console.log(hints(["language", "quit"]));
  }
  const { view, events, players, open } = screen.table;
  const names = playerNames(players, language);
  console.log(describeView(view, { language }).title);
  console.log(`${names.A} ${view.totals.A}, ${names.B} ${view.totals.B}`);
  const asked = describeQuestion(screen.table, { language, names });
  console.log(asked?.question ?? narrateStep(events, { language, names }));
  console.log(hints(SUPPORTED.filter((action) => open[action])));
}

emitKeypressEvents(process.stdin);
if (process.stdin.isTTY) process.stdin.setRawMode(true);
process.stdin.on("keypress", (typed, { name, ctrl }) => {
  const key = KEY_NAMES[name] ?? typed ?? "";
  if (ctrl && name === "c") process.exit();
  // Ignore the model's actions that this front end cannot draw.
  else if ([null, ...SUPPORTED].includes(app.actionFor(key))) app.press(key);
});
app.subscribe(draw);
draw();
