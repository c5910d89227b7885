import { describe, expect, test, vi } from "vitest";
import { runJob, simulate } from "../src/analysis/index.js";
import {
  ACTION_KEYS,
  AppModel,
  actionsIn,
  cardsOnTable,
  computerMood,
  countPile,
  describeChanges,
  describeDeals,
  describeEnding,
  describeKeptGame,
  describeQuestion,
  describeTable,
  exampleMenu,
  figuresOf,
  JobQueue,
  lengthMenu,
  nextLanguage,
  opponentMenu,
  pilesOf,
  presetMenu,
  resolveRules,
  ruleMenus,
  signOf,
  stagesBetween,
} from "../src/frontend/index.js";
import { Match, textOptionsFor } from "../src/index.js";
import { device, noticesOf, screenOf, tableOf } from "./appSupport.js";
import { hands } from "./support.js";

const TWO_PEOPLE = { A: "Ana", B: "Bia" };

describe("the screens", () => {
  test("go from the form to the table and back, and keep the same snapshot until something changes", () => {
    const app = new AppModel();
    const listener = vi.fn();
    app.subscribe(listener);
    const first = app.getSnapshot();
    app.press("z");
    expect([app.getSnapshot() === first, listener.mock.calls.length]).toEqual([true, 0]);
    app.editForm({ seed: "36", nameA: "Ana" });
    for (const key of ["Enter", " ", "Q"]) app.press(key);
    expect(screenOf(app)).toMatchObject({
      name: "start",
      form: { nameA: "Ana", seed: "" },
      games: [{ standing: { battle: 1 } }],
    });
    app.press("C");
    expect(tableOf(app)).toMatchObject({ step: 1, setup: { seed: 36 } });
  });

  test("a disabled action leaves the snapshot as it is, on either screen", () => {
    const app = new AppModel();
    for (const screen of ["start", "table"]) {
      const before = app.getSnapshot();
      app.perform("playAgain");
      expect([screenOf(app).name, app.getSnapshot() === before]).toEqual([screen, true]);
      app.deal();
    }
  });

  test("an invalid field blocks the deal, and its error is in the current language", () => {
    const app = new AppModel();
    app.editForm({ seed: "x" });
    app.press("Enter");
    app.press("l");
    expect(screenOf(app).errors.seed.details.field).toBe("Nº da partida");
  });

  test("leaving the table stops its autoplay, and quit calls onQuit if there is one", () => {
    const timers = new Set();
    const clock = (callback) => {
      timers.add(callback);
      return () => timers.delete(callback);
    };
    const onQuit = vi.fn();
    const app = new AppModel({ clock, onQuit });
    for (const key of ["Enter", "a"]) app.press(key);
    expect(timers.size).toBe(1);
    for (const key of "cq") app.press(key);
    expect([timers.size, onQuit.mock.calls.length]).toEqual([0, 1]);
  });

  test("a bad link or file raises a notice, which opening a game clears", async () => {
    const app = new AppModel();
    app.openLink("?seed=x");
    await app.openFile("a.txt", Promise.reject(new Error("gone")));
    await app.openFile("b.txt", ' {"format": "guerra-s');
    expect(noticesOf(app)).toEqual(["bad-link ?seed=x", "bad-file b.txt"]);
    expect(app.getSnapshot().notices[1].error.details.problem).toBe("not-json");
    await app.openFile("deal.json", '{"A": ["7C"], "B": ["8D"]}');
    app.press("Enter");
    expect([tableOf(app).setup.hands, noticesOf(app)]).toEqual([hands("7C", "8D"), []]);
  });

  test("a bad file clears the last file's hands, and not typed ones", async () => {
    const app = new AppModel();
    const handsAfterBadFile = async () => {
      await app.openFile("bad.txt", "A: 7X");
      return app.getSnapshot().screen.form.hands;
    };
    await app.openFile("deal.txt", "A: 7C\nB: 8D");
    expect(await handsAfterBadFile()).toBeNull();
    await app.openFile("deal.txt", "A: 7C\nB: 8D");
    app.deal();
    app.showStart();
    expect(await handsAfterBadFile()).toBeNull();
    app.editForm({ hands: hands("2C", "3D") });
    expect(await handsAfterBadFile()).toEqual(hands("2C", "3D"));
  });
});

