import { scratchFolder } from "@guerra/tools/paths";
import { KEY } from "@guerra/tools/terminal";
import { describe, expect, test } from "vitest";
import { apart, open, TWO_PEOPLE } from "./support.js";

const inOrder = (...parts) => new RegExp(parts.join("[\\s\\S]+"));

describe("the start screen", () => {
  test("shows the rules, then what each key deals, and flags an invalid length", async () => {
    const terminal = await open(
      "",
      inOrder(
        "From low to high: │2 ││3 │",
        "\\[Enter\\] Deal the cards +52 cards · 50 battles\n +\\[r\\] Quick game +20 cards · to the last card",
        "‹Guerra›",
      ),
    );
    await terminal.press(`${KEY.up.repeat(3)}1x`, /Deal the cards +52 cards · check the number/);
  });

  test("Enter in the first name goes to an empty second name, and then deals", async () => {
    const terminal = await open("");
    await terminal.press(`${KEY.down}${KEY.right}${KEY.down}Ana`, "Enter next name");
    await terminal.press(KEY.enter, /▸ Opponent's name +_Player/);
    await terminal.press(`Bia${KEY.up}${KEY.enter}`, "Ana gets 26 cards, and Bia gets 26.");
  });
});

describe("the table", () => {
  test("each side's piles add up to its total while a won battle is still on the table", async () => {
    const terminal = await open("--rules batalha --seed 283");
    await terminal.press(`${KEY.enter}  `, /\n +24 +Combat 2 +Combat 2 +24\n/);
    await terminal.press(" ", / 29 █+░+ 23\n[\s\S]+\n +23 \+6 +Combat +Combat +23\n/);
  });

  test.each(["en_US.UTF-8", "C"])(
    "under %s, the computer's face follows the game",
    async (LC_ALL) => {
      const terminal = await open("--deck 20 --seed 36", "GUERRA", { env: { LC_ALL } });
      const seats = (face) => `\n You${" ".repeat(60)}${face} Computer\n`;
      await terminal.press(KEY.enter, seats("(o.o)"));
      await terminal.press(" ", seats("(O_O)"));
      await terminal.press(" ", seats("(^o^)"));
      await terminal.press("e", "(^_^) Computer");
      const winning = await open("--seed 36", "GUERRA", { env: { LC_ALL } });
      await winning.press(`${KEY.enter} `, seats("(>_<)"));
    },
  );

  test("long names that begin alike stay different wherever they are shortened", async () => {
    const [ana, bia] = ["山", "川"].map((last) => "戦".repeat(23) + last);
    const terminal = await open(["--seed", "36", "--name-a", ana, "--name-b", bia]);
    await terminal.press(
      `${KEY.enter} `,
      inOrder("\n 戦+…戦山 +\\[1\\] +\\[2\\] +戦+…戦川\n", "1 戦+…戦山 · 2 戦+…戦川"),
    );
    await terminal.press("c", /Continue: 戦+…戦山 27–25 戦+…戦川/);
  });

  test("e asks two people before it ends their game, and No is the default", async () => {
    const terminal = await open(`--seed 36 ${TWO_PEOPLE}`);
    await terminal.press(`${KEY.enter} eee`, /Skip to the end of the game\?[\s\S]+‹No/);
    expect(await terminal.press(KEY.enter, "Space play")).toMatch(/Score 0–0\s+Battle 1 of 50/);
    await terminal.press(`e${KEY.right}${KEY.enter}`, "Bia wins");
  });

  test.each([
    ["16", { TERM: "xterm" }],
    ["millions of", { COLORTERM: "truecolor" }],
  ])("with %s colours, text follows the terminal's theme", async (_, env) => {
    const terminal = await open("--seed 36", "GUERRA", { env });
    const colours = new Set();
    for (const [keys, expected] of [
      ["", "Enter deal"],
      [`${KEY.enter}  s`, "Stop the game here?"],
      [apart("ne"), "play again"],
    ]) {
      await terminal.press(keys, expected);
      for (let row = 0; row < 24; row++)
        for (let column = 0; column < 80; column++) {
          const cell = terminal.emulator.buffer.active.getLine(row).getCell(column);
          // Skip card faces, which have fixed colours.
          if (cell.isBgDefault() && !cell.isFgDefault()) colours.add(cell.getFgColor());
        }
    }
    const [red, green, magenta, brightBlue] = [1, 2, 5, 12];
    expect(colours).toEqual(new Set([red, green, magenta, brightBlue]));
  });
});

describe("the result", () => {
  test.each([
    ["en", "Computer wins", "You ran out", "Score 0–2 · 2 wins in a row", "Longest war", "n play"],
    [
      "pt-BR",
      "O computador venceu",
      "Você ficou",
      "Placar: 0 × 2 · .+ 2 seguidas",
      "Maior guerra",
      "n jogar",
    ],
  ])("in %s it shows its parts in order, and fits 80×24", async (language, who, ...rest) => {
    const env = { XDG_STATE_HOME: scratchFolder() };
    const first = await open("--seed 36", "GUERRA", { env });
    await first.press(`${KEY.enter}e`, "Score 0–1");
    const terminal = await open(`--seed 36 --deck 20 --lang ${language}`, "GUERRA", { env });
    await terminal.press(`${KEY.enter}e`, inOrder(who, "│10♣ {4}│.+║J♦ {5}║", ...rest));
  });

  test.each([
    ["en", "en_US.UTF-8", "Computer wins. You ran out of cards after 41 battles.\nScore 0–1"],
    [
      "pt-BR",
      "C",
      "O computador venceu. Voce ficou sem cartas depois de 41 batalhas.\nPlacar: 0 x 1",
    ],
  ])("in %s under %s, quitting prints it in the shell", async (language, LC_ALL, left) => {
    const terminal = await open(`--seed 36 --lang ${language}`, "GUERRA", { env: { LC_ALL } });
    terminal.type(apart(`${KEY.enter}eq`));
    expect(await terminal.exited).toBe(0);
    expect(terminal.screen.trim()).toBe(left);
  });
});
