import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { simulate } from "@guerra/core/analysis";
import { cleanEnvironment, eventsOf, guerra } from "@guerra/tools/command";
import { KEY } from "@guerra/tools/terminal";
import { expect, test } from "vitest";
import { copyWithBrokenWorker, IS_WINDOWS, openShell, words } from "./support.js";

test.each([1, 3])(
  "%i workers print exactly core's result, with no progress bar outside a terminal",
  (workers) => {
    const { stdout, stderr } = guerra(
      words(`simulate --rules classic --seed 7 --games 3000 --workers ${workers} --json`),
    );
    expect([stdout, stderr]).toEqual([
      `${JSON.stringify(simulate({ rules: "classic", firstSeed: 7, games: 3000 }))}\n`,
      "",
    ]);
  },
);

test("the report's command replays the record deal", () => {
  const { stdout } = guerra(
    words("simulate --games 500 --rules batalha --short-tie draw --deck 32"),
  );
  const [, battles, command] = /Shortest: +(\d+) battles +guerra (.+)/.exec(stdout);
  expect(eventsOf(words(command)).at(-1).battles).toBe(Number(battles));
});

test("--csv prints the histogram, and a fixed deal warns that every game is the same", () => {
  const { stdout, stderr } = guerra(words("simulate --deal double-tie --games 9 --csv"));
  expect(stdout).toBe("battles,games\n1,9\n");
  expect(stderr).toContain("every game is the same");
  expect(guerra(words("simulate --deal endless")).stdout).toContain("Every game was endless");
});

test("--csv ends with the endless games, so that its rows add up", () => {
  const { stdout } = guerra(words("simulate --rules batalha --pickup a-first --games 200 --csv"));
  const rows = stdout.trim().split("\n").slice(1);
  expect(rows.at(-1)).toBe("inf,167");
  expect(rows.reduce((sum, row) => sum + Number(row.split(",")[1]), 0)).toBe(200);
});

test("--separator accepts comma or semicolon, by name or as a character, and rejects others", () => {
  const run = (flags) => guerra(words(`simulate --deal double-tie --games 1.000 ${flags}`));
  for (const flags of ["--csv --separator semicolon", "--separator ;"])
    expect(run(flags).stdout).toBe("battles;games\n1;1000\n");
  expect(run("--csv --separator tab")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("comma or semicolon"),
  });
});

test("the report says that its lengths cover only the games that ended", () => {
  const { endless } = simulate({ rules: { pickup: "a-first" }, games: 100 });
  expect(guerra(words("simulate --pickup a-first --games 100")).stdout).toContain(
    `of the ${100 - endless} games that ended (${100 - endless}.00%)`,
  );
});

test.skipIf(IS_WINDOWS)("Ctrl-C reports the consecutive deals that have finished", async () => {
  // A shell keeps the terminal open, so that the end of a long report is not lost when it exits.
  const { terminal } = await openShell();
  await terminal.press('guerra simulate --games 4000000000 --json; echo "status $?."\r', "s left");
  await terminal.press(KEY.ctrlC, "status 130.");
  const result = JSON.parse(/\{.*\}/.exec(terminal.output)[0]);
  expect(result).toEqual(simulate({ games: result.games }));
  expect(terminal.output).toContain("Stopped early");
});

test("a worker that dies fails the run", () => {
  const copy = copyWithBrokenWorker();
  const run = spawnSync(process.execPath, [join(copy, "guerra.js"), "simulate"], {
    env: cleanEnvironment(),
    encoding: "utf8",
  });
  expect(run).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^guerra: .*stopped partway.*\n$/),
  });
});
