import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { readSave } from "@guerra/core";
import { eventsOf, guerra } from "@guerra/tools/command";
import { scratchFolder } from "@guerra/tools/paths";
import { KEY } from "@guerra/tools/terminal";
import { expect, test } from "vitest";
import {
  apart,
  expectUsageError,
  FIXTURE,
  fileWith,
  IS_WINDOWS,
  open,
  SAVE,
  words,
} from "./support.js";

const readResumeCommand = (terminal) => /To continue: guerra (.+)/.exec(terminal.screen)[1].trim();

/** Joins the rows of lines that were too long for the window. */
const unwrap = (screen) => screen.replace(/(?<=.{80})\n/g, "");

async function quit(terminal) {
  terminal.type("q");
  await terminal.exited;
  return terminal.screen;
}

function stateWith(files) {
  const env = { XDG_STATE_HOME: scratchFolder() };
  const folder = join(env.XDG_STATE_HOME, "guerra");
  mkdirSync(folder);
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return { env, folder };
}

test.skipIf(IS_WINDOWS)(
  "a killed game resumes at the last step shown or the one before",
  async () => {
    const env = { XDG_STATE_HOME: scratchFolder() };
    // This deal has no ties for a long time, so each step is one battle.
    const deal = fileWith("A: 6C 4H\nB: 3D 5S 2C");
    const terminal = await open(
      ["--deal", deal, ...words("--battles 9999 --auto --speed 4")],
      /Battle \d\d of/,
      { env },
    );
    await terminal.kill();
    const shown = Math.max(
      ...[...terminal.output.matchAll(/Battle (\d+) of/g)].map(([, battle]) => Number(battle)),
    );
    await open("resume", new RegExp(`Battle (${shown}|${shown - 1}) of`), { env });
  },
);

test("the start screen lists the unfinished game, and remembers name, language and speed", async () => {
  const env = { XDG_STATE_HOME: scratchFolder() };
  const first = await open("--seed 36 --name-a Ana", "GUERRA", { env });
  first.type(apart(`${KEY.enter}  +lq`));
  await first.exited;
  const second = await open("", /Seu nome +Ana[\s\S]+Continuar: Ana .+ Batalha 2 de 50/, { env });
  await second.press("c", "Partida nº 36");
  await second.press("a", "velocidade 3");
});

test("the game, score and preferences saved by the first release still load", async () => {
  const { env, folder } = stateWith({});
  cpSync(join(dirname(FIXTURE), "state-folder"), folder, { recursive: true });
  const first = await open("", /Seu nome +Ana[\s\S]+Continuar: Ana .+ João · Batalha 4/, { env });
  await first.press(`${KEY.enter} `, "Batalha 1 de 50");
  await quit(first);
  const second = await open("", /Continuar: .+Batalha 1 de 50.+\n +Mais partidas \(1\)/, { env });
  await second.press(KEY.up + KEY.enter, /▸ Ana .+ João · Batalha 4/);
  await second.press(KEY.up + KEY.down + KEY.enter, "Partida nº 673 · Placar: 0 × 1");
  await second.press("a", "velocidade 3");
});

test("the start screen remembers rules, length and score, but --seed uses the default rules and length", async () => {
  const { env } = stateWith({});
  const first = await open("--rules classic --seed 1507 --battles 25", "GUERRA", { env });
  await first.press(`${KEY.enter}e`, "Score 1–0");
  expect(await quit(first)).not.toContain("resume");
  await open("resume", /Score 1–0[\s\S]+You win/, { env });
  const second = await open("", /‹Classic›[\s\S]+‹25›/, { env });
  await second.press(KEY.enter, /Classic .+Score 1–0/);
  await open("--seed 283", /‹Guerra›[\s\S]+‹50›/, { env });
});

test("two terminals each print the command that opens their own game", async () => {
  const { env } = stateWith({});
  const terminals = [];
  for (const [seed, keys] of [
    [36, " "],
    [1, "  "],
  ]) {
    terminals.unshift(await open(`--seed ${seed}`, "GUERRA", { env }));
    await terminals[0].press(KEY.enter + keys, `Battle ${keys.length} of`);
  }
  for (const terminal of terminals) await quit(terminal);
  await open(readResumeCommand(terminals[0]), /Deal 1 [\s\S]+Battle 2 of/, { env });
  await open(readResumeCommand(terminals[1]), /Deal 36 [\s\S]+Battle 1 of/, { env });
  expect(eventsOf(["resume"], env)[0].seed).toBe(1);
  expectUsageError(guerra(words("resume --game 7"), env), "Game 7 is no longer saved");
});

test.each(["", "\0".repeat(300)])(
  "a bad preference and a blank game.json do not prevent saving: case %#",
  async (blank) => {
    const preferences = '{"format":"guerra-preferences","version":1,"nameA":"Ana","speed":9}';
    const { env } = stateWith({ "game.json": blank, "preferences.json": preferences });
    const terminal = await open("--seed 36", /Your name +Ana[\s\S]+speed cannot be 9/, { env });
    await terminal.press(`${KEY.enter} l`, "Batalha 1 de");
    await quit(terminal);
    expect((await open("", "Continuar: Ana", { env })).screen).not.toContain("ignorada");
  },
);

