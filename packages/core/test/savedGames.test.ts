import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Random } from "../src/cards/random.js";
import { describeKeptGame, FILE_ID } from "../src/frontend/index.js";
import { Match, readSave, writeSave } from "../src/index.js";
import { device, noticesOf, screenOf, tableOf } from "./appSupport.js";

const fixture = (name) => new URL(`fixtures/v1/${name}`, import.meta.url);
const SAVE = readFileSync(fixture("save.json"), "utf8");
const folder = (name) =>
  Object.fromEntries(
    readdirSync(fixture(name)).map((file) => [
      file.replace(".json", ""),
      readFileSync(fixture(`${name}/${file}`)),
    ]),
  );

const browserStorage = (name) =>
  Object.fromEntries(
    Object.entries(JSON.parse(readFileSync(fixture(name), "utf8"))).map(([key, text]) => [
      key.replace("guerra.", ""),
      text,
    ]),
  );

function reload(world, app) {
  const again = world.start();
  again.resume(screenOf(app).id);
  return again;
}

afterEach(() => vi.restoreAllMocks());

describe("the list of games", () => {
  test("a new deal, a save and a link replace no saved game, and the latest comes first", () => {
    const world = device();
    world.play(1, 2);
    const app = world.play(2, 3);
    world.time++;
    app.open(readSave(SAVE));
    world.type(world.follow("?seed=4&step=5"), " ");
    expect(world.listed()).toEqual(["4@6", "15@3", "2@3", "1@2"]);
  });

  test("a deal or a link with no move is saved, but not listed", () => {
    const world = device();
    const apps = [world.play(1, 0), world.follow("?seed=4&step=5")];
    expect(world.listed()).toEqual([]);
    expect(apps.map((app) => tableOf(reload(world, app)).setup.seed)).toEqual([1, 4]);
  });

  test("one move from the same link in five tabs is listed once, and removes no other game", () => {
    const world = device();
    world.play(1, 2);
    for (let tab = 0; tab < 5; tab++) world.type(world.follow("?seed=15&step=3"), " ");
    expect(world.listed()).toEqual(["15@4", "1@2"]);

    const app = world.start();
    app.deleteGame(screenOf(app).games[0].id);
    expect([screenOf(app).games.length, world.listed()]).toEqual([1, ["1@2"]]);
  });

  test("a save that was just opened is listed beside five unfinished games", () => {
    const world = device();
    for (const seed of [1, 2, 3, 4, 5]) world.play(seed, 1);
    const app = world.start();
    world.time++;
    app.open(readSave(SAVE));
    expect(world.type(app, "q").games.map(({ saved }) => saved.replay.setup.seed)).toEqual([
      15, 5, 4, 3, 2, 1,
    ]);
  });

  test("holds any number of unfinished games, and the latest 100 finished or unplayed ones", () => {
    const world = device();
    const app = world.start();
    function play(seed, keys) {
      world.time++;
      app.open({ seed });
      world.type(app, keys);
    }
    const seeds = () => app.keptGames().map(({ saved }) => saved.replay.setup.seed);
    play(1, " ");
    play(36, "e");
    play(37, "");
    for (let seed = 100; seed < 200; seed++) play(seed, " ");
    for (let seed = 200; seed < 298; seed++) play(seed, "");
    expect([seeds().length, seeds().slice(-3)]).toEqual([201, [37, 36, 1]]);
    world.time++;
    world.follow("?seed=4&step=5");
    expect([seeds().length, seeds().slice(-3)]).toEqual([201, [100, 37, 1]]);
  });

  test("the game played last comes first after the clock is put back, with its true time", () => {
    const world = device();
    world.play(1, 1);
    world.time -= 3_600_000;
    world.play(2, 1);
    world.play(3, 1);
    expect(world.listed()).toEqual(["3@1", "2@1", "1@1"]);
    expect(screenOf(world.start()).games[0].at).toBe(world.time);
  });

  test("a row says when it was last played, and whether it is a quick game", () => {
    const world = device();
    const app = world.start();
    world.time = new Date(2030, 11, 29, 21, 40).getTime();
    app.editForm({ seed: "36" });
    const [game] = world.type(app, "r q").games;
    expect(describeKeptGame(game)).toMatchObject({
      rules: "Guerra, quick",
      lastPlayed: "Dec 29, 21:40",
    });
    expect(describeKeptGame(game, "pt-BR")).toMatchObject({
      rules: "Guerra, rápida",
      lastPlayed: "29/12, 21:40",
    });
  });

  test("a rematch takes its game's place, and a reload finds it, or the result", () => {
    const world = device();
    const app = world.play(36, 0);
    world.type(app, "e");
    expect(tableOf(reload(world, app))).toMatchObject({
      summary: { battles: 41 },
      score: { B: 1 },
    });
    const { table } = world.type(app, "n");
    expect(tableOf(reload(world, app))).toMatchObject({ setup: table.setup, score: { B: 1 } });
    expect(app.keptGames()).toHaveLength(1);
  });

  test("a wrong answer to Who won? is still wrong after a reload, and in a downloaded save", async () => {
    const world = device();
    const app = world.start();
    app.setSwitch("whoWon", true);
    app.open({ seed: 36 });
    world.type(app, " 2");
    const elsewhere = device().start({ whoWon: true });
    await elsewhere.openFile("game.json", app.exportSave());
    for (const again of [reload(world, app), elsewhere])
      expect(world.type(again, " 1").table).toMatchObject({
        step: 1,
        whoWon: { answered: 1, rightFirstTime: 0 },
      });
  });
});

