import { KEY } from "@guerra/tools/terminal";
import { describe, expect, test } from "vitest";
import { IS_WINDOWS, open, TWO_PEOPLE } from "./support.js";

describe("--plain on a terminal", () => {
  test.skipIf(IS_WINDOWS)("waits for Enter, asks again, stops and plays again", async () => {
    const terminal = await open(`--plain --seed 36 ${TWO_PEOPLE}`, "[Enter play", {
      columns: 120,
      rows: 50,
    });
    expect(await terminal.press(KEY.enter, "Battle 1:")).not.toContain("Battle 2:");
    await terminal.press(
      `stop${KEY.enter}maybe${KEY.enter}`,
      /not one of the choices\.\nAna, stop/,
    );
    await terminal.press(`y${KEY.enter}yes${KEY.enter}`, /was stopped[\s\S]+n play again/);
    await terminal.press(`n${KEY.enter}`, /GUERRA · Deal (?!36\n)/);
    terminal.type(`q${KEY.enter}`);
    expect(await terminal.exited).toBe(0);
    expect(terminal.output).not.toContain("\x1B");
  });

  test("plays a quick game, and asks who won", async () => {
    const terminal = await open(
      "--plain --deck 20 --seed 36 --who-won",
      /10 J Q K A\..+\[Enter play/s,
      { columns: 120, rows: 60 },
    );
    await terminal.press(KEY.enter, "You: Q♠. Computer: Q♣. Who won?\n[1 You, 2 Computer, 0 tie");
    await terminal.press(`1${KEY.enter}`, "Almost! Look again");
    await terminal.press(`tie${KEY.enter}`, "Right!\nBattle 1: Q♠ ties Q♣");
    await terminal.press(`${KEY.enter}computer${KEY.enter}`, "Right!\nBattle 1: J♦ loses to A♥");
    await terminal.press(`e${KEY.enter}`, /after 8 battles[\s\S]+first try: 1 of 2/);
  });

  test("stopping after the last tie asks both players, and does not print the battle again", async () => {
    const terminal = await open(`--plain --seed 36 --battles 5 ${TWO_PEOPLE}`, "[Enter play", {
      rows: 60,
    });
    await terminal.press(`t${KEY.enter}`, "No ties left");
    await terminal.press(`s${KEY.enter}`, "Ana, stop");
    await terminal.press(`y${KEY.enter}`, "Bia, stop");
    await terminal.press(`n${KEY.enter}s${KEY.enter}y${KEY.enter}y${KEY.enter}`, "was stopped");
    expect(terminal.screen.match(/Battle 4 of 5:|No ties left/g)).toEqual([
      "Battle 4 of 5:",
      "No ties left",
    ]);
  });

  test("e asks for confirmation when two people play", async () => {
    const terminal = await open(`--plain --seed 36 ${TWO_PEOPLE}`, "[Enter play", { rows: 60 });
    await terminal.press(`e${KEY.enter}`, /Skip to the end of the game\?[\s\S]+n no \(Enter\)/);
    expect(await terminal.press(`n${KEY.enter}`, /\(Enter\).+\n\[Enter play/)).not.toContain(
      "wins",
    );
    await terminal.press(`e${KEY.enter}y${KEY.enter}`, "Bia wins.");
  });

  test("is the default with TERM=dumb, and --auto plays it to the end", async () => {
    await open("--auto --speed 4 --seed 36 --battles 3", /Battle 3 of 3[\s\S]+n play again/, {
      env: { TERM: "dumb" },
    });
  });
});
