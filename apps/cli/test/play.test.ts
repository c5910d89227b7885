import { scratchFolder } from "@guerra/tools/paths";
import { KEY } from "@guerra/tools/terminal";
import { describe, expect, test } from "vitest";
import { apart, fileWith, IS_WINDOWS, open, TWO_PEOPLE } from "./support.js";

describe("a whole game", () => {
  test.each([
    [
      "en",
      "From low to high",
      "DOUBLE WAR! 4 cards at stake",
      "You take 6 cards",
      "After 50 battles",
      "Score 1–0",
    ],
    [
      "pt-BR",
      "Da menor para a maior",
      "GUERRA DUPLA! 4 cartas em disputa",
      "Você leva 6 cartas",
      "Depois de 50 batalhas",
      "Placar: 1 × 0",
    ],
  ])(
    "deal 283 in %s, from the rules to playing again",
    async (language, rules, tie, taken, ending, score) => {
      const terminal = await open(`--seed 283 --lang ${language}`, rules);
      await terminal.press(`${KEY.enter}  `, tie);
      await terminal.press(" ", taken);
      // Far more than the game has steps: Space must not leave the end screen.
      expect(await terminal.press(" ".repeat(200), ending)).toContain(
        "guerra --seed 283 --battles 50",
      );
      const again = await terminal.press("n", /26–26/);
      expect(again).toContain(score);
      expect(again).not.toMatch(/[♣♦♥♠]| 283 /);
    },
  );

  test.each([
    ["--seed 36", "You ran out of cards after 41 battles."],
    ["--rules batalha --seed 673", "You ran out of cards after 38 battles."],
    ["--rules classic --seed 1507", "Computer ran out of cards after 16 battles."],
    ["--seed 21", "has too few cards to fight on"],
    ["--seed 18 --pickup a-first", "The same position comes back every 52 battles."],
  ])("%s to the last card", async (flags, ending) => {
    const terminal = await open(`${flags} --battles all`);
    await terminal.press(`${KEY.enter}e`, ending);
  });

  test("--deck deals a quick game, two people turn their own cards, and a rematch uses the same deck size", async () => {
    const terminal = await open(
      `--deck 20 --seed 36 ${TWO_PEOPLE}`,
      /high: │10││J ││Q ││K ││A │\n[\s\S]+‹Quick›/,
    );
    await terminal.press(`${KEY.enter}2`, "Your turn, Ana");
    await terminal.press("1", "WAR! 2 cards at stake");
    await terminal.press(apart("ey"), /after 8 battles[\s\S]+--seed 36 --deck 20/);
    await terminal.press("n", "Ana gets 10 cards");
  });

  test("r deals a quick game without changing the length on the start screen", async () => {
    const terminal = await open("--seed 36 --battles 25");
    await terminal.press("r", "You get 10 cards");
    await terminal.press("e", /Computer wins[\s\S]+after 8 battles/);
    await terminal.press("c", "‹25›");
  });

  test("Who won? waits for the right answer, counts the answers, and is remembered", async () => {
    const env = { XDG_STATE_HOME: scratchFolder() };
    const terminal = await open("--seed 36 --battles 2", "GUERRA", { env });
    await terminal.press(KEY.up + KEY.up + KEY.right, "‹Yes: children");
    const asked = await terminal.press(
      `${KEY.enter}   `,
      /Battle 1 of 2 +2 battles to go\s+Who won\?/,
    );
    expect(asked).not.toMatch(/takes|beats|╔/);
    await terminal.press("2", /Almost! Count up: 9\s10\sJ\sQ\./);
    await terminal.press("1", "Right! ← You take 2 cards");
    await terminal.press(" 1", "Right on the first try: 1 of 2");
    await open("", "‹Yes: children", { env });
    const byLines = await open("--plain --seed 36", "[Enter play", { env });
    await byLines.press(KEY.enter, "Battle 1: Q♠ beats 9♣");
  });

  test("--auto plays by itself, and a replay does not score", async () => {
    const terminal = await open("--auto --speed 4 --seed 36 --battles 5", "After 5 battles");
    const score = /Score \S+/.exec(terminal.screen)[0];
    expect(await terminal.press(apart("re"), "A replay doesn't count")).toContain(score);
  });

  test("two people must both agree to stop, and No is the default", async () => {
    const terminal = await open(`--seed 36 ${TWO_PEOPLE}`);
    await terminal.press(`${KEY.enter} s   `, "Ana, stop the game here?");
    await terminal.press("y", "Bia, stop the game here?");
    expect(await terminal.press(KEY.enter, "Space play")).toContain("Battle 1 of 50");
    await terminal.press(`sy${KEY.right}${KEY.enter}`, "The game was stopped at 27 cards to 25.");
  });

  test("changing the rules keeps the score, and changing the players does not", async () => {
    const terminal = await open("--seed 36");
    await terminal.press(`${KEY.enter}e`, "Score 0–1");
    expect(await terminal.press(`c${KEY.right}${KEY.enter}`, "Rules: Batalha")).toContain(
      "Score 0–1",
    );
    expect(terminal.screen).not.toContain("Prisoners");
    await terminal.press(`c${KEY.down}${KEY.down}Ana${KEY.enter}`, /Score 0–0[\s\S]+Ana/);
  });
});

