import type { Connect } from "@guerra/core/frontend";

export const connect: Connect = async (site, secret) => {
  const { io } = await import("socket.io-client");
  const { origin, pathname } = new URL("socket.io/", site);
  return io(origin, { path: pathname, auth: { secret }, transports: ["websocket"], timeout: 5000 });
};