describe("repeated presses", () => {
  test.each([30, 500, 1999])(
    "Enter and Space every %i ms do nothing on the result screen",
    (pause) => {
      const world = device();
      const app = world.play(36, 0);
      const { table } = world.type(app, Array(60).fill(["Enter", " "]).flat(), pause);
      expect(table).toMatchObject({
        setup: { seed: 36 },
        summary: { battles: 41 },
        score: { B: 1 },
      });
    },
  );

  test.each([" ", "Enter"])("%j deals, and plays again after two seconds with no key", (key) => {
    const world = device();
    const app = world.start();
    const { summary } = world.type(app, [key, "e"]).table;
    expect(world.type(app, ["z", key], 1500).table.summary).toBe(summary);
    world.time += 1500;
    app.noteResultShown();
    expect(world.type(app, [key], 1999).table.summary).toBe(summary);
    expect(world.type(app, [key], 2000).table).toMatchObject({ step: 0, summary: null });
  });

  test("steady taps in the places that played the game press nothing on the result", () => {
    const world = device();
    const app = world.start();
    const places = [100, 300].map((x) => ({ x, y: 600 }));
    app.open({ seed: 36, rules: { maxBattles: 2 } });
    for (const action of ["play", "play", "playAgain", "change", "quit", "replayDeal"]) {
      world.time += 2400;
      app.perform(action, places.reverse()[0]);
    }
    expect(tableOf(app).summary.battles).toBe(2);
    app.perform("playAgain", { x: 200, y: 500 });
    expect(tableOf(app).step).toBe(0);
  });

  test("ten joint taps, half a second apart, play ten steps", () => {
    const world = device();
    const app = world.start();
    app.open({ seed: 36, players: TWO_PEOPLE });
    for (let tap = 0; tap < 10; tap++) {
      world.time += 500;
      app.perform("turnA", { x: 200, y: 600 });
      app.perform("turnB", { x: 200, y: 100 });
    }
    expect(tableOf(app).step).toBe(10);
  });

  test("each quick press plays exactly one step", () => {
    const world = device();
    const app = world.start();
    expect(world.type(app, Array(6).fill("Enter"), 0).table.step).toBe(5);
  });

  test("in Portuguese, a held s asks to stop, and answers yes only after a 700 ms pause", () => {
    const world = device();
    const app = world.start({ language: "pt-BR" });
    app.open({ players: TWO_PEOPLE });
    world.type(app, "s");
    world.type(app, "s", 660);
    expect(world.type(app, "sS".repeat(50), 30).table.asking).toBe("A");
    expect(world.type(app, "s", 699).table.asking).toBe("A");
    expect(world.type(app, "s", 700).table.asking).toBe("B");
    expect(world.type(app, "s", 100).table.asking).toBe("B");
    expect(world.type(app, "y", 0).table.view.result.reason).toBe("stopped");
  });

  test("a double click answers for one person, and a click elsewhere works at once", () => {
    const app = device().start();
    app.open({ players: TWO_PEOPLE });
    app.perform("stop", { x: 10, y: 600 });
    app.perform("yes", { x: 200, y: 300 });
    for (const action of ["yes", "no"]) app.perform(action, { x: 206, y: 297 });
    expect(tableOf(app).asking).toBe("B");
    app.perform("no", { x: 100, y: 300 });
    expect(tableOf(app).asking).toBeNull();
  });

  test("repeated taps count after 700 ms, or at once after trustNextPress", () => {
    const world = device();
    const app = world.start();
    const place = { x: 5, y: 5 };
    app.open({ players: TWO_PEOPLE });
    app.perform("stop", place);
    const asked = [350, 350].map((pause) => {
      world.time += pause;
      app.perform("yes", place);
      return tableOf(app).asking;
    });
    expect(asked).toEqual(["A", "B"]);
    app.trustNextPress();
    app.perform("yes", place);
    expect(tableOf(app).summary).not.toBeNull();
  });

  test("no tap moves on for 700 ms after a right answer, which keeps the praise on screen", () => {
    const world = device();
    const app = world.start({ whoWon: true });
    const card = { x: 200, y: 400 };
    app.open({ hands: hands("KC 2C", "3D 9D") });
    app.perform("play", { x: 200, y: 600 });
    for (const action of ["guessA", "play"]) app.perform(action, card);
    world.time += 699;
    app.perform("play", { x: 20, y: 20 });
    expect(tableOf(app).whoWon).toMatchObject({ isSolved: true, isAsking: false });
    world.time += 1;
    app.perform("play", card);
    expect(tableOf(app).whoWon.isAsking).toBe(true);
  });

  test("a double press of a key that both answers and turns a card keeps the praise on screen", () => {
    const world = device();
    const app = world.start({ whoWon: true });
    app.open({ hands: hands("3C 2C", "KD 9D"), players: TWO_PEOPLE });
    expect(world.type(app, " 22", 100).table.whoWon.isSolved).toBe(true);
  });

  test("a double tap on the second card of a battle keeps its outcome on screen", () => {
    const app = device().start();
    app.open({ players: TWO_PEOPLE });
    app.perform("turnA", { x: 200, y: 600 });
    for (let tap = 0; tap < 2; tap++) app.perform("turnB", { x: 200, y: 100 });
    expect(tableOf(app)).toMatchObject({ step: 1, partial: null });
  });

  test("e asks two people before it ends their game", () => {
    const world = device();
    const app = world.start();
    app.open({ seed: 36, players: TWO_PEOPLE });
    const { table } = world.type(app, "ee ");
    expect([table.step, describeQuestion(table).question]).toEqual([
      0,
      "Skip to the end of the game?",
    ]);
    expect(world.type(app, "n").table).toMatchObject({ step: 0, isAskingToEnd: false });
    expect(world.type(app, "ey").table.summary.battles).toBe(41);
  });

  test("a held c leaves the table once, and does not come back to it", () => {
    const world = device();
    const app = world.play(36, 1);
    expect(world.type(app, "cccc", 100).name).toBe("start");
  });
});

