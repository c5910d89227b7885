import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { cleanEnvironment } from "./command.ts";
import { ROOT, SERVER } from "./paths.ts";

export const SITE: string = join(ROOT, "apps/web/out");

/** Starts the real server, with its relay, on this machine only. Port 0 picks a free port. */
export async function startServer(
  port = 0,
  nodeFlags: readonly string[] = [],
): Promise<{ url: string; port: number; stop: () => Promise<unknown> }> {
  const env = cleanEnvironment({ PORT: String(port) });
  const server = spawn(process.execPath, [...nodeFlags, SERVER], { env });
  const exited = once(server, "exit");
  const [output] = await once(server.stdout, "data");
  const url = new URL(/http:\S+/.exec(String(output))?.[0] ?? "");
  const stop = () => {
    server.kill();
    return exited;
  };
  return { url: url.origin, port: Number(url.port), stop };
}

/** Serves static files to this machine only. Port 0 picks a free port. */
export async function serve(
  folder: string = SITE,
  port = 0,
): Promise<{ url: string; server: Server }> {
  const server = createServer(sirv(folder, { dev: true })).listen(port, "127.0.0.1");
  await once(server, "listening");
  return { url: `http://localhost:${(server.address() as AddressInfo).port}`, server };
}
