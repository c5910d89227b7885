import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { play } from "@guerra/core";
import { cleanEnvironment, eventsOf, guerra } from "@guerra/tools/command";
import { GUERRA, scratchFolder } from "@guerra/tools/paths";
import { expect, test } from "vitest";
import { expectUsageError, fileWith, open, words } from "./support.js";

test("--json prints core's events and nothing else", () => {
  const events = eventsOf(words("--seed 36"));
  expect(events).toEqual([...play({ seed: 36, names: { A: "Player", B: "Computer" } })]);
  expect(events.at(-1)).toMatchObject({ winner: "B", battles: 41 });
});

test("every rule flag reaches the game", () => {
  const flags =
    "play --rules classic --ace low --winnings prisoners --face-down 2 --pickup shuffled --short-tie draw --battles 7 --name-a Ana --lang pt-BR";
  expect(eventsOf(words(flags))[0]).toMatchObject({
    rules: {
      ace: "low",
      winnings: "prisoners",
      faceDown: 2,
      pickup: "shuffled",
      shortTie: "draw",
      maxBattles: 7,
    },
    names: { A: "Ana", B: "Computador" },
  });
});

test("through a pipe, the whole game is printed as plain text and is not saved", () => {
  const XDG_STATE_HOME = scratchFolder();
  const { stdout } = guerra(words("--seed 36"), { XDG_STATE_HOME });
  expect(stdout).toContain("From low to high: 2 3");
  expect(stdout).toContain(
    "Battle 41: 5♣ loses to J♥: Computer takes 2 cards. (You 0, Computer 52)",
  );
  expect(stdout).not.toContain("\x1B");
  expect(readdirSync(XDG_STATE_HOME)).toEqual([]);
});

test("the command exits quietly when its reader closes the pipe", async () => {
  const child = spawn(
    process.execPath,
    [GUERRA, ...words("--seed 367 --pickup a-first --face-down 1 --json")],
    { env: cleanEnvironment() },
  );
  const complaints = child.stderr.toArray();
  child.stdout.once("data", () => child.stdout.destroy());
  expect([await once(child, "close"), await complaints]).toEqual([[0, null], []]);
});

