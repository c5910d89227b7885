import { randomBytes } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { io, type Socket } from "socket.io-client";
import { startServer } from "../src/site.ts";
import { memoryProbe, report } from "./measure.ts";

const TABLES = 1000;
const SECONDS = 20;
/** About as long as a real note. */
const TEXT_LENGTH = 100;

export async function benchRelay(): Promise<void> {
  const probe = memoryProbe();
  const server = await startServer(0, probe.flags);
  const devices: { socket: Socket; address: string }[] = [];
  while (devices.length < 2 * TABLES)
    devices.push(...(await Promise.all(Array.from({ length: 100 }, () => connect(server.url)))));

  const delays: number[] = [];
  await Promise.all(
    devices.map(async ({ socket }, index) => {
      socket.on("message", (_, text) => delays.push(performance.now() - Number(text)));
      const other = devices[index ^ 1]?.address;
      await pause((1000 * index) / devices.length);
      for (let second = 0; second < SECONDS; second++) {
        socket.emit("send", other, String(performance.now()).padEnd(TEXT_LENGTH));
        await pause(1000);
      }
    }),
  );
  for (const { socket } of devices) socket.close();
  await server.stop();

  const sent = devices.length * SECONDS;
  const slow = delays.sort((one, other) => one - other)[Math.floor(delays.length * 0.95)];
  const load = `${TABLES} tables, ${sent} messages in ${SECONDS} s`;
  report("Messages lost", sent - delays.length, "", { atMost: 0 }, load);
  report("Delay of 95% of messages", slow ?? Number.NaN, " ms", { atMost: 50 });
  report("The server's peak memory", probe.peakMegabytes(), " MB", { atMost: 250 });
}

function connect(url: string): Promise<{ socket: Socket; address: string }> {
  const auth = { secret: randomBytes(16).toString("hex") };
  const socket = io(url, { auth, transports: ["websocket"], forceNew: true });
  return new Promise((resolve, reject) => {
    socket.once("address", (address) => resolve({ socket, address }));
    socket.once("connect_error", reject);
  });
}