describe("what is remembered", () => {
  test("rules, length, players, language, speed and sound", () => {
    const world = device();
    const first = world.start();
    first.editForm({
      rules: resolveRules("classic"),
      length: "7",
      opponent: "person",
      nameA: "Ana",
      nameB: "Bia",
      seed: "5",
    });
    world.type(first, ["Enter", " ", "+", "l"]);
    first.setSwitch("sound", true);
    const second = world.start({ locales: ["en"] });
    expect(second.getSnapshot()).toMatchObject({
      language: "pt-BR",
      switches: { sound: true, study: false },
      screen: {
        form: {
          rules: { faceDown: 3 },
          length: "7",
          typesLength: true,
          opponent: "person",
          nameB: "Bia",
          seed: "",
        },
      },
    });
    expect(world.type(second, "c").table.speed).toBe(3);
  });

  test("a language or speed given as an option is not remembered", () => {
    const world = device();
    world.play(36, 1, { language: "pt-BR", speed: 4 }).openLink("?lang=pt");
    const app = world.start();
    expect([app.getSnapshot().language, world.type(app, "c").table.speed]).toEqual(["en", 2]);
  });

  test("players keep their score even after opening a link, and new players start at 0–0", () => {
    const world = device();
    world.type(world.play(36, 0), "e");
    const linked = world.start();
    linked.openLink("?seed=1");
    world.type(linked, " ");
    expect(tableOf(world.play(2, 0)).score).toEqual({ A: 0, B: 1, draws: 0 });
    const app = world.start();
    app.editForm({ nameA: "Caio" });
    expect(world.type(app, ["Enter"]).table.score).toEqual({ A: 0, B: 0, draws: 0 });
  });

  test("a link ignores the remembered name if it equals the computer's", () => {
    const app = device({
      preferences: '{"format":"guerra-preferences","version":1,"nameA":"Computador"}',
    }).start();
    app.openLink("?seed=1");
    expect(tableOf(app).players.A).toEqual({ kind: "person" });
  });
});