test("a deferred save writes the latest step and publishes nothing, and leaving writes at once", () => {
  const world = device();
  const saves = [];
  const app = world.play(36, 2, { defer: (save) => saves.push(save) });
  const before = app.getSnapshot();
  expect(world.listed()).toEqual([]);
  for (const save of saves.splice(0)) save();
  expect(world.listed()).toEqual(["36@2"]);
  expect(app.getSnapshot()).toBe(before);
  world.type(app, " q");
  expect(world.listed()).toEqual(["36@3"]);
});

describe("two front ends on one storage", () => {
  test("Continue reads the latest save when it is pressed", () => {
    const world = device();
    const [first, second] = [world.play(36, 2), world.start()];
    world.type(first, "   ");
    expect(world.type(second, "c").table.step).toBe(5);
  });

  test("a session whose save was overwritten saves under a new id, on a move or on closing", () => {
    const world = device();
    const [first, second, third] = [world.play(36, 2), world.start(), world.start()];
    for (const app of [second, third]) world.type(app, "c");
    world.type(second, "     ");
    world.type(first, " ");
    world.time++;
    expect(third.close()).toBeNull();
    expect([first, second, third].map((app) => tableOf(reload(world, app)).step)).toEqual([
      3, 7, 2,
    ]);
  });

  test("one's choice of speed does not undo the other's language", () => {
    const world = device();
    const [first, second] = [world.play(1, 0), world.play(2, 0)];
    world.type(first, "l");
    world.type(second, "+");
    expect(JSON.parse(world.texts.get("preferences"))).toMatchObject({
      language: "pt-BR",
      speed: 3,
    });
  });
});

