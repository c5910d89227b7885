import { describe, expect, test } from "vitest";
import { checkGame, MAX_OUTPUT_BYTES } from "../src/analysis/index.js";
import { RULE_CHOICES } from "../src/frontend/index.js";
import { narrateStep } from "../src/index.js";
import CASES from "./fixtures/checker-cases.json";
import { catchInvalidInput, finished } from "./support.js";
import { LAYOUTS, PICKUPS, playWar, print, SPELLINGS } from "./warPrograms.js";

const SEEDS = Array.from({ length: 5 }, (_, seed) => seed);
const BATALHA = { rules: "batalha" };
const GUERRA = { ace: "high", won: "prisoners" };

const check = (text, options) => checkGame(text, { ...BATALHA, ...options });

const played = ({ a, b }) => [`Ana jogou ${a}`, `Bia jogou ${b}`];
const name = (winner) => ["Ana", "Bia"][winner];

/** Checks one game for each seed, and expects the same result for all. */
function expectAlways(printGame, options, expected) {
  for (const seed of SEEDS)
    expect(check(printGame(seed), options), `seed ${seed}`).toMatchObject(expected);
}

describe("the listed cases", () => {
  function checkCase({ text, flags }) {
    const [flag, value] = flags.split(" ");
    return checkGame(text, { rules: flag === "--face-down" ? { faceDown: Number(value) } : value });
  }

  test.each(CASES)("$why", (each) => {
    const { verdict } = checkCase(each);
    if (each.verdict === "not possible") expect([null, "illegal"]).toContain(verdict);
    else expect(verdict).toBe(each.verdict);
  });

  test.each([
    ["the same under Guerra", { mistake: "cards-laid-face-down", fitsFaceDown: 3 }],
    ["won cards go on top", { mistake: "won-cards-on-top", fitsFaceDown: null }],
    ["the suit before the rank", { plays: 60, first: { cards: { A: "10C", B: "10S" } } }],
    ["the line above", { plays: 60, first: { lines: [{ line: 2 }, { line: 4 }] } }],
    ["printed twice", { plays: 60 }],
    ["printed again", { plays: 60 }],
    ["always first", { doubt: "sides-change-places", second: { cards: { A: "9D", B: "3H" } } }],
    ["only four cards", { play: 3, reason: "seen-before" }],
    ["after one pass", { isDealUsedUp: true, cardsLeft: { A: 34, B: 18 } }],
  ])("the details of: %s", (words, expected) => {
    expect(checkCase(CASES.find(({ why }) => why.includes(words)))).toMatchObject(expected);
  });
});