describe("keys", () => {
  test("keys that arrive all at once are neither lost nor doubled", async () => {
    const terminal = await open("--seed 73420 --battles all");
    await terminal.press(
      `\r\n${" ".repeat(300)}${KEY.left.repeat(7)}${KEY.right}`,
      "step 294 of 300",
    );
    await terminal.press(KEY.home, "step 0 of 300");
    expect(
      await terminal.press(`${KEY.end}${KEY.right}${KEY.left}`, "Looking back: step 299"),
    ).toContain("of 300");
  });

  test("in a field every printable key is text, and its error shows beside it", async () => {
    const terminal = await open("");
    await terminal.press(`${KEY.down}${KEY.down}ql? 戦x${KEY.backspace}`, "ql? 戦_");
    await terminal.press(`${KEY.down}12abc${KEY.enter}`, 'Battles cannot be "12abc"');
    await terminal.press(`${KEY.backspace.repeat(3)}${KEY.escape}l`, "ao fim de 12 batalhas");
    await terminal.press(KEY.enter, "ql? 戦 recebe 26");
  });

  test("the keypad plays, even in application mode", async () => {
    const terminal = await open("--seed 36");
    await terminal.press(KEY.keypadEnter.repeat(3), "Battle 2 of");
    await terminal.press("a\x1BOk", "speed 3");
  });

  test.each([
    ["--battles 25", KEY.up + KEY.left + KEY.right],
    ["--battles 25", KEY.up + KEY.right.repeat(6)],
    ["--battles 37", KEY.up.repeat(3) + KEY.left.repeat(6)],
    ["--face-down 2 --battles all", KEY.right.repeat(4)],
    ["--battles all", KEY.right.repeat(3)],
    [
      "--deck 32 --battles all",
      KEY.up.repeat(3) + KEY.right + KEY.left + KEY.up.repeat(4) + KEY.right.repeat(6),
    ],
  ])(
    "moving through the other choices and back leaves %s unchanged: case %#",
    async (flags, keys) => {
      const terminal = await open(`--seed 36 ${flags}`);
      await terminal.press(`${keys}${KEY.enter}e`, `Replay: guerra --seed 36 ${flags}\n`);
    },
  );

  test("an example deal shows its hands, and x shows the stacks", async () => {
    const terminal = await open("");
    await terminal.press(`${KEY.up}${KEY.right}${KEY.right}`, "A: 7♣ 10♦ K♠");
    expect(
      await terminal.press(`${KEY.enter}x `, "pop 7♣ from your hand, push on your combat"),
    ).toMatch(/Hand +2 top▸ 10♦ K♠/);
    await terminal.press(KEY.left, /Hand +3 top▸ 7♣ 10♦ K♠/);
    await terminal.press(apart("xe"), "--deal double-tie");
  });

  test("the arrows step through the stack operations, and show the method behind each", async () => {
    const terminal = await open("--seed 36");
    await terminal.press(`${KEY.enter}${" ".repeat(27)}x`, /operation 56 of 56[\s\S]+top▸ ‹/);
    const first = await terminal.press(KEY.up.repeat(55), "Step 27, operation 1 of 56");
    expect(first).toMatch(
      /Hand +1 top▸ ‹3♠›[\s\S]+PrisonerPile\.turnOver ▸ const card = this\.pop/,
    );
    terminal.resize(120, 40);
    await terminal.waitFor(/while \(!this\.isEmpty\) \{\n +▸ +const card/);
    await terminal.press("a++", "operation 4 of 56");
  });

  test("o shows the odds, except during a tie", async () => {
    const terminal = await open("--seed 15");
    await terminal.press(
      `${KEY.enter}o`,
      /Odds: You \d+% · Computer \d+%.*\s+They come from who holds the high cards/,
    );
    await terminal.press(" ", "Odds: shown once the tie is broken");
  });
});

describe("the screen", () => {
  const ranks = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
  const hand = (suits) => [...suits].flatMap((suit) => ranks.map((rank) => rank + suit)).join(" ");

  test.each(["en", "pt-BR"])(
    "fits 80×24 in %s with the widest names and the longest tie",
    async (language) => {
      const deal = fileWith(`A: ${hand("CD")}\nB: ${hand("HS")}`);
      const terminal = await open(
        [
          "--deal",
          deal,
          "--lang",
          language,
          "--name-a",
          "戦".repeat(24),
          "--name-b",
          "争".repeat(24),
        ],
        "K♠ A♠",
      );
      const screens = [terminal.screen];
      screens.push(await terminal.press(KEY.enter + " ".repeat(25), /50 car/));
      screens.push(await terminal.press("x", /25 topo?▸/));
      // The stacks are the indented rows above the method name. Other rows may name a card too.
      const stacks = terminal.screen.split("Jogador.layCard")[0].match(/^ {3}.+/gm);
      expect(stacks.join().match(/[♣♦♥♠]/g)).toHaveLength(52);
      screens.push(await terminal.press("x?", "Esc"));
      screens.push(await terminal.press("?s", /\(n\)/));
      screens.push(await terminal.press("n ", "guerra --seed"));
      for (const screen of screens)
        expect(screen).toMatch(/^ GUERRA[\s\S]+(quit|sair|English|Português|\([sy]\))\s*$/);
      if (!IS_WINDOWS) expect(terminal.output).not.toContain("\x1B[3J");
    },
  );

  test("says when the window is too small, and recovers", async () => {
    const terminal = await open("--seed 36");
    const before = await terminal.press(`${KEY.enter} `, "You take 2 cards");
    terminal.resize(50, 12);
    await terminal.waitFor("too small");
    terminal.resize(120, 40);
    await terminal.waitFor("╭───────────╮");
    terminal.resize(80, 24);
    expect(await terminal.waitFor(before)).toBe(before);
  });

  test.skipIf(IS_WINDOWS)("falls back to ASCII, honours NO_COLOR, and draws under CI", async () => {
    const terminal = await open("--seed 36", "GUERRA", {
      env: { LC_ALL: "C", NO_COLOR: "1", CI: "true" },
    });
    expect(await terminal.press(`${KEY.enter} `, "Battle 1 of")).toMatch(/^[ -~\n]+$/);
    expect(terminal.output).not.toMatch(/\[[1-9][\d;]*m/);
  });
});

test("custom hands have no battle limit, and Page Up and Page Down step through the stacks", async () => {
  const terminal = await open("--deal endless");
  await terminal.press(`${KEY.enter}x\x1B[6~\x1B[6~\x1B[6~\x1B[5~`, /operation 1 of/);
  await terminal.press(apart("xe"), /for ?ever|endless|repeat/i);
});
