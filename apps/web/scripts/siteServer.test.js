import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { normalizeBasePath } from "./basePath.js";
import { createSiteServer } from "./siteServer.js";

const PUBLIC = fileURLToPath(new URL("../public", import.meta.url));

async function serve(basePath) {
  const server = createSiteServer(PUBLIC, normalizeBasePath(basePath)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  return (path) =>
    fetch(`http://127.0.0.1:${server.address().port}${path}`, { redirect: "manual" });
}

test.each([undefined, "", "/"])("with BASE_PATH %j, files are at the root", async (basePath) => {
  const get = await serve(basePath);
  expect((await get("/icon.svg")).status).toBe(200);
});

test.each(["games/guerra", "/games/guerra/"])(
  "with BASE_PATH %j, files are under that path, and the root redirects to it",
  async (basePath) => {
    const get = await serve(basePath);
    expect((await get("/games/guerra/icon.svg")).status).toBe(200);
    expect((await get("/icon.svg")).status).toBe(404);
    for (const path of ["/", "/games/guerra"])
      expect((await get(path)).headers.get("location")).toBe("/games/guerra/");
  },
);
