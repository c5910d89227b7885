import { existsSync, lstatSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readSave } from "@guerra/core";
import { GUERRA } from "@guerra/tools/paths";
import { KEY } from "@guerra/tools/terminal";
import { describe, expect, test } from "vitest";
import { fileWith, IS_WINDOWS, open, openShell, SAVE } from "./support.js";

const onPosix = describe.skipIf(IS_WINDOWS);
const AT_PROMPT = /READY>\s*$/;

/** Starts a game in a shell, and plays one battle. */
async function playing(command = "guerra --seed 36") {
  const shell = await openShell();
  await shell.terminal.press(`${command}\r`, "Enter deal");
  await shell.terminal.press(`${KEY.enter} `, "Battle 1 of");
  return shell;
}

onPosix("the terminal is restored", () => {
  const crash = 'process.on("SIGUSR2", () => { throw new Error("boom"); });';
  test.each([
    ["q", (terminal) => terminal.type("q"), 0, "guerra resume"],
    ["Ctrl-C", (terminal) => terminal.type(KEY.ctrlC), 130, "guerra resume"],
    ["SIGTERM", (terminal) => terminal.kill("SIGTERM"), 143, "guerra resume"],
    ["a crash", (terminal) => terminal.kill("SIGUSR2"), 1, "Something went wrong: boom"],
  ])("after %s", async (_, end, status, farewell) => {
    const node = ["--import", pathToFileURL(fileWith(crash, "crash.mjs")).href, GUERRA];
    const terminal = await open("--auto --speed 1", "GUERRA", { node });
    end(terminal);
    expect(await terminal.exited).toBe(status);
    expect(terminal.emulator.buffer.active.type).toBe("normal");
    expect(terminal.output.lastIndexOf("[?25h")).toBeGreaterThan(
      terminal.output.lastIndexOf("[?25l"),
    );
    expect(terminal.screen).toContain(farewell);
    expect(terminal.screen).not.toMatch(/GUERRA|\bat /);
  });

  test("the shell's scrollback survives resizing the window", async () => {
    const { terminal } = await playing("seq -f 'line %g' 200; guerra --seed 36");
    for (const [rows, expected] of [
      [40, /^(.*\n){39} Space play/],
      [24, /^(.*\n){23} Space play/],
      [10, "too small"],
      [30, /^(.*\n){29} Space play/],
    ]) {
      terminal.resize(80, rows);
      await terminal.waitFor(expected);
    }
    await terminal.press("q", AT_PROMPT);
    expect(terminal.scrollback.filter((line) => /^line \d+$/.test(line))).toHaveLength(200);
  });

  test.each([
    ["the table", "--auto --speed 4", "Battle 2"],
    ["the start screen", "", "Enter deal"],
    ["--plain", "--plain --auto --speed 4", "Battle 2"],
  ])("closing the window on %s exits quietly with status 129", async (_, flags, expected) => {
    const log = fileWith("");
    // The shell survives the hang-up, so that it can log the game's exit status.
    const command = `trap : HUP; "${process.execPath}" "${GUERRA}" ${flags} 2>>"${log}"; echo $? >>"${log}"`;
    const terminal = await open(["-c", command], expected, { program: "sh" });
    terminal.hangUp();
    await expect.poll(() => readFileSync(log, "utf8"), { timeout: 30_000 }).toBe("129\n");
  });
});

