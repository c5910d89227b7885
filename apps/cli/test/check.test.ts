import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { checkGame } from "@guerra/core/analysis";
import { cleanEnvironment, eventsOf, guerra } from "@guerra/tools/command";
import { GUERRA, scratchFolder } from "@guerra/tools/paths";
import { expect, test } from "vitest";
import CASES from "../../../packages/core/test/fixtures/checker-cases.json";
import { playWar, print } from "../../../packages/core/test/warPrograms.js";
import { expectUsageError, fileWith, IS_WINDOWS, open, openShell, words } from "./support.js";

function piped(input, line = "", env = {}) {
  return spawnSync(process.execPath, [GUERRA, "check", "-", ...words(line)], {
    input,
    env: cleanEnvironment(env),
    encoding: "utf8",
  });
}

const caseAbout = (topic) => CASES.find(({ why }) => why.includes(topic));

const flat = (text) => text.replace(/\s+/g, " ");

test.each([
  ["--seed 36", "--lang en", {}],
  ["--seed 21", "--lang pt-BR", {}],
  ["--seed 673 --name-a Ana --name-b Bia", "--rules batalha --lang pt-BR", { LC_ALL: "C" }],
  ["--seed 8486", "--rules classic", {}],
  ["--seed 15", "--face-down 1 --lang pt-BR", {}],
  ["--seed 73420", "--battles 2000", {}],
  ["--seed 3", "--deck 20 --winnings shuffled-prisoners", {}],
])("check accepts the game's own --plain output: %s %s", (deal, flags, env) => {
  const { stdout } = guerra(words(`--plain ${deal} ${flags}`), env);
  const { status, stdout: report } = piped(stdout, flags, env);
  expect([status, report.slice(0, 4)]).toEqual([0, "POSS"]);
});

test("the report on an illegal game gives the play, its line, the expected cards and the mistake", () => {
  const file = fileWith(Buffer.from(`\uFEFF${print(playWar(1, { ace: "high" }))}`, "utf16le"));
  const [english, portuguese] = ["en", "pt-BR"].map((lang) =>
    guerra(["check", file, "--rules", "batalha", "--lang", lang]),
  );
  expect([english.status, portuguese.status]).toEqual([1, 1]);
  for (const part of [
    "ILLEGAL. Play 33 cannot happen, at line 164",
    "164 │ Bia jogou 7 de Copas",
    "B could have played one of: A♥ 10♥",
    "the ace beats the king",
    "may have run much earlier",
    "A has 4♣ and B has J♠",
  ])
    expect(flat(english.stdout)).toContain(part);
  expect(flat(portuguese.stdout)).toMatch(/A jogada 33 não pode acontecer.*o ás ganha do rei/);
});

test("under the guerra rules the report infers the ace's rank, unless --ace sets it", () => {
  const text = print(playWar(1, { ace: "low", won: "unturned" }));
  expect(flat(piped(text).stdout)).toMatch(
    /^POSSIBLE.*last prisoner taken always comes back first.*with the ace low/,
  );
  expect(piped(text, "--ace high").status).toBe(1);
});

test("the report on a game with no tie says that ties were not tested", () => {
  const reports = [0, 1, 2, 3, 4, 5].map((seed) => {
    const plays = playWar(seed, { most: 28 });
    const { stdout } = piped(print(plays), "--rules batalha");
    const hasTie = plays.some(({ pair }) => pair[0].rank === pair[1].rank);
    expect(stdout).toMatch(/^POSSIBLE/);
    expect(stdout.includes("ties were not tested")).toBe(!hasTie);
    return hasTie;
  });
  expect(new Set(reports).size).toBe(2);
});

test("the help says how face-down cards and --match are read", () => {
  const help = flat(guerra(words("check --help")).stdout);
  expect(help).toContain("face-down cards must not be printed");
  expect(help).toContain("JavaScript regular expression");
});

test.each([
  [
    "three cards face down",
    0,
    /^POSSIBLE.*did not reach its end: A should still hold 40 cards, and B 12/,
  ],
  ["won cards go on top", 1, /^ILLEGAL.*won cards are put on top/],
  ["always first", 2, /No verdict.*first play was read as Q♠ against 9♣.*second was read as 9♦/],
  [
    "deciding cards",
    1,
    /^Check this tie first: 1 │ Round 1.+decide it.+ 3 │ Round 2.+holds only if/,
  ],
  [
    "after one pass",
    1,
    /^TOO SHORT.*hold 34 cards, and B 18.*may never put won cards back into play/,
  ],
])("the report on the fixture case: %s", (topic, expectedStatus, report) => {
  const { text, flags } = caseAbout(topic);
  const { status, stdout, stderr } = piped(text, flags);
  expect([status, flat(stdout + stderr)]).toEqual([expectedStatus, expect.stringMatching(report)]);
});

test.skipIf(IS_WINDOWS)(
  "if --face-down would make the game possible, the report first suggests a command that works",
  async () => {
    const { text } = caseAbout("the same under Guerra");
    expect(piped(text).stdout).toContain("\n  guerra check - --face-down 3\n");
    const { status, stdout } = guerra([
      "check",
      fileWith(text, "my game.txt"),
      "--match",
      "Round \\d",
    ]);
    expect(status).toBe(1);
    expect(flat(stdout)).toMatch(
      /^This game is possible if each side lays 3 cards face down.*ILLEGAL/,
    );
    const { terminal } = await openShell();
    await terminal.press(`${/guerra check .+--match.+/.exec(stdout)[0]}\r`, "POSSIBLE");
  },
);

