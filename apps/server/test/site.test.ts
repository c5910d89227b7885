import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { createSiteServer } from "../src/site.js";

const PUBLIC = fileURLToPath(new URL("../../web/public", import.meta.url));

async function serve(basePath) {
  const server = createSiteServer(PUBLIC, basePath).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  return (path, headers) =>
    fetch(`http://127.0.0.1:${server.address().port}${path}`, { redirect: "manual", headers });
}

test("a range that ends before it starts gets the whole file, and the site says it has a relay", async () => {
  const get = await serve("");
  expect((await get("/icon.svg", { range: "bytes=500-100" })).status).toBe(200);
  expect(await (await get("/relay.json")).json()).toBe(true);
});

test("under a base path, files are there alone, and the root redirects to it", async () => {
  const get = await serve("/games/guerra");
  expect((await get("/games/guerra/icon.svg")).status).toBe(200);
  expect((await get("/icon.svg")).status).toBe(404);
  for (const path of ["/", "/games/guerra"])
    expect((await get(path)).headers.get("location")).toBe("/games/guerra/");
});

const COMMAND = fileURLToPath(new URL("../dist/server.js", import.meta.url));
const withEnv = (env) => ({ env: { ...process.env, LC_ALL: "en_US.UTF-8", ...env } });

test.each([
  [["--hots"], {}, "Use: npm run web -- --host [ADDRESS]\n"],
  [[], { PORT: "99999" }, "PORT must be a whole number from 0 to 65535.\n"],
])("%j with %j is rejected in one line", (flags, env, stderr) => {
  const run = spawnSync(process.execPath, [COMMAND, ...flags], withEnv(env));
  expect([run.status, String(run.stderr)]).toEqual([2, stderr]);
});

test.each([
  ["", "/"],
  ["/", "/"],
  ["games/guerra", "/games/guerra/"],
  ["/games/guerra/", "/games/guerra/"],
])("with BASE_PATH %j, the address ends in %s", async (BASE_PATH, path) => {
  const server = spawn(process.execPath, [COMMAND], withEnv({ PORT: "0", BASE_PATH }));
  onTestFinished(() => server.kill());
  const [output] = await once(server.stdout, "data");
  expect(new URL(/http:\S+/.exec(output)[0]).pathname).toBe(path);
});