describe("a file that the player named", () => {
  const fileWith = (text) => {
    const file = {
      text,
      read: () => file.text,
      write: (written) => Object.assign(file, { text: written }),
    };
    return file;
  };

  test("gets a plain save, and the unfinished game that was in it moves to the list", () => {
    const [world, file] = [device(), fileWith(SAVE)];
    const app = world.play(36, 2, { file });
    expect([screenOf(app).id, file.text]).toEqual([
      FILE_ID,
      writeSave(screenOf(app).match.toSaved()),
    ]);
    expect(world.listed()).toEqual(["15@3"]);

    world.type(app, "c");
    app.resume(screenOf(app).games[1].id);
    expect([world.listed(), readSave(file.text)]).toEqual([["36@2", "15@3"], readSave(SAVE)]);
  });

  test.each([
    ["an unfinished game", SAVE],
    ["a game at its deal", SAVE.replace('"step": 3', '"step": 0')],
    ["a finished series", readFileSync(fixture("save-custom-stopped.json"), "utf8")],
  ])("is left alone while %s in it cannot be backed up", (_, text) => {
    const [world, file] = [device(), fileWith(text)];
    world.isFull = true;
    const app = world.play(36, 2, { file });
    expect([file.text, app.close()?.kind]).toEqual([text, "not-saving"]);
    world.isFull = false;
    expect([app.close(), readSave(file.text).replay.step]).toEqual([null, 2]);
    const [notice] = app.getSnapshot().notices;
    const next = world.start();
    next.resume(notice.name);
    expect([notice.kind, screenOf(next).match.toSaved()]).toEqual(["game-copied", readSave(text)]);
    expect(world.texts.has("records")).toBe(false);
  });

  test("is not overwritten after someone else changes it", () => {
    const [world, file] = [device(), fileWith(null)];
    const app = world.play(36, 2, { file });
    file.text = "my homework";
    world.type(app, " ");
    expect([file.text, world.listed()]).toEqual(["my homework", ["36@3"]]);
  });
});

describe("storage that fails", () => {
  test("raises a notice while it fails, and saves the games once it works", () => {
    const world = device();
    world.isFull = true;
    const app = world.play(36, 2);
    expect(noticesOf(app)).toEqual(["not-saving game"]);
    app.dismiss(app.getSnapshot().notices[0]);
    expect(world.type(app, " c").games).toHaveLength(1);
    expect([noticesOf(app), app.close()?.kind]).toEqual([[], "not-saving"]);

    app.editForm({ seed: "2" });
    world.type(app, ["Enter"]);
    world.isFull = false;
    world.type(app, " ");
    expect([world.listed().sort(), app.close()]).toEqual([["2@1", "36@3"], null]);
    world.isFull = true;
    world.type(app, " ");
    expect(noticesOf(app)).toEqual(["not-saving game"]);
  });

  test.each(["", "\0".repeat(200)])(
    "a file that a power cut left blank is overwritten: case %#",
    (blank) => {
      const world = device({ game: blank, preferences: blank, "game-1": blank, records: blank });
      expect(noticesOf(world.play(36, 2))).toEqual([]);
      expect(world.listed()).toEqual(["36@2"]);
    },
  );

  test("unreadable data is reported and left alone, and the game is still saved", () => {
    const damaged = {
      game: SAVE.slice(0, 50),
      "game-1": SAVE.replace('"version": 1', '"version": 9'),
      preferences: "{,",
      records: '{ "format": "guerra-records", "version": 2 }',
    };
    const world = device(damaged);
    expect(noticesOf(world.play(36, 2)).sort()).toEqual([
      "unreadable game",
      "unreadable game-1",
      "unreadable preferences",
      "unreadable records",
    ]);
    expect(world.type(world.play(9, 0), "e").table.score.B).toBe(1);
    expect([Object.fromEntries(world.texts), world.listed()]).toMatchObject([damaged, ["36@2"]]);
  });

  test("a bad preference is reported, and the others still load", () => {
    const world = device({
      preferences: readFileSync(fixture("preferences.json"), "utf8").replace("3", '"fast"'),
    });
    const app = world.play(36, 0);
    expect([noticesOf(app), app.getSnapshot().language]).toEqual([
      ["bad-preference preferences"],
      "pt-BR",
    ]);
    world.type(app, "+");
    expect(JSON.parse(world.texts.get("preferences"))).toMatchObject({ nameA: "Ana", speed: 3 });
  });
});