describe("a job queue", () => {
  function workers() {
    const started = [];
    const queue = new JobQueue((answer, fail) => {
      const worker = { jobs: [], answer, fail, post: (job) => worker.jobs.push(job), end: vi.fn() };
      started.push(worker);
      return worker;
    });
    return { queue, started };
  }

  test("answers in order, from one worker", async () => {
    const { queue, started } = workers();
    const answers = [
      queue.simulate({ games: 3 }),
      queue.odds(new Match({ hands: hands("AS", "2C") }).getSnapshot().view),
    ];
    for (const job of started[0].jobs) started[0].answer(runJob(job));
    expect(await Promise.all(answers)).toMatchObject([{ games: 3 }, { A: 1 }]);
    expect(started).toHaveLength(1);
  });

  test("fails the jobs of a worker that dies, and starts another for the next", async () => {
    const { queue, started } = workers();
    const lost = queue.simulate({ games: 1 });
    started[0].fail(new Error("died"));
    await expect(lost).rejects.toThrow("died");
    const next = queue.simulate({ games: 1 });
    started[0].fail(new Error("and exited"));
    started[1].answer("done");
    expect([await next, started[1].end.mock.calls]).toEqual(["done", []]);
  });
});

describe("selectors and menus that both apps use", () => {
  test("every action is in one group", () => {
    const grouped = actionsIn(
      "play",
      "turn",
      "guess",
      "speed",
      "skip",
      "timeline",
      "move",
      "question",
      "panel",
      "result",
      "app",
    );
    expect(grouped.sort()).toEqual(Object.keys(ACTION_KEYS).sort());
  });

  test("the comparison sign, and the piles that the rules use", () => {
    const match = new Match({ hands: hands("KC 2C 5C", "3D 9D 5D"), rules: "batalha" });
    const states = [0, 1, 2, 3].map((step) => {
      if (step > 0) match.advance();
      return signOf(match.getSnapshot().view);
    });
    expect(states).toEqual([null, ">", "<", "="]);
    expect(["batalha", "guerra"].map((name) => pilesOf(resolveRules(name)).length)).toEqual([2, 3]);
  });

  test("the menus select one choice each, and name what was changed", () => {
    const rules = resolveRules({ faceDown: 2, maxBattles: 9 });
    const { form } = screenOf(new AppModel());
    for (const { choices } of [...ruleMenus(rules, "en"), lengthMenu(form, "en")])
      expect(choices.filter(({ isSelected }) => isSelected)).toHaveLength(1);
    expect(describeChanges(rules, "pt-BR")).toEqual([
      "Cartas viradas para baixo na guerra: 2",
      "Batalhas: 9",
    ]);
  });

  test("a simulation's figures, with dashes where no game ended", () => {
    const figures = figuresOf(
      simulate({ hands: hands("6C 4H", "3D 5S 2C"), games: 2000 }),
      "pt-BR",
    );
    expect(figures.outcomes[3]).toEqual({ label: "Sem fim", value: "2.000", share: "100,00%" });
    expect([...figures.lengths, ...figures.records].map(({ value }) => value).join("")).toBe(
      "––––––",
    );
  });
});

