// Serves the exported site to this machine or, with --host, to the local network.
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { renderUnicodeCompact } from "uqr";
import { normalizeBasePath } from "./basePath.js";
import { listAddresses } from "./network.js";
import { createSiteServer } from "./siteServer.js";

// The port is fixed because browsers store saved games per address. It is an unusual one because
// our service worker keeps answering on it, even after another program takes the port.
const DEFAULT_PORT = 26026;

const isPortuguese = new Intl.DateTimeFormat().resolvedOptions().locale.startsWith("pt");
const inLanguage = (english, portuguese) => (isPortuguese ? portuguese : english);

const [flag, address, ...extra] = process.argv.slice(2).flatMap((word) => word.split("="));
const isShared = flag !== undefined;
const addresses = listAddresses(networkInterfaces());
if ((isShared && flag !== "--host") || extra.length > 0)
  fail("Use: npm run web -- --host [ADDRESS]", "Use: npm run web -- --host [ENDEREÇO]");
const host = isShared ? (address ?? addresses[0]) : "127.0.0.1";
if (!host)
  fail(
    "This machine is on no network. Connect it to the same Wi-Fi as the phones.",
    "Esta máquina não está em nenhuma rede. Conecte-a ao mesmo Wi-Fi dos celulares.",
  );

const port = Number(process.env.PORT) || DEFAULT_PORT;
const basePath = normalizeBasePath(process.env.BASE_PATH);
const server = createSiteServer(fileURLToPath(new URL("../out", import.meta.url)), basePath);

server.once("error", ({ code }) => {
  if (code !== "EADDRINUSE" && code !== "EACCES")
    fail(
      `${host} is not an address of this machine. Use one of: ${["127.0.0.1", ...addresses].join(", ")}.`,
      `${host} não é um endereço desta máquina. Use um destes: ${["127.0.0.1", ...addresses].join(", ")}.`,
    );
  say(
    `Port ${port} is taken, so another is used. Games saved under one port do not show under another.`,
    `A porta ${port} está ocupada, então outra será usada. As partidas salvas numa porta não aparecem em outra.`,
  );
  server.listen(0, host);
});
server.once("listening", () => {
  const url = `http://${nameInUrl()}:${server.address().port}${basePath}/`;
  if (isShared) showQrCode(url);
  say(`Guerra is at ${url} (Ctrl-C ends it)`, `O Guerra está em ${url} (Ctrl-C encerra)`);
  if (isShared) describeNetwork();
});
server.listen(port, host);

function nameInUrl() {
  if (!isShared) return "localhost";
  // 0.0.0.0 means "every interface", which is not an address that a phone can open.
  if (host === "0.0.0.0") return addresses[0] ?? "localhost";
  return host.includes(":") ? `[${host}]` : host;
}

/** Forces white on black, because a terminal with a light theme would invert the code. */
function showQrCode(url) {
  const paint = (row) => (process.stdout.isTTY ? `\x1B[97;40m${row}\x1B[0m` : row);
  console.log(renderUnicodeCompact(url, { border: 2 }).split("\n").map(paint).join("\n"));
}

function describeNetwork() {
  say(
    "Anyone on this network can open the site's files. Nothing else is served.",
    "Qualquer pessoa nesta rede pode abrir os arquivos do site, e só eles.",
  );
  if (!address && addresses.length > 1)
    say(
      `If a phone cannot connect, try --host with: ${addresses.slice(1).join(", ")}`,
      `Se o celular não conectar, tente --host com: ${addresses.slice(1).join(", ")}`,
    );
}

function say(english, portuguese) {
  console.log(inLanguage(english, portuguese));
}

function fail(english, portuguese) {
  console.error(inLanguage(english, portuguese));
  process.exit(2);
}