describe("data from earlier releases loads with nothing lost", () => {
  test.each(["state-folder", "state-folder-with-entries"])("%s", (name) => {
    const world = device(folder(name));
    const app = world.start();
    expect(app.getSnapshot()).toMatchObject({
      language: "pt-BR",
      notices: [],
      screen: { form: { nameA: "Ana", nameB: "João" } },
    });
    world.play(1, 1);
    expect(world.listed()).toEqual(["1@1", "673@4"]);
    app.resume(app.keptGames()[1].id);
    expect(tableOf(app)).toMatchObject({
      step: 4,
      speed: 3,
      replayed: true,
      score: { B: 1 },
      players: { B: { name: "João" } },
    });
  });

  test("the browser's two games, once each, whichever is played first", () => {
    for (const index of [0, 1]) {
      const world = device(browserStorage("browser-storage.json"));
      const app = world.start();
      expect(screenOf(app).games).toMatchObject([
        { standing: { score: { A: 1 } } },
        { origin: "link" },
      ]);
      app.resume(screenOf(app).games[index].id);
      world.type(app, "en ");
      expect(world.listed()).toEqual([expect.stringMatching(/@1$/), "15@3"]);
    }
  });

  test("a game that an older release continued after the import", () => {
    const world = device();
    const older = new Match(screenOf(world.play(36, 2)).match.toSaved());
    older.advance();
    world.texts.set("game", writeSave(older.toSaved()));
    world.time += 10;
    world.play(1, 1);
    expect(world.listed()).toEqual(["1@1", "36@3", "36@2"]);
  });

  const score = (A, B, draws) => ({ A, B, draws });
  test.each([
    ["6aed6a7/state-folder", ["3336472370@3"], score(1, 1, 0)],
    ["6aed6a7/browser-storage.json", ["3115042424@2", "15@4"], score(1, 0, 1)],
    ["7040525/state-folder", ["2810912258@3", "15@2"], score(0, 2, 0)],
    ["7040525/browser-storage.json", ["15@4", "4166745123@2"], score(2, 0, 0)],
    ["b2bc612/browser-storage.json", ["15@4", "8@3"], score(1, 2, 0)],
  ])("%s, with its score, which outlasts its games", (name, games, expected) => {
    const stored = (name.endsWith(".json") ? browserStorage : folder)(`../releases/${name}`);
    const world = device(stored);
    world.isFull = true;
    expect(world.listed()).toEqual(games);
    world.isFull = false;
    expect(world.listed()).toEqual(games);
    expect(
      [...world.texts.keys()].filter((key) => !/^(game-\d+|preferences|records)$/.test(key)),
    ).toEqual([]);

    const app = world.start();
    for (const { id } of screenOf(app).games) app.deleteGame(id);
    const next = world.start();
    if (name.endsWith("folder")) next.editForm({ opponent: "person" });
    expect(screenOf(next)).toMatchObject({ games: [], record: { score: expected } });
  });

  test.each([
    ["../releases/b2bc612/state-folder", ["chosen 2–1", "unattended 0–1", "shuffled 2–1"]],
    ["../v2/state-folder", ["chosen 2–1", "shuffled 0–1", "shuffled 2–1"]],
  ])("%s, with each game's origin and score", (name, expected) => {
    const app = device(folder(name)).start();
    const { games, record } = screenOf(app);
    expect(record).toMatchObject({ score: score(2, 1, 0), bestStreak: { side: "A", wins: 2 } });
    const tables = games.map(({ id }) => {
      app.resume(id);
      return tableOf(app);
    });
    expect(tables.map(({ origin, score }) => `${origin} ${score.A}–${score.B}`)).toEqual(expected);
  });

  test("a game that 7040525 evicted comes back", () => {
    expect(device({ evicted: SAVE, game: SAVE }).listed()).toEqual(["15@3"]);
  });
});

