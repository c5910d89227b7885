import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { describeInvitation, describeQuestion, describeRemote } from "../src/frontend/index.js";
import { textOptionsFor } from "../src/index.js";
import { device, noticesOf, screenOf, tableOf } from "./appSupport.js";

const site = "http://localhost:26026/";

/** A relay in memory, with a clock for the heartbeats of every model that uses it. */
function network() {
  const sockets = new Map();
  const timers = new Set();
  const log = [];
  const settle = () => vi.dynamicImportSettled();
  async function connect(_, secret) {
    const address = secret.slice(0, 24);
    const listeners = {};
    const fire = (event, ...values) => listeners[event]?.(...values);
    const accept = () => {
      sockets.get(address)?.fire("replaced");
      sockets.set(address, { fire, accept });
      fire("address", address);
    };
    void Promise.resolve().then(() => Promise.resolve().then(() => Promise.resolve().then(accept)));
    return {
      on: (event, listener) => Object.assign(listeners, { [event]: listener }),
      emit(_, to, text) {
        log.push({ to, text });
        sockets.get(to)?.fire("message", address, text);
      },
      close: () => sockets.get(address)?.fire === fire && sockets.delete(address),
    };
  }
  const clock = (callback) => timers.add(callback) && (() => timers.delete(callback));
  return {
    log,
    sockets,
    settle,
    start: (world) => world.start({ connect, clock, site }),
    async beat(times) {
      for (let beat = 0; beat < times; beat++) {
        for (const timer of [...timers]) if (timers.delete(timer)) timer();
        await settle();
      }
    },
  };
}

async function invite(net, world = device()) {
  const host = net.start(world);
  host.editForm({ opponent: "remote", nameA: "Ana", seed: "36" });
  host.deal();
  await net.settle();
  return { host, world, link: screenOf(host).link };
}

async function follow(net, link, world = device()) {
  const guest = net.start(world);
  guest.openLink(link);
  await net.settle();
  return guest;
}

async function seated() {
  const [net, there] = [network(), device()];
  const { host, world, link } = await invite(net);
  const guest = await follow(net, link, there);
  guest.editForm({ nameA: "Bia" });
  guest.join();
  await net.settle();
  const act = (app, action) => Promise.resolve(app.perform(action)).then(net.settle);
  return { net, host, guest, link, act, worlds: [world, there] };
}

const newsAt = (app) => describeRemote(tableOf(app), textOptionsFor(tableOf(app).players));

test("a guest sees who invites and the rules, and cannot take the host's name", async () => {
  const net = network();
  const { host, link } = await invite(net);
  expect(describeInvitation(screenOf(host), "en").warning).toContain("only on this computer");
  const guest = await follow(net, link);
  expect(describeInvitation(screenOf(guest), "en").title).toBe("Ana invites you to play");
  expect(screenOf(guest).game.setup.rules.maxBattles).toBe(50);
  guest.editForm({ nameA: "Ana" });
  guest.join();
  await net.settle();
  expect([screenOf(guest).error.details.problem, screenOf(host).name]).toEqual([
    "names-equal",
    "invitation",
  ]);
});

test("an invitation outlasts its host's reload, and the guest keeps trying meanwhile", async () => {
  const net = network();
  const { host, world, link } = await invite(net);
  host.close();
  const guest = await follow(net, link);
  await net.beat(1);
  expect(screenOf(guest)).toMatchObject({ status: "away", canJoin: false });
  world.type(net.start(world), "c");
  await net.beat(2);
  expect(screenOf(guest)).toMatchObject({ status: "present", canJoin: true });
});

test("the table offers only what needs no skipping, and Stop asks the other player", async () => {
  const { host, guest, act } = await seated();
  const enabled = Object.keys(tableOf(guest).open).filter((action) => tableOf(guest).open[action]);
  expect(enabled).toEqual(["play", "stop", "help", "language", "quit"]);
  await act(guest, "stop");
  expect([newsAt(guest), describeQuestion(tableOf(guest))]).toEqual(["Asking Ana to stop…", null]);
  await act(host, "no");
  expect([newsAt(guest), newsAt(host)]).toEqual(["Ana wants to play on", null]);
});

