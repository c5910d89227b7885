import { cpSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { GUERRA } from "@guerra/tools/paths";
import { KEY } from "@guerra/tools/terminal";
import { describe, expect, test } from "vitest";
import { apart, copyWithBrokenWorker, open } from "./support.js";

const TWO_PEOPLE = "--seed 36 --name-a Ana --name-b Bia";

/** `l` is always enabled, so once the language changes, every earlier key has been handled. */
const afterKeys = (terminal, keys) => terminal.press(`${keys}l`, /Regras/);

test("Enter and Space play again only after a pause on the result screen", async () => {
  const terminal = await open("--seed 36 --battles 2");
  await terminal.press(KEY.enter.repeat(5), "After 2 battles");
  for (const milliseconds of [500, 500, 900]) {
    await pause(milliseconds);
    terminal.type(KEY.enter);
  }
  expect(await afterKeys(terminal, "")).toContain("Depois de 2 batalhas");
  await pause(2200);
  await terminal.press(" ", "As cartas estão na mesa");
});

test("a war is staged before its outcome, and a key during that is not lost", async () => {
  const terminal = await open("--seed 8486 --rules classic");
  await terminal.press("  ", "2 cards at stake");
  await pause(400);
  await terminal.press(" ", "DOUBLE WAR! 10 cards");
  const frames = terminal.output.split("\x1B[?2026h").map(stripVTControlCharacters);
  const laid = frames
    .filter((frame) => !frame.includes("DOUBLE"))
    .map((frame) => /Combat (\d)/.exec(frame)?.[1]);
  expect([...new Set(laid)].slice(-5)).toEqual(["1", "2", "3", "4", "5"]);
  await pause(400);
  await terminal.press("  ", /takes? 26 cards/);
});

test("a held Enter answers for one person only", async () => {
  const terminal = await open(TWO_PEOPLE);
  await terminal.press(`${KEY.enter}s${KEY.right}${KEY.enter.repeat(9)}`, "Bia, stop");
  expect(await afterKeys(terminal, "")).toContain("Bia, quer parar");
  await terminal.press(KEY.right + KEY.enter, "Partida encerrada");
});

test("in Portuguese, where s means both stop and yes, a held s answers only after a pause", async () => {
  const terminal = await open(`${TWO_PEOPLE} --lang pt-BR`);
  await terminal.press(apart(`${KEY.enter}${"s".repeat(30)}l`), "Ana, stop");
  await pause(800);
  await terminal.press(apart(`l${"s".repeat(30)}l`), "Bia, stop");
});

test("--plain: a repeated Enter does not answer the next question", async () => {
  const terminal = await open(`--plain ${TWO_PEOPLE}`, "[Enter play", { rows: 50 });
  await terminal.press(["s", "y", "", "", "y", ""].join(KEY.enter), "was stopped");
});

test.each([
  ["Right", ["[C"]],
  ["Up", ["[A"]],
  ["Right, byte by byte", ["[", "C"]],
  ["Ctrl-Right", ["[1;5", "C"]],
  ["Right in application mode", ["OC"]],
])("%s, split after its Esc, is not read as letters", async (_, pieces) => {
  const terminal = await open("--seed 36");
  await terminal.press(`${KEY.enter} ?`, "Esc close");
  await terminal.press(KEY.escape, "Space play");
  for (const piece of pieces) {
    terminal.type(piece);
    await pause(100);
  }
  expect(await afterKeys(terminal, "")).toMatch(/Batalha 1 de 50[\s\S]+Espaço jogar/);
});

test("an AZERTY keyboard's &, é and à are 1, 2 and 0", async () => {
  const terminal = await open(`${TWO_PEOPLE} --deck 20 --who-won`);
  await terminal.press(`${KEY.enter}é`, "Your turn, Ana");
  await terminal.press("&", /Who won\?[\s\S]+\[1\] +\[0\] +\[2\]/);
  await terminal.press("à", "Right! WAR!");
  await terminal.press("é&é", "Right! Bia takes 4 cards");
});

test("while the window is too small, only q works", async () => {
  const terminal = await open("--seed 36", "too small", { columns: 60, rows: 20 });
  terminal.type(apart(`${KEY.enter} elq`));
  expect(await terminal.exited).toBe(0);
  expect(terminal.screen.trim()).toBe("");
});

describe("pasted text is never a command", () => {
  test.each([
    ["marked by the terminal", (text) => `\x1B[200~${text}\x1B[201~`],
    ["not marked", (text) => text],
  ])("%s", async (_, pasted) => {
    const terminal = await open("--seed 36");
    expect(terminal.emulator.modes.bracketedPasteMode).toBe(true);
    await terminal.press(KEY.down.repeat(2), "leave the field");
    await terminal.press(pasted("Ana Lúcia\rPedro Henrique\r"), /Your name +Ana Lúcia_/);
    await terminal.press(KEY.enter, "The deal");
    for (const text of ["see\rthere\r", "the end", "yes"]) {
      terminal.type(pasted(text));
      await pause(300);
    }
    expect(await afterKeys(terminal, "")).toMatch(/Placar: 0 × 0[\s\S]+As cartas estão na mesa/);
    terminal.type("q");
    await terminal.exited;
    expect(terminal.emulator.modes.bracketedPasteMode).toBe(false);
  });
});

test("if the odds worker fails, the screen says so and tries again on the next step", async () => {
  const copy = copyWithBrokenWorker();
  const terminal = await open("--seed 36", "GUERRA", { node: [join(copy, "guerra.js")] });
  await terminal.press(`${KEY.enter}o`, "couldn't be calculated");
  cpSync(join(dirname(GUERRA), "worker.js"), join(copy, "worker.js"));
  await terminal.press(" ", /Odds: You .*\d+%/);
});