test("the report says whether the game ended or was too short", () => {
  const report = (most) => flat(piped(print(playWar(1, { most })), "--rules batalha").stdout);
  expect(report(10_000)).toContain("The game reached its end");
  expect(report(20)).toContain("Let the game go on for longer");
});

test.each([
  [{}, 0],
  [{ most: 20 }, 1],
  [{ ties: "lost" }, 1],
])("--json prints core's result for %j", (program, status) => {
  const text = print(playWar(2, program));
  const result = piped(text, "--rules batalha --json");
  expect([result.status, JSON.parse(result.stdout)]).toEqual([
    status,
    checkGame(text, { rules: "batalha" }),
  ]);
});

test("a suggested --match that begins with a dash works", () => {
  const cards = eventsOf(words("--seed 36")).flatMap(({ card }) => card ?? []);
  const game = cards
    .map((card, at) => (at % 2 ? `${card}\nAS is the best card\n` : `${card}-`))
    .join("");
  const [offered] = /--match=.+/.exec(piped(game, "").stderr);
  expect(piped(game, offered).stdout).toMatch(/^POSSIBLE/);
});

test.skipIf(IS_WINDOWS)(
  "unclear output gets no verdict, and the suggested --match works in a shell",
  async () => {
    const layout = ({ a, b }) => [
      `João (1) → ${a}`,
      `D'Ávila (2) → ${b}`,
      "\x07Trunfos: 2 de Paus, 3 de Paus",
    ];
    const file = fileWith(print(playWar(1), layout));
    const { status, stdout, stderr } = guerra(["check", file, "--json"]);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/No verdict[\s\S]*lines with 2 cards[\s\S]*│ Trunfos/);
    expect(stderr).not.toContain("\x07");
    const { terminal } = await openShell();
    await terminal.press(`guerra check "${file}" ${/--match .+/.exec(stderr)[0]}\r`, "POSSIBLE");
  },
);

test.each([
  ["--match (", "--match cannot be"],
  ["--deck 21", "--deck"],
  ["--seed 3", "no --seed here"],
])("%s is rejected", (flags, cause) => {
  expectUsageError(piped("", flags), cause);
});

test("empty input is rejected", () => {
  expectUsageError(piped("", ""), "standard input: Nothing was printed");
});

test("if no common mistake fits, the report says what to check", () => {
  const plays = playWar(5);
  plays[9].pair[0] = plays[2].pair[1];
  expect(flat(piped(print(plays), "--rules batalha").stdout)).toContain("deck has each card once");
});

test("a program that hides how a tie is decided is sent to that tie first", () => {
  const plays = playWar(5);
  const tie = plays.findIndex(({ pair: [a, b] }) => a.rank === b.rank);
  const shown = plays.toSpliced(tie + 1, 1);
  const report = flat(piped(print(shown), "--rules batalha").stdout);
  const firstLine = (play) => {
    const lines = print(shown.slice(0, play + 1)).split("\n");
    const index = lines.findLastIndex((line) => line.startsWith("Ana jogou"));
    return `${index + 1} │ ${lines[index]}`;
  };
  expect(report).toMatch(/^Check this tie first: .+ taken to decide it.+ holds only if .+ ILLEGAL/);
  expect(report).toContain(`first: ${firstLine(tie)}`);
  expect(report).toContain(`cards: ${firstLine(tie + 1)}`);
});

test("a missing file or a folder is rejected with an error that says why", () => {
  const folder = scratchFolder();
  expectUsageError(guerra(["check", join(folder, "jogo.txt")]), "jogo.txt: there is no such file");
  expectUsageError(guerra(["check", dirname(fileWith(""))]), "it is a folder");
});

test.skipIf(IS_WINDOWS)("an endless device is rejected with an error that names it", () => {
  expectUsageError(guerra(["check", "/dev/zero"]), "/dev/zero: The output is over 16 MiB");
});

test("a --match pattern with catastrophic backtracking does not hang", () => {
  expect(piped(`${"a".repeat(200)}!`, "--match ^(a+)+$").stderr).toContain("No card was found");
});

test("with no input, check explains how to give it some", async () => {
  await open("check", "guerra check FILE");
});

test.skipIf(IS_WINDOWS)("endless output from a pipe is rejected", async () => {
  const { terminal } = await openShell();
  await terminal.press("yes 7C 8D | guerra check -\r", "standard input: The output is over 16 MiB");
});

test("check times out on a pipe that stays open and silent", { timeout: 30_000 }, async () => {
  const child = spawn(process.execPath, [GUERRA, "check", "-"], { env: cleanEnvironment() });
  child.stdin.write("7C 8D\n");
  const [[message], [status]] = await Promise.all([
    once(child.stderr, "data"),
    once(child, "exit"),
  ]);
  expect([status, `${message}`]).toEqual([2, expect.stringContaining("has not ended after 10 s")]);
});