test("a reload loses no turn and no score, and leaves the records alone", async () => {
  const { net, host, guest, link, act, worlds } = await seated();
  for (const [app, action] of [
    [host, "play"],
    [guest, "play"],
    [host, "stop"],
    [guest, "yes"],
    [guest, "playAgain"],
    [host, "playAgain"],
    [guest, "play"],
  ])
    await act(app, action);
  guest.close();
  await net.beat(3);
  expect(newsAt(host)).toBeNull();
  await net.beat(1);
  expect(newsAt(host)).toBe("Bia is away");
  await act(host, "play");

  const again = await follow(net, link, worlds[1]);
  expect([tableOf(again), newsAt(host)]).toMatchObject([{ step: 1, score: { A: 1 } }, null]);
  expect(worlds.map(({ texts }) => texts.has("records"))).toEqual([false, false]);
  expect(again.exportSave()).not.toMatch(/[0-9a-f]{24}|notes/);
});

test("a latecomer is told that the table is full, and nothing else, and cannot play", async () => {
  const { net, host, link } = await seated();
  const late = await follow(net, link);
  expect(screenOf(late)).toMatchObject({ status: "full", game: null });
  const stranger = "f".repeat(24);
  const note = { game: 0, turned: 1, asked: 0, refused: 0, again: false };
  const before = host.getSnapshot();
  for (const message of [{ type: "note", note }, { type: "join" }])
    net.sockets
      .get(link.slice(-24))
      .fire("message", stranger, JSON.stringify({ version: 1, ...message }));
  await net.settle();
  expect(host.getSnapshot()).toBe(before);
  expect(net.log.filter(({ to }) => to === stranger).map(({ text }) => text)).toEqual([
    '{"version":1,"type":"full"}',
  ]);
});

test("the second of two guests who join together is turned away, and keeps no saved game", async () => {
  const [net, there] = [network(), device()];
  const { link } = await invite(net);
  const guests = [await follow(net, link), await follow(net, link, there)];
  for (const guest of guests) guest.join();
  await net.settle();
  expect([...guests.map(screenOf), there.listed()]).toMatchObject([
    { name: "table" },
    { status: "full" },
    [],
  ]);
});

test("a seat moves to a second tab, and a tab that wakes up later catches up from the save", async () => {
  const { net, host, guest, link, act, worlds } = await seated();
  const second = await follow(net, link, worlds[1]);
  expect(screenOf(guest)).toMatchObject({ name: "invitation", status: "moved" });

  const address = screenOf(worlds[1].start()).games[0].seat.addresses.B;
  const asleep = net.sockets.get(address);
  net.sockets.delete(address);
  const third = await follow(net, link, worlds[1]);
  for (const app of [host, third]) await act(app, "play");
  asleep.accept();
  await net.settle();
  expect([tableOf(second).step, worlds[1].listed()]).toEqual([1, ["36@1"]]);
});

test("another version says to update, a bad name takes no seat, and a cut link is rejected", async () => {
  const net = network();
  const { host, link } = await invite(net);
  const guest = await follow(net, link);
  const [hostSocket, guestSocket] = net.sockets.values();
  hostSocket.fire("message", "f".repeat(24), '{"version":1,"type":"join","name":"\\u001b[2J"}');
  guestSocket.fire("message", link.slice(-24), '{"version":2}');
  expect(screenOf(host).name).toBe("invitation");
  expect(describeInvitation(screenOf(guest), "en").status).toContain("Update");
  expect(noticesOf(await follow(net, link.slice(0, -3)))[0]).toMatch(/^bad-link/);
});

test("a stored seat opens with its turn and its score", async () => {
  const stored = readFileSync(new URL("fixtures/v2/two-devices.json", import.meta.url));
  const world = device({ "game-1": stored });
  const net = network();
  const app = net.start(world);
  app.press("c");
  await net.settle();
  expect(tableOf(app)).toMatchObject({
    remote: { side: "B", notes: { B: { game: 1 } } },
    partial: { turned: { A: false, B: true } },
    score: { A: 1, B: 0 },
  });
});

test("a host who opens their own link is told so before taking the seat", async () => {
  const net = network();
  const { world, link } = await invite(net);
  const warningAt = (app) => describeInvitation(screenOf(app), "en").warning;
  expect(warningAt(await follow(net, link, world))).toContain("your own invitation");
  expect(warningAt(await follow(net, link))).toBeNull();
});