describe("a correct program's game is possible", () => {
  test.each(Object.keys(SPELLINGS))("with cards written as %s, in every layout", (spelling) => {
    for (const [seed, layout] of Object.values(LAYOUTS).entries()) {
      const plays = playWar(seed);
      const result = check(print(plays, layout, SPELLINGS[spelling]));
      expect(result).toMatchObject({ verdict: "possible", plays: plays.length, remark: null });
      expect(Object.values(result.first.cards)).toEqual(plays[0].pair.map(SPELLINGS["10H"]));
    }
  });

  test.each(Object.keys(PICKUPS))("picking up %s", (name) => {
    const pickup = PICKUPS[name];
    expectAlways((seed) => print(playWar(seed, { pickup })), {}, { verdict: "possible" });
    const rules = { ace: "high", winnings: "prisoners" };
    expectAlways(
      (seed) => print(playWar(seed, { ...GUERRA, pickup })),
      { rules },
      { verdict: "possible" },
    );
  });

  test.each(RULE_CHOICES.pickup)("when Game played it, with pickup %s", (pickup) => {
    for (const [seed, winnings] of RULE_CHOICES.winnings.entries()) {
      const rules = { pickup, winnings, ace: seed % 2 ? "low" : "high", maxBattles: 500 };
      const { steps } = finished({ seed, rules });
      const text = steps.map((step, at) => `${at}: ${narrateStep(step)}`).join("\n");
      expect(checkGame(text, { rules })).toMatchObject({
        verdict: "possible",
        plays: steps.length - 1,
      });
    }
  });

  test.each([
    [
      "cards printed again as won",
      (play) => [
        ...played(play),
        ...(play.won.length > 0 ? [`${name(play.winner)} leva ${play.won.join(", ")}`] : []),
      ],
    ],
    [
      "cards printed again, one a line",
      (play) => [...played(play), ...play.won.map((card) => `  + ${card}`)],
    ],
    [
      "a reprinted tie",
      ({ a, b, winner }) => [
        `Mesa: ${a} x ${b}`,
        ...(winner === null ? [`Mesa: retidas ${a} e ${b}`] : []),
      ],
    ],
    [
      "the winning card named again",
      (play) => [
        ...played(play),
        ...(play.winner === null ? [] : [`Vence: ${[play.a, play.b][play.winner]}`]),
      ],
    ],
    [
      "a tie printed twice in the very same words",
      ({ a, b, winner }) => Array(winner === null ? 2 : 1).fill(`${a} x ${b}`),
    ],
  ])("with %s", (_, layout) => {
    for (const seed of SEEDS) {
      const plays = playWar(seed);
      expect(check(print(plays, layout))).toMatchObject({
        verdict: "possible",
        plays: plays.length,
      });
      expect(check(print(playWar(seed, { ace: "high" }), layout)).mistake).toBe("other-ace");
    }
  });

  test("with accented letters that could not be decoded", () => {
    const text = print(playWar(2)).replaceAll("3 de", "Três de");
    const { first, ...expected } = check(text);
    expect(expected.verdict).toBe("possible");
    expect(check(text.replace(/[Áê]/g, "\uFFFD"))).toMatchObject(expected);
  });

  test("with a short deck", () => {
    const text = print(playWar(3, { deck: 20 }));
    expect(check(text, { deck: 20 }).verdict).toBe("possible");
    expect(check(print(playWar(3)), { deck: 20 })).toMatchObject({ reason: "not-in-deck" });
  });

  test("under a title whose words are spelt like cards", () => {
    for (const spell of [SPELLINGS["9♠"], SPELLINGS["Ás de Copas"]]) {
      const text = `♠♥ JOGO DE GUERRA ♦♣\nAS REGRAS DO 1o JOGADOR\n${print(playWar(1), undefined, spell)}`;
      expect(check(text).verdict).toBe("possible");
    }
    const text = `JOGO DE GUERRA\nAs regras do jogo\n${print(playWar(1), undefined, SPELLINGS["10H"])}`;
    expect(check(text).verdict).toBe("possible");
  });

  test("with VS between its cards, or a NUL after them", () => {
    const layout = ({ a, b }) => [`${a} VS ${b}\0`];
    expect(check(print(playWar(1), layout, SPELLINGS["10H"])).verdict).toBe("possible");
  });

  test("cut short in the middle of a play", () => {
    const text = print(playWar(1, { most: 40 })).replace(/Bia.*\n.*\n$/, "");
    expect(check(text)).toMatchObject({ verdict: "possible", plays: 39 });
  });

  test.each([
    [
      "UTF-16 with CRLF",
      (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"),
    ],
    ["Windows-1252", (text) => Buffer.from(text, "latin1")],
  ])("saved as %s", (_, save) => {
    const text = print(playWar(2));
    expect(check(save(text))).toEqual(check(text));
  });

  test("and the result says whether it reached its end, and what each side holds", () => {
    for (const seed of SEEDS) {
      const plays = playWar(seed, { most: 10_000 });
      expect(check(print(plays)).isOver).toBe(true);
      const [A, B] = plays[39].totals;
      expect(check(print(plays.slice(0, 40)))).toMatchObject({
        isOver: false,
        cardsLeft: { A, B },
      });
    }
    const plays = playWar(1, { most: 40 });
    const maxBattles = plays.filter(({ winner }) => winner !== null).length;
    expect(check(print(plays), { rules: { preset: "batalha", maxBattles } }).isOver).toBe(true);
  });

  test("but is too short until a won card has come back", () => {
    const after = (most) => check(print(playWar(1, { most })));
    expect(after(25)).toMatchObject({ verdict: "too-short", isDealUsedUp: false });
    expect(after(26)).toMatchObject({ verdict: "too-short", isDealUsedUp: true });
    expect(after(27).verdict).toBe("possible");
  });
});

describe("under guerra", () => {
  test.each([
    [{ ace: "high", won: "prisoners" }, "prisoners"],
    [{ ace: "low", won: "prisoners" }, "prisoners"],
    [{ ace: "low", won: "shuffled" }, "shuffled-prisoners"],
    [{ ace: "high", won: "shuffled", refillsEarly: true }, "shuffled-prisoners"],
  ])("%j is possible, and the result says which rules fit", (program, winnings) => {
    const expected = { verdict: "possible", remark: null, rules: { ace: program.ace, winnings } };
    expectAlways((seed) => print(playWar(seed, program)), { rules: "guerra" }, expected);
  });

  test("prisoners that are not turned over are possible, with a remark", () => {
    const expected = { verdict: "possible", remark: "prisoners-not-turned-over" };
    expectAlways(
      (seed) => print(playWar(seed, { won: "unturned" })),
      { rules: "guerra" },
      expected,
    );
  });

  test("a rule that the caller gives is enforced", () => {
    const text = print(playWar(1, { ace: "low", won: "shuffled" }));
    expect(checkGame(text, { rules: { ace: "high" } }).mistake).toBe("other-ace");
    expect(checkGame(text, { rules: { winnings: "prisoners" } }).mistake).toBe(
      "won-cards-shuffled",
    );
  });

  test.each([
    ["suits-break-ties", { ties: "suits" }],
    ["tied-cards-lost", { ties: "lost" }],
    ["tied-cards-go-back", { ties: "back" }],
    ["won-cards-on-top", { won: "on top" }],
  ])("%s is still caught", (mistake, program) => {
    expectAlways(
      (seed) => print(playWar(seed, { ...GUERRA, ...program })),
      { rules: "guerra" },
      { mistake },
    );
  });
});

describe("with face-down cards", () => {
  const CLASSIC = { rules: "classic" };
  const classic = (seed, program) => playWar(seed, { ace: "high", faceDown: 3, ...program });

  test.each([
    ["lays fewer", (all, own) => Math.min(all, own)],
    ["makes both lay fewer", (all, _, least) => Math.min(all, least)],
    ["makes both lay none", (all, _, least) => (least < all ? 0 : all)],
  ])("a game is possible if a side that is short %s", (_, whenShort) => {
    for (const faceDown of [1, 2, 3])
      for (const won of ["under", "shuffled"])
        expectAlways(
          (seed) => print(classic(seed, { faceDown, won, whenShort })),
          { rules: { faceDown } },
          { verdict: "possible" },
        );
  });

  test.each(RULE_CHOICES.shortTie)("our own games are possible and over, with %s", (shortTie) => {
    for (const [seed, pickup] of RULE_CHOICES.pickup.entries()) {
      const rules = { preset: "classic", shortTie, pickup, maxBattles: 500 };
      const text = finished({ seed, rules })
        .steps.map((step, at) => `${at}: ${narrateStep(step)}`)
        .join("\n");
      expect(checkGame(text, { rules })).toMatchObject({ verdict: "possible", isOver: true });
    }
  });

  test("the won cards may be printed, the face-down ones among them", () => {
    const layout = (play) => [...played(play), `Leva: ${play.won.join(", ")}`];
    expectAlways((seed) => print(classic(seed), layout), CLASSIC, { verdict: "possible" });
  });

  test.each([
    [{ won: "on top" }, { mistake: "won-cards-on-top" }],
    [{ ace: "low" }, { mistake: "other-ace" }],
    [{ ties: "lost" }, { mistake: "tied-cards-lost" }],
    [{ faceDown: 1 }, { mistake: "cards-laid-face-down", fitsFaceDown: 1 }],
    [{ faceDown: 0 }, { mistake: "cards-laid-face-down", fitsFaceDown: 0 }],
  ])("%j is illegal under classic", (program, expected) => {
    expectAlways((seed) => print(classic(seed, program)), CLASSIC, expected);
  });

  test.each([1, 2, 3])("under guerra, the result says that %i would fit", (faceDown) => {
    const expected = { verdict: "illegal", fitsFaceDown: faceDown };
    expectAlways((seed) => print(classic(seed, { faceDown })), { rules: "guerra" }, expected);
  });
});

describe("a wrong program's game is illegal", () => {
  test.each([
    ["other-ace", { ace: "high" }],
    ["suits-break-ties", { ties: "suits" }],
    ["won-cards-on-top", { won: "on top" }],
    ["prisoners-not-turned-over", { won: "unturned" }],
    ["prisoners-not-turned-over", { won: "unturned", refillsEarly: true }],
    ["tied-cards-go-back", { ties: "back" }],
    ["tied-cards-lost", { ties: "lost" }],
    ["won-cards-shuffled", { won: "shuffled" }],
    ["ties-go-to-one-side", { ties: "to A" }],
    ["lower-card-wins", { loserTakes: true }],
    ["ranks-compared-as-text", { isText: true }],
    ["cards-laid-face-down", { faceDown: 1 }],
    ["cards-laid-face-down", { faceDown: 3, won: "turned" }],
    ["cards-laid-face-down", { faceDown: 3, whenShort: (all, _, least) => Math.min(all, least) }],
    [
      "cards-laid-face-down",
      { faceDown: 3, whenShort: (all, _, least) => (least < all ? 0 : all) },
    ],
    [null, { isText: true, ties: "lost" }],
    [null, { losesOwn: true }],
  ])("and the mistake is %s", (mistake, program) => {
    for (const layout of Object.values(LAYOUTS))
      expectAlways(
        (seed) => print(playWar(seed, program), layout),
        {},
        { verdict: "illegal", mistake },
      );
  });

  test("at the play and the line of the card, with what could have been played", () => {
    const plays = playWar(5, { most: 60 });
    const right = SPELLINGS["10H"](plays[39].pair[1]);
    plays[39].pair[1] = plays[37].pair[0];
    const result = check(print(plays));
    expect(result).toMatchObject({
      verdict: "illegal",
      play: 40,
      line: 199,
      side: "B",
      reason: "not-next",
    });
    expect(result.could).toContain(right);
    expect(result.failing.lines.map(({ line }) => line)).toEqual([198, 199]);
  });

  test("if a card is dealt twice, or the agreed battles are passed", () => {
    const plays = playWar(5);
    const rules = { preset: "batalha", maxBattles: 30 };
    expect(check(print(plays), { rules })).toMatchObject({ reason: "past-the-limit" });
    plays[9].pair[0] = plays[2].pair[1];
    expect(check(print(plays))).toMatchObject({ play: 10, reason: "seen-before" });
  });
});

describe("there is no verdict on", () => {
  test.each([
    [
      "other cards printed too",
      (play) => [...played(play), `Trunfo: ${(play.number % 9) + 2} de Paus`],
    ],
    [
      "a reprint that starts like a play",
      ({ number, a, b }) => [
        `Rodada ${number}: jogam ${a} e ${b}`,
        `Rodada ${number}: saem ${b}, ${a}`,
      ],
    ],
    [
      "a tie that starts with different text",
      ({ a, b, isAfterTie }) => [`${isAfterTie ? "Desempate" : "Batalha"}: ${a} x ${b}`],
    ],
    [
      "plays on two lines, and a tie's on one",
      ({ a, b, isAfterTie }) =>
        isAfterTie ? [`Desempate: ${a} x ${b}`] : [`Carta de Ana: ${a}`, `Carta de Bia: ${b}`],
    ],
    [
      "a play whose cards are lines apart",
      ({ a, b }) => ["Jogador 1", `Carta: ${a}`, "Jogador 2", `Carta: ${b}`],
    ],
  ])("%s, and the suggested pattern reads it correctly", (_, layout) => {
    for (const seed of SEEDS.slice(0, 4)) {
      const plays = playWar(seed);
      const text =
        `Baralho: ${plays.slice(0, 3).map(({ pair }) => SPELLINGS["Ás de Copas"](pair[0]))}\n`.repeat(
          seed % 2,
        ) + print(plays, layout);
      const { verdict, match, kinds } = check(text);
      expect(verdict).toBeNull();
      expect(kinds.length).toBeGreaterThan(0);
      expect(check(text, { match })).toMatchObject({ verdict: "possible", plays: plays.length });

      const wrong = print(playWar(seed, { ace: "high" }), layout);
      expect(check(wrong, { match: check(wrong).match }).mistake).toBe("other-ace");
    }
  });

  test("a tie that is printed three times, or every play twice", () => {
    const stuck = ({ a, b, winner }) => Array(winner === null ? 3 : 1).fill(`${a} x ${b}`);
    for (const layout of [stuck, ({ a, b }) => Array(2).fill(`${a} x ${b}`)])
      expectAlways((seed) => print(playWar(seed), layout), {}, { doubt: "play-repeated" });
  });

  test.each([5, 20, 40, 100, 10_000])("two games, the first of at most %i plays", (most) => {
    for (const [kind, layout] of Object.entries(LAYOUTS)) {
      const title = kind === "numbered players" ? "Nova partida\n" : "";
      const game = (seed, options) => title + print(playWar(seed, options), layout);
      // With no text around the cards, a few plays are too few to detect a new deck.
      if (kind === "cards alone" && most < 20) continue;
      expectAlways((seed) => game(seed, { most }) + game(seed + 100), {}, { verdict: null });
    }
  });

  test.each([
    ["no suit", ({ rank }) => `${rank}`],
    ["a garbled ace", (card) => SPELLINGS["Ás de Copas"](card).replace("Á", "┴")],
    ["an unknown queen", (card) => SPELLINGS["Ás de Copas"](card).replace("Dama", "Sota")],
    ["an unknown suit", (card) => SPELLINGS["Ás de Copas"](card).replace("Copas", "Corações")],
    ["ranks from 0", ({ rank, suit }) => `${rank - 1}${"CDHS"[suit]}`],
  ])("cards with %s", (_, spell) => {
    for (const layout of Object.values(LAYOUTS))
      expectAlways((seed) => print(playWar(seed), layout, spell), {}, { verdict: null });
  });

  test.each([
    [
      "the winner's card first",
      ({ a, b, winner }) => [winner === 1 ? `${b} > ${a}` : `${a} > ${b}`],
    ],
    [
      "either player first",
      ({ number, a, b }) =>
        number % 3
          ? [`Jogador 1: ${a}`, `Jogador 2: ${b}`]
          : [`Jogador 2: ${b}`, `Jogador 1: ${a}`],
    ],
    [
      "either name first",
      ({ number, a, b }) => [
        number % 3 ? `${number}: Ana ${a}, Bia ${b}` : `${number}: Bia ${b}, Ana ${a}`,
      ],
    ],
  ])("%s", (_, layout) => {
    expectAlways((seed) => print(playWar(seed), layout), {}, { doubt: "sides-change-places" });
  });

  test("a deck with no kings, and it says so", () => {
    const spell = (card) => SPELLINGS["10H"]({ ...card, rank: card.rank - 1 });
    expectAlways(
      (seed) => print(playWar(seed, { deck: 48 }), undefined, spell),
      {},
      { doubt: "cards-never-seen", unseen: ["KC", "KD", "KH", "KS"] },
    );
  });

  test("ties that are not printed, or that the pattern leaves out", () => {
    const layout = ({ a, b, winner }) => [`${winner === null ? "Empate" : "Batalha"}: ${a} x ${b}`];
    expectAlways((seed) => print(playWar(seed), layout), { match: "Batalha" }, { verdict: null });
    const untied = playWar(0).filter(({ winner }) => winner !== null);
    expect(check(print(untied)).doubt).toBe("no-ties");
  });

  test("a pattern that matches only one side's cards", () => {
    // Won cards go on top here, so all of Ana's are also Bia's in some play nearby.
    const plays = ["4♠ 3♠", "4♠ A♥", "4♠ 10♠", "A♥ 4♠", "3♠ A♥", "3♠ 4♠"];
    const text = plays.map((pair) => `Ana: ${pair.replace(" ", "\nBia: ")}`).join("\n");
    expect(check(text, { match: "Bia" })).toMatchObject({
      doubt: "plays-left-out",
      at: { line: 3 },
    });
  });

  test("plays that name the winning card too, and it suggests no pattern that matches only the ties", () => {
    const layout = ({ a, b, winner }) => [
      winner === null ? `# EMPATE entre ${a} e ${b}` : `# ${a} x ${b}, vence ${[a, b][winner]}`,
    ];
    expectAlways((seed) => print(playWar(seed), layout), {}, { verdict: null, match: null });
    expectAlways((seed) => print(playWar(seed), layout), { match: "entre" }, { verdict: null });
  });

  test("an output with no cards", () => {
    expect(check("")).toEqual({
      verdict: null,
      doubt: "no-cards",
      at: null,
      first: null,
      second: null,
      kinds: [],
      match: null,
    });
  });
});

test("a quoted line is short, and has no control characters", () => {
  const text = `\x1B]0;title\x07\x1B[2J\x07\u202E\x9BAna\t7♠ 8♠ ${"x".repeat(200)}`;
  expect(check(text).first.lines).toEqual([{ line: 1, text: `Ana 7♠ 8♠ ${"x".repeat(90)}...` }]);
});

test.each([
  ["", { match: "jogou (" }, "bad-pattern"],
  ["", { match: /jogou/ }, "wrong-type"],
  ["", { deck: 21 }, "not-a-choice"],
  ["", { seed: 1 }, "unknown-key"],
  [Buffer.from(print(playWar(2)), "utf16le").toString(), {}, "not-text"],
  ["PK\x03\x04", {}, "not-text"],
  [Buffer.from("7f454c4602010100", "hex"), {}, "compiled-program"],
  [Buffer.from("4d5a900003000000", "hex"), {}, "compiled-program"],
  [new Uint8Array(MAX_OUTPUT_BYTES + 1), {}, "output-too-big"],
])("rejects case %#", (contents, options, problem) => {
  expect(catchInvalidInput(() => checkGame(contents, options)).problem).toBe(problem);
});