onPosix("job control", () => {
  test("after Ctrl-Z, fg redraws at the window's new size", async () => {
    const { terminal } = await playing();
    terminal.resize(120, 40);
    await terminal.waitFor("╭───────────╮");
    await terminal.press(KEY.ctrlZ, /Stopped[\s\S]+READY>/);
    expect(terminal.emulator.buffer.active.type).toBe("normal");
    terminal.resize(80, 24);
    await terminal.press("fg\r", /^ GUERRA.+Score 0–0\n(.*\n){22} Space play/);
    await terminal.press(" ", "Battle 2 of");
  });

  test.each(["", "bg; sleep 1; "])(
    "after Ctrl-Z, %skill ends it, and the game is saved",
    async (first) => {
      const { terminal } = await playing();
      await terminal.press(KEY.ctrlZ, /Stopped[\s\S]+READY>/);
      await terminal.press(
        `${first}pid=$(jobs -p); kill %1; while kill -0 $pid 2>/dev/null; do sleep 0.1; done; echo $((6 * 9))\r`,
        "54\n",
      );
      await terminal.press("guerra resume\r", "Battle 1 of");
    },
  );

  test.each([
    ["SIGTSTP", "normal"],
    ["SIGSTOP", "alternate"],
  ])("after %s from another process, fg resumes the game", async (signal, screenMeanwhile) => {
    const { terminal, folder } = await playing("sh -c 'echo $$ >pid; exec guerra --seed 36'");
    process.kill(Number(readFileSync(join(folder, "pid"), "utf8")), signal);
    await terminal.waitFor(/Stopped[\s\S]+READY>/);
    expect(terminal.emulator.buffer.active.type).toBe(screenMeanwhile);
    await terminal.press("fg\r", /^ GUERRA[^>]+Battle 1 of[\s\S]+q quit\s*$/);
    await terminal.press(" ", "Battle 2 of");
  });
});

onPosix("files", () => {
  const stepIn = (file) => readSave(readFileSync(file)).replay.step;

  test.each([
    ["a FIFO", "mkfifo pipe; cat save.json >pipe & guerra resume pipe"],
    ["a process substitution", "guerra resume <(cat save.json)"],
    ["a read-only save", "chmod a-w save.json; guerra resume save.json"],
  ])("resume plays %s, and saves the game in the state folder", async (_, command) => {
    const { terminal, folder } = await openShell();
    writeFileSync(join(folder, "save.json"), SAVE);
    await terminal.press(`${command}\r`, "Battle 2 of");
    await terminal.press(" ", "Battle 3 of");
    const [, hint] = /To continue: (guerra resume --game \d+)/.exec(
      await terminal.press("q", AT_PROMPT),
    );
    expect(readFileSync(join(folder, "save.json"), "utf8")).toBe(SAVE);
    await terminal.press(`${hint}\r`, "Battle 3 of");
  });

  test("--save rejects a read-only save", async () => {
    const terminal = await open(["--save", fileWith(SAVE, "save.json", 0o444)], "read-only", {
      columns: 200,
    });
    expect(await terminal.exited).toBe(2);
  });

  test("--save writes to the target of a dangling symlink, and keeps the symlink", async () => {
    const { terminal, folder } = await openShell();
    symlinkSync("games/real.json", join(folder, "link.json"));
    await terminal.press("guerra --seed 36 --save link.json\r", "Enter deal");
    await terminal.press(`${KEY.enter}  q`, "Saved.");
    expect(lstatSync(join(folder, "link.json")).isSymbolicLink()).toBe(true);
    expect(stepIn(join(folder, "games/real.json"))).toBe(2);
  });

  test("--save saves even if the pipe closes early, and does not take a flag as its file name", async () => {
    const { terminal, folder } = await openShell();
    await terminal.press(
      "guerra --seed 73420 --save g.json | head -1; guerra --save --json; echo status $?\r",
      "GUERRA · Deal 73420\nguerra: --save needs a value. See --help.\nstatus 2",
    );
    expect(stepIn(join(folder, "g.json"))).toBeGreaterThan(3234);
    expect(existsSync(join(folder, "--json"))).toBe(false);
  });

  test.each([["'jogo!1.json'"], [`"it's \\$1 \\\\.json"`], ["-1.json"]])(
    "the shell accepts the hint for --save %s",
    async (file) => {
      const { terminal } = await playing(`guerra --seed 36 --save ${file}`);
      const [, hint] = /To continue: (.+)/.exec(await terminal.press("q", AT_PROMPT));
      await terminal.press(`${hint}\r`, "Battle 1 of");
    },
  );
});
