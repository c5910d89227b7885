// Serves the exported site to this machine only.
import { fileURLToPath } from "node:url";
import { normalizeBasePath } from "./basePath.js";
import { createSiteServer } from "./siteServer.js";

// It is fixed because a browser keeps games by address, and unusual because the service worker
// answers for that address even when another program has it.
const USUAL_PORT = 26026;

const wanted = Number(process.env.PORT) || USUAL_PORT;
const isPortuguese = new Intl.DateTimeFormat().resolvedOptions().locale.startsWith("pt");
const basePath = normalizeBasePath(process.env.BASE_PATH);
const server = createSiteServer(fileURLToPath(new URL("../out", import.meta.url)), basePath);

server.once("error", () => {
  console.log(
    isPortuguese
      ? `A porta ${wanted} está ocupada. As partidas guardadas nela não aparecem em outra.`
      : `Port ${wanted} is taken. Games kept under it do not show under another.`,
  );
  server.listen(0, "127.0.0.1");
});
server.once("listening", () => {
  const url = `http://localhost:${server.address().port}${basePath}/`;
  console.log(
    isPortuguese
      ? `O Guerra está em ${url} (Ctrl-C encerra)`
      : `Guerra is at ${url} (Ctrl-C ends it)`,
  );
});
server.listen(wanted, "127.0.0.1");