test("two front ends, with any keys, rhythms, reloads and links, lose no game and score none twice", () => {
  const keys = fc.constantFrom(
    ..."     sscceenyrqtl",
    "Enter",
    "Enter",
    "Enter",
    "ArrowLeft",
    "Home",
    "Escape",
  );
  const pause = fc.constantFrom(0, 30, 250, 500, 699, 700, 3000);
  const event = fc.oneof(
    {
      weight: 12,
      arbitrary: fc.record({ key: keys, times: fc.integer({ min: 1, max: 4 }), pause }),
    },
    { weight: 1, arbitrary: fc.record({ link: fc.constantFrom(0, 1, 2) }) },
    { weight: 1, arbitrary: fc.record({ game: fc.nat(4) }) },
    { weight: 1, arbitrary: fc.constant({ reloads: true }) },
  );
  const total = ({ A, B, draws }) => A + B + draws;
  const gameOf = ({ replay, players }) => JSON.stringify([replay.setup, players]);
  const seen = { checked: 0, results: 0, reloads: 0 };

  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(1), event), { maxLength: 50, size: "max" }), (script) => {
      const random = new Random(1);
      vi.spyOn(Math, "random").mockImplementation(() => random.next() / 2 ** 32);
      const world = device();
      const start = () => {
        const app = world.start();
        app.editForm({ length: "4" });
        return app;
      };
      const apps = [start(), start()];
      /** The furthest step that each unfinished game has been seen at. */
      const unfinished = new Map();
      const ended = new Set();

      function check(app, act) {
        const before = screenOf(app);
        act();
        const after = screenOf(app);
        const savedGames = app.keptGames();
        if (after.name === "table") {
          const saved = after.match.toSaved();
          const { can, score, replayed, origin } = after.table;
          const hasEnded =
            before.match === after.match && !before.table.can.playAgain && can.playAgain;
          if (hasEnded && !replayed && origin === "shuffled" && saved.replay.step > 0)
            ended.add(gameOf(saved));
          if (hasEnded) expect(total(score)).toBe(ended.size);
          if (can.playAgain) unfinished.delete(gameOf(saved));
          else
            unfinished.set(
              gameOf(saved),
              Math.max(saved.replay.step, unfinished.get(gameOf(saved)) ?? 0),
            );
        }
        for (const { standing } of savedGames)
          expect(total(standing.score)).toBeLessThanOrEqual(ended.size);
        for (const [game, step] of unfinished) {
          const steps = savedGames
            .filter(({ saved }) => gameOf(saved) === game)
            .map(({ saved }) => saved.replay.step);
          expect(Math.max(...steps)).toBeGreaterThanOrEqual(step);
          seen.checked++;
        }
      }

      for (const [which, { key, times, pause: wait, link, game, reloads }] of script) {
        const app = apps[which];
        const screen = screenOf(app);
        world.time++;
        if (link !== undefined) {
          check(app, () => app.openLink(`?seed=36&battles=4&step=${link}`));
          expect(tableOf(app).step).toBe(link);
        } else if (game !== undefined && screen.games?.[game])
          check(app, () => app.resume(screen.games[game].id));
        else if (reloads) {
          const entry = app.keptGames().find(({ id }) => id === screen.id);
          apps[which] = start();
          if (!entry) continue;
          check(apps[which], () => apps[which].resume(entry.id));
          expect(screenOf(apps[which]).match.toSaved()).toEqual(entry.saved);
          seen.reloads++;
        }
        for (let press = 0; press < (times ?? 0); press++) {
          const result = tableOf(app)?.summary;
          check(app, () => world.type(app, [key], wait));
          if (!result || wait >= 2000 || (key !== " " && key !== "Enter")) continue;
          // The first press may follow a pause in this front end, while the other was in use.
          if (press === 0) continue;
          expect(tableOf(app).summary).toBe(result);
          seen.results++;
        }
      }
    }),
    { numRuns: 120 },
  );
  // Make sure that the random scripts reached the situations that this test checks.
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(50);
});
