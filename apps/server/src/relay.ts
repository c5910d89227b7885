import { createHash } from "node:crypto";
import type { Server as HttpServer } from "node:http";
import { Server, type Socket } from "socket.io";

/** A game sends a message of about 100 characters for each turn, and an invitation one of 1,500. */
export const LIMITS = { textLength: 4096, messagesPerSecond: 100, connections: 5000 };

const SECRET = /^[0-9a-f]{32}$/;
const ADDRESS = /^[0-9a-f]{24}$/;

/**
 * Passes short texts between devices. A device's address is a hash of its secret, so the relay keeps
 * no games and no rooms, and a restart loses nothing.
 */
export function attachRelay(server: HttpServer, basePath: string, limits = LIMITS): Server {
  const relay: Server = new Server(server, {
    path: `${basePath}/socket.io/`,
    serveClient: false,
    transports: ["websocket"],
    // JSON can take six bytes for one character. A larger packet closes its connection.
    maxHttpBufferSize: limits.textLength * 6 + 100,
    // A device learns within 10 s that its network has gone.
    pingInterval: 5000,
    pingTimeout: 5000,
    allowRequest: (_, answer) => answer(null, relay.engine.clientsCount < limits.connections),
  });
  relay.use(({ handshake: { auth } }, next) =>
    next(matches(SECRET, auth.secret) ? undefined : new Error("A secret is 32 hex digits.")),
  );
  relay.on("connection", (socket) => welcome(socket, limits));
  return relay;
}

function welcome(socket: Socket, limits: typeof LIMITS): void {
  const hash = createHash("sha256").update(socket.handshake.auth.secret);
  const address = hash.digest("hex").slice(0, 24);
  socket.to(address).emit("replaced");
  socket.to(address).disconnectSockets(true);
  void socket.join(address);
  socket.emit("address", address);

  let [second, sent] = [0, 0];
  socket.on("send", (to: unknown, text: unknown) => {
    const now = Math.floor(performance.now() / 1000);
    [second, sent] = [now, now === second ? sent + 1 : 1];
    const isValid = typeof text === "string" && text.length <= limits.textLength;
    if (isValid && matches(ADDRESS, to) && sent <= limits.messagesPerSecond)
      socket.to(to).emit("message", address, text);
  });
}

function matches(pattern: RegExp, value: unknown): value is string {
  return typeof value === "string" && pattern.test(value);
}
