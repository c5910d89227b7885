import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { ROOT } from "./paths.ts";

export const SITE: string = join(ROOT, "apps/web/out");

/** Serves static files to this machine only. Port 0 picks a free port. */
export async function serve(
  folder: string = SITE,
  port = 0,
): Promise<{ url: string; server: Server }> {
  const server = createServer(sirv(folder, { dev: true })).listen(port, "127.0.0.1");
  await once(server, "listening");
  return { url: `http://localhost:${(server.address() as AddressInfo).port}`, server };
}