describe("what the table shows", () => {
  test("each side's piles add up to its total at every step", () => {
    for (const rules of ["guerra", "batalha", "classic"]) {
      const world = device();
      const app = world.start();
      app.open({ rules, seed: 283 });
      for (let step = 0; step < 60; step++) {
        const view = cardsOnTable(world.type(app, " ").table);
        const sum = (side) =>
          pilesOf(view.rules)
            .map((pile) => countPile(view, side, pile))
            .reduce((cards, count) => cards + (count ? count.cards + count.incoming : 0), 0);
        expect({ A: sum("A"), B: sum("B") }).toEqual(view.totals);
      }
    }
  });

  test.each([
    [{ seed: 12, rules: { maxBattles: 50 } }, "piles", false, true],
    [{ seed: 3, rules: { maxBattles: 50 } }, "piles", true, false],
    [{ seed: 36 }, "cards", false, true],
    [{ seed: 36, players: TWO_PEOPLE }, "cards", true, false],
    [{ hands: hands("7C", "7D") }, "piles", false, false],
  ])("the ending of %j", (options, picture, isCelebrated, invites) => {
    const match = new Match(options);
    match.skipTo("end");
    const ending = describeEnding(match.getSnapshot());
    expect([ending, ending.invitation !== null]).toMatchObject([
      { picture, isCelebrated },
      invites,
    ]);
  });

  test("the last three battles are counted down, and the last is announced before it is played", () => {
    const app = device().start();
    app.open({ seed: 36, rules: { maxBattles: 4 }, players: TWO_PEOPLE });
    const told = ["help", "help", "play", "play", "play", "turnA", "turnB"].map((action) => {
      app.perform(action);
      return describeTable(tableOf(app)).countdown;
    });
    expect(told.slice(1)).toEqual([
      null,
      "3 battles to go",
      "2 battles to go",
      "Next is the last battle!",
      "The last battle!",
      null,
    ]);
  });

  test("a war is staged card by card, and no stage gives away the outcome", () => {
    const app = device().start();
    app.open({ seed: 8486, rules: "classic" });
    const stages = ["play", "play", "back", "forward"].map((action) => {
      const before = tableOf(app);
      app.perform(action);
      return stagesBetween(before, tableOf(app)).map(cardsOnTable);
    });
    expect(stages.map((views) => views.map(({ held }) => held))).toEqual([
      [2],
      [4, 6, 8, 10],
      [],
      [],
    ]);
    expect(stages[1].map(({ ties }) => ties)).toEqual([1, 1, 1, 1]);
  });

  test.each([5, 33, 74])("a lead chart of %i points has both sides' largest leads", (points) => {
    const match = new Match({ seed: 4150483124, rules: "batalha" });
    match.skipTo("end");
    const [few, all] = [points, 2 ** 32].map((most) =>
      match.leadChart(most).map(({ lead }) => lead),
    );
    expect([few.length, Math.max(...few), Math.min(...few)]).toEqual([
      points,
      Math.max(...all),
      Math.min(...all),
    ]);
  });

  test("the computer's mood follows the game", () => {
    const world = device();
    const app = world.start();
    app.open({ hands: hands("KC 5C 2C 3C", "2D 5D 9H 4D") });
    const moods = [..."?   e"].map((key) => {
      const { view } = key === "?" ? tableOf(app) : world.type(app, key).table;
      return computerMood(view, "B");
    });
    expect(moods).toEqual(["waiting", "annoyed", "tense", "pleased", "gracious"]);
  });

  test("the Deal button says what it will deal, and does not guess at a wrong length", () => {
    const app = device().start();
    const lines = [{}, { length: "x" }, { length: null }, { hands: hands("2C", "3D") }].map(
      (changes) => {
        app.editForm(changes);
        return describeDeals(app.getSnapshot().screen, "en").deal;
      },
    );
    expect(lines).toEqual([
      "52 cards · 50 battles",
      "52 cards · check the number of battles",
      "52 cards · to the last card",
      "Custom deal · to the last card",
    ]);
  });
});

test.each(["pt", "pt_BR", "PT-br"])("every function that takes a language accepts %s", (tag) => {
  const world = device();
  world.type(world.start(), "r ");
  const screen = screenOf(world.start());
  const { form, games } = screen;
  const { players } = games[0].saved;
  const calls = [
    (language) => textOptionsFor(players, language),
    (language) => nextLanguage(language),
    (language) => describeKeptGame(games[0], language),
    (language) => describeDeals(screen, language),
    (language) => describeChanges({ ...form.rules, ace: "low" }, language),
    (language) => figuresOf(simulate({ games: 2 }), language),
    ...[presetMenu, ruleMenus].map((menu) => (language) => menu(form.rules, language)),
    ...[opponentMenu, lengthMenu, exampleMenu].map((menu) => (language) => menu(form, language)),
  ];
  for (const call of calls) expect(call(tag)).toEqual(call("pt-BR"));
});
