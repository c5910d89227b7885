import { once } from "node:events";
import { createServer } from "node:http";
import { io } from "socket.io-client";
import { expect, onTestFinished, test, vi } from "vitest";
import { attachRelay, LIMITS } from "../src/relay.js";

const next = (socket, event) => new Promise((resolve) => socket.once(event, resolve));

async function startRelay(limits) {
  const server = createServer().listen(0, "127.0.0.1");
  const relay = attachRelay(server, "", { ...LIMITS, ...limits });
  await once(server, "listening");
  onTestFinished(() => relay.close());
  return async (letter) => {
    const options = { auth: { secret: letter.repeat(32) }, transports: ["websocket"] };
    const socket = io(`http://127.0.0.1:${server.address().port}`, {
      ...options,
      reconnection: false,
    });
    const received = [];
    socket.on("message", (...message) => received.push(message));
    const address = await Promise.race([
      next(socket, "address"),
      next(socket, "connect_error").then(() => "refused"),
    ]);
    return { socket, address, received };
  };
}

test("a text reaches one address, stamped with its sender, and a bad one is dropped", async () => {
  const connect = await startRelay();
  const [ana, bia, caio] = await Promise.all([..."abc"].map(connect));
  const { address } = bia;
  for (const bad of [[], [address], [address, {}], [[address], "x"], [address, "x".repeat(4097)]])
    ana.socket.emit("send", ...bad);
  ana.socket.emit("unknown", address, "x");
  ana.socket.emit("send", address, "hello");
  await expect.poll(() => bia.received).toEqual([[ana.address, "hello"]]);
  expect([caio.received, (await connect("z")).address]).toEqual([[], "refused"]);
});

test("a second connection with the same secret gets its address, and the first is told", async () => {
  const connect = await startRelay();
  const first = await connect("a");
  const told = Promise.all(["replaced", "disconnect"].map((event) => next(first.socket, event)));
  const second = await connect("a");
  await told;
  expect([second.address, second.socket.connected]).toEqual([first.address, true]);
});

test("a huge packet closes only its own connection, and connections past the limit are refused", async () => {
  const connect = await startRelay({ connections: 2 });
  const [ana, bia] = [await connect("a"), await connect("b")];
  expect((await connect("c")).address).toBe("refused");
  ana.socket.emit("send", bia.address, "x".repeat(100_000));
  await next(ana.socket, "disconnect");
  expect([bia.received, bia.socket.connected]).toEqual([[], true]);
});

test("messages past the limit are dropped until the next second", async () => {
  const now = vi.spyOn(performance, "now").mockReturnValue(5000);
  onTestFinished(() => now.mockRestore());
  const connect = await startRelay({ messagesPerSecond: 2 });
  const ana = await connect("a");
  const bia = await connect("b");
  for (const text of "1234") bia.socket.emit("send", ana.address, text);
  await expect.poll(() => ana.received).toHaveLength(2);
  // A refused connection takes longer than the two dropped messages, which were sent before it.
  await connect("z");
  now.mockReturnValue(6000);
  bia.socket.emit("send", ana.address, "5");
  await expect.poll(() => ana.received.map(([, text]) => text)).toEqual([..."125"]);
});