test("rules, --help and --version print their texts", () => {
  expect(guerra(words("rules --rules batalha")).stdout).toContain("A 2 3 4");
  expect(guerra(["rules"], { LC_ALL: "pt_BR.UTF-8" }).stdout).toContain("Da menor para a maior");
  expect(guerra(["--help"]).stdout).toMatch(/--face-down[\s\S]+Examples:/);
  expect(guerra(words("--lang pt-BR --help")).stdout).toContain("Exemplos:");
  expect(guerra(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test.each(["", "play", "resume", "rules", "simulate", "check"])(
  "the help of guerra %s is fully translated into Portuguese",
  (command) => {
    const { stdout } = guerra(words(`${command} --help --lang pt-BR`));
    expect(stdout).toMatch(/^Uso: guerra .*\[opções\]/);
    expect(stdout).not.toMatch(
      /\b(options?|command|value|file|language|default|the|or)\b|<name>|<first>/i,
    );
  },
);

test("a report names changed rules in the player's language", () => {
  const { stdout } = guerra(
    words("simulate --games 9 --lang pt-BR --face-down 2 --pickup shuffled"),
  );
  expect(stdout).toContain("Cartas viradas para baixo na guerra: 2");
  expect(stdout.replace(/guerra --.+/g, "")).not.toMatch(/faceDown|pickup|shuffled/);
});

test("without UTF-8 an error is ASCII, except for what the user typed", () => {
  const run = guerra(words("--lang pt-BR --deal joão.txt"), { LC_ALL: "C" });
  expectUsageError(run, "Nao foi possivel ler joão.txt: o arquivo nao existe.");
});

test("without UTF-8 only the names are not ASCII", () => {
  const { stdout } = guerra(words("--seed 36 --lang pt-BR --name-a João"), { LC_ALL: "C" });
  expect(stdout).toContain("5C perde para JH");
  expect(stdout.split("João").length).toBeGreaterThan(40);
  expect(stdout.replaceAll("João", "")).toMatch(/^[ -~\n]+$/);
});

test("without UTF-8, Você and the score are ASCII too", () => {
  const { stdout } = guerra(words("--seed 36 --lang pt-BR"), { LC_ALL: "C" });
  expect(stdout).toMatch(/Voce ficou sem cartas[\s\S]+Placar: 0 x 1\n$/);
  expect(stdout).toMatch(/^[ -~\n]+$/);
});

test("a deal file's hands are printed, and a bad deal file is rejected", () => {
  const deal = fileWith(Buffer.from("\uFEFFAna;7P;RE\r\nBia;7E;2O", "utf16le"));
  expect(guerra(["--deal", deal]).stdout).toContain("A: 7♣ K♠\nB: 7♠ 2♦");
  expectUsageError(guerra(["--deal", fileWith("A: 7C\nB: 1X")]), 'Line 2: "1X" is not a card');
  expectUsageError(guerra(["--deal", fileWith("7C ".repeat(30_000))]), "64 KiB");
});

test.each([
  ["--seed 12abc", '--seed cannot be "12abc". Use a whole number'],
  ["--seed 12abc --lang pt-BR", "--seed não pode ser"],
  ["--seed", "--seed needs a value"],
  ["--sead 1", "Did you mean --seed?"],
  ["--face-down 4", "--face-down"],
  ["--deck 20 --ranks low", '--ranks cannot be "low". Use one of: highest, lowest'],
  ["--deck 21", "--deck cannot be 21. Use one of: 8, 12"],
  ["--deck 20 --deal endless", "--deck and --deal cannot go together"],
  ["--battles 0", "or all"],
  ["--rules war", "guerra, batalha, classic"],
  ["--speed 9", "--speed"],
  ["--lang fr", "en, pt-BR"],
  ["--name-a Ana --name-b Ana", "same name"],
  [`--name-b ${"x".repeat(25)}`, "--name-b must have 1 to 24"],
  ["--plain --json", "cannot go together"],
  ["plya", 'no command "plya". Use one of: play'],
  ["--name-a Ana Maria", "has extra words"],
  ["--seed 3 resume", "no --seed here"],
  ["resume", "no game to resume"],
  ["--deal nowhere.txt", "no such file"],
  ["--deal .", "folder"],
  ["simulate --games 0", "--games"],
  ["simulate --seed 4294967295 --games 2", "from 1 to 1."],
  ["simulate --seed 4294967295", "--seed 4294967295 is too high to play"],
  ["help foo", 'no command "foo". Use one of: play, resume, invite, join, rules, simulate, check.'],
  ["--name-a --plain", "--name-a needs a value"],
  ["resume --game -h", "--game needs a value"],
  ["simulate --workers 1.5", "--workers"],
  ["simulate --json --csv", "cannot go together"],
])("guerra %s is rejected with a one-line error", (line, cause) => {
  expectUsageError(guerra(words(line)), cause);
});

test.each([
  [
    "simulate --seed 4294967295",
    "en_US.UTF-8",
    "guerra: --seed 4294967295 is too high to play the default 100000 games. Lower it, or add --games 1.",
  ],
  [
    "help foo",
    "en_US.UTF-8",
    'guerra: There is no command "foo". Use one of: play, resume, invite, join, rules, simulate, check.',
  ],
  [
    "help foo --lang pt-BR",
    "C",
    'guerra: O comando "foo" nao existe. Use um destes: play, resume, invite, join, rules, simulate, check.',
  ],
])(
  "on a terminal, guerra %s under %s prints only a one-line error",
  async (line, LC_ALL, message) => {
    const terminal = await open(line, "guerra:", { columns: 200, env: { LC_ALL } });
    expect(await terminal.exited).toBe(2);
    expect(terminal.screen.trim()).toBe(message);
  },
);