test("a failed save shows a warning until one succeeds, and a failure on quitting is reported", async () => {
  const { env, folder } = stateWith({});
  const block = () => {
    renameSync(folder, `${folder}-away`);
    writeFileSync(folder, "");
  };
  const terminal = await open("--seed 36", "GUERRA", { env });
  await terminal.press(`${KEY.enter} `, "Battle 1 of");
  await expect
    .poll(() => readdirSync(folder))
    .toContainEqual(expect.stringMatching(/^game-\d+\.json$/));
  block();
  await terminal.press(" ", /Battle 2 of[\s\S]+Not saving/);
  rmSync(folder);
  renameSync(`${folder}-away`, folder);
  await terminal.press(" ", /^(?![\s\S]*Not saving)[\s\S]+Battle 3 of/);
  expect(await quit(terminal)).toContain("Saved.");

  const again = await open(readResumeCommand(terminal), "Battle 3 of", { env });
  block();
  expect(await quit(again)).toMatch(/^The game was not saved: .+E[A-Z]+/);
});

test("the printed Replay command does not score again, and the start screen resets the score", async () => {
  const { env } = stateWith({});
  const first = await open("--seed 36", "GUERRA", { env });
  const [, replay] = /Replay: guerra (.+)/.exec(await first.press(`${KEY.enter}e`, "Score 0–1"));
  const second = await open(replay, /Score 0–1/, { env });
  await second.press(`${KEY.enter}e`, /Score 0–1\s+A replay doesn't count/);
  await second.press(`c${KEY.up}${KEY.enter}`, "Reset this score?");
  await second.press(KEY.enter, /▸ Score 0–1[\s\S]+Enter reset/);
  await second.press(`${KEY.enter}y`, /^(?![\s\S]*Score)[\s\S]+Enter deal/);
  await second.press(KEY.enter, "Score 0–0");
});

test("each saved game can be deleted, after a question", async () => {
  const { env } = stateWith({});
  const terminal = await open("", "GUERRA", { env });
  terminal.type(`${KEY.enter} c${KEY.up}${KEY.down}r c`);
  await terminal.press(
    KEY.up + KEY.enter,
    /Guerra, quick +\w+ \d+, \d\d:\d\d\n ▸ .+ of 50 · Guerra/,
  );
  await terminal.press("d", /Delete this game\?\s+You .+ of 50/);
  await terminal.press("y", / 1\/1\n/);
  expect((await open("", "Guerra, quick", { env })).screen).not.toContain("More games");
});

test.each([
  ["an unfinished game", SAVE, /saved game: 1–0[\s\S]+Battle 2 of/],
  ["a game at its deal", SAVE.replace('"step": 3', '"step": 0'), /Deal 15[\s\S]+The deal/],
  ["a finished series", readFileSync(join(dirname(FIXTURE), "save-custom-stopped.json")), /2–3/],
])(
  "--save with piped output copies %s first and says how to open it, or leaves the file unchanged",
  async (_, old, expected) => {
    const file = fileWith(old);
    const command = ["--seed", "36", "--save", file, "--json"];
    expectUsageError(guerra(command, { XDG_STATE_HOME: fileWith("") }), "will not overwrite");
    expect(readFileSync(file, "utf8")).toBe(String(old));

    const { env } = stateWith({});
    const { status, stderr } = guerra(command, env);
    expect([status, readSave(readFileSync(file)).replay.setup.seed]).toEqual([0, 36]);
    await open(/To open it: guerra (.+)/.exec(stderr)[1], expected, { env });
    expect(guerra(command, env).stderr).toBe("");
  },
);

test("games in a --save file stay out of the record, and a replaced one is named on quitting", async () => {
  const { env, folder } = stateWith({});
  const file = join(scratchFolder(), "demo.json");
  const demo = await open(["--save", file, ...words("--auto --seed 36")], "Battle", { env });
  await demo.press("e", "Score in this saved game: 0–1");
  await quit(demo);
  const next = await open(["--save", file], "GUERRA", { env });
  expect(next.screen).not.toContain("Score");
  await next.press(`${KEY.enter}e`, "The game that was in");
  const [, command] = /guerra\s+(resume\s+--game\s+\d+)/.exec(await quit(next).then(unwrap));
  await open(command, /Deal 36 · Score in this saved game: 0–1/, { env });
  expect(readdirSync(folder)).not.toContain("records.json");
});

test("resume FILE keeps the file's score, and leaves the record alone", async () => {
  const { env, folder } = stateWith({});
  cpSync(join(dirname(FIXTURE), "../releases/b2bc612/state-folder"), folder, { recursive: true });
  const file = fileWith(SAVE);
  const terminal = await open(["resume", file], "Score in this saved game: 1–0", { env });
  await terminal.press(" ", "Battle 3");
  await quit(terminal);
  expect(readSave(readFileSync(file)).score).toEqual({ A: 1, B: 0, draws: 0 });
  await open("", "Score 2–1", { env });
});

test("--plain games count in the record, and resume prefers an unfinished game", async () => {
  const { env } = stateWith({});
  const first = await open("--seed 15 --lang pt-BR", "GUERRA", { env });
  await first.press(`${KEY.enter} `, "Batalha 1 de");
  await quit(first);
  const plain = await open("--seed 36 --plain", "[Enter play", { env });
  await plain.press(`e${KEY.enter}`, "Score 0–1");
  await open("resume", /Deal 15 · Score 0–1/, { env });
  await open(/continuar: guerra (.+)/.exec(first.screen)[1], "Partida nº 15", { env });
});

test("damaged records can be reset from the start screen, which says where the copy is", async () => {
  const damaged = '{"format":"guerra-records","version":1,"pa';
  const { env, folder } = stateWith({ "records.json": damaged });
  const terminal = await open("", "cut short", { env });
  await terminal.press(`${KEY.up}${KEY.enter}y`, "were copied");
  const [copy] = /records-damaged-\d+\.json/.exec(unwrap(await quit(terminal)));
  expect(readFileSync(join(folder, copy), "utf8")).toBe(damaged);
  expect((await open("", "GUERRA", { env })).screen).not.toContain("cannot be read");
});

test.skipIf(IS_WINDOWS)("a save keeps its mode, and the state folder is private", () => {
  const [file, XDG_STATE_HOME] = [fileWith(SAVE), scratchFolder()];
  chmodSync(file, 0o664);
  guerra(["--seed", "36", "--save", file], { XDG_STATE_HOME });
  const modes = [file, join(XDG_STATE_HOME, "guerra")].map((path) => statSync(path).mode & 0o777);
  expect([readSave(readFileSync(file)).replay.setup.seed, modes]).toEqual([36, [0o664, 0o700]]);
});

test("resume FILE goes on writing to that file", async () => {
  const file = fileWith(SAVE);
  const terminal = await open(["resume", file], /saved game: 1–0[\s\S]+Ana/);
  terminal.type("  q");
  await terminal.exited;
  expect(readSave(readFileSync(file)).replay.step).toBe(5);
  expect(eventsOf(["resume", file])).toEqual(
    eventsOf(words("--seed 15 --battles 50 --name-a Ana")),
  );
  expect(readSave(readFileSync(file)).replay.step).toBe(5);
});

test("resuming a stopped game prints its stopped result", () => {
  expect(
    eventsOf(["resume", join(dirname(FIXTURE), "save-custom-stopped.json")]).at(-1),
  ).toMatchObject({ reason: "stopped", winner: "A" });
});

test.skipIf(IS_WINDOWS)("two games at once never corrupt a save", async () => {
  const file = join(scratchFolder(), "save.json");
  const games = await Promise.all(
    ["73420", "1"].map((seed) =>
      open(["--save", file, "--seed", seed, ...words("--auto --speed 4")], "Battle 3"),
    ),
  );
  let isOver = false;
  const ended = games[0].waitFor(/Battle [3-9]\d/).finally(() => {
    isOver = true;
  });
  while (!isOver) {
    expect([73420, 1]).toContain(readSave(readFileSync(file)).replay.setup.seed);
    await new Promise((resolve) => setTimeout(resolve, 3));
  }
  await ended;
});

test.skipIf(IS_WINDOWS)(
  "an unwritable --save path gives one warning, and the game continues",
  async () => {
    const terminal = await open(
      ["--plain", "--save", join(fileWith(""), "save.json")],
      "[Enter play",
      { rows: 60 },
    );
    await terminal.press(`${KEY.enter.repeat(3)}e${KEY.enter}`, "play again");
    expect(terminal.output.split("Not saving")).toHaveLength(2);
  },
);

test("an unreadable saved game is left unchanged, and the new game is saved in another file", async () => {
  const env = { XDG_STATE_HOME: scratchFolder() };
  const file = join(env.XDG_STATE_HOME, "guerra", "game.json");
  guerra(["--save", file, "--battles", "1"]);
  writeFileSync(file, SAVE.slice(0, 50));
  const terminal = await open("--seed 36", "cut short", { env });
  await terminal.press(`${KEY.enter} `, "Battle 1 of");
  terminal.type("q");
  await terminal.exited;
  expect(readFileSync(file, "utf8")).toBe(SAVE.slice(0, 50));
  await open(readResumeCommand(terminal), "Battle 1 of", { env });
});

test.each([
  ["my homework", "not a Guerra save"],
  [SAVE.slice(0, 99), "cut short"],
  [SAVE.replace('"version": 1', '"version": 4'), "newer Guerra"],
  [SAVE.replace('"step": 3', '"step": 999'), "past the end"],
  [SAVE.padEnd(70_000), "64 KiB"],
])("a bad save is rejected with the reason, and left unchanged: case %#", (contents, cause) => {
  const file = fileWith(contents);
  expectUsageError(guerra(["resume", file]), cause);
  expectUsageError(guerra(["--save", file]), "will not overwrite");
  expect([readFileSync(file, "utf8"), readdirSync(dirname(file))]).toEqual([contents, ["file"]]);
});
