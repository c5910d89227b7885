// Serves the exported site and the relay to this machine or, with --host, to the local network.

import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { renderUnicodeCompact } from "uqr";
import { listAddresses } from "./network.js";
import { attachRelay } from "./relay.js";
import { createSiteServer } from "./site.js";

// The port is fixed because browsers store saved games per address. It is an unusual one because
// our service worker keeps answering on it, even after another program takes the port.
const DEFAULT_PORT = 26026;

const isPortuguese = new Intl.DateTimeFormat().resolvedOptions().locale.startsWith("pt");
const inLanguage = (english: string, portuguese: string) => (isPortuguese ? portuguese : english);

const [flag, address, ...extra] = process.argv.slice(2).flatMap((word) => word.split("="));
const isShared = flag !== undefined;
const addresses = listAddresses(networkInterfaces());
if ((isShared && flag !== "--host") || extra.length > 0)
  fail("Use: npm run web -- --host [ADDRESS]", "Use: npm run web -- --host [ENDEREÇO]");
const host = isShared ? (address ?? addresses[0] ?? "") : "127.0.0.1";
if (!host)
  fail(
    "This machine is on no network. Connect it to the same Wi-Fi as the phones.",
    "Esta máquina não está em nenhuma rede. Conecte-a ao mesmo Wi-Fi dos celulares.",
  );

const port = Number(process.env.PORT || DEFAULT_PORT);
if (!Number.isInteger(port) || port < 0 || port > 65_535)
  fail(
    "PORT must be a whole number from 0 to 65535.",
    "PORT precisa ser um número inteiro de 0 a 65535.",
  );
const basePath = `/${process.env.BASE_PATH ?? ""}/`.replace(/\/+/g, "/").slice(0, -1);
const server = createSiteServer(fileURLToPath(new URL("../../web/out", import.meta.url)), basePath);
attachRelay(server, basePath);

server.once("error", ({ code }: NodeJS.ErrnoException) => {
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
  const url = `http://${nameInUrl()}:${(server.address() as AddressInfo).port}${basePath}/`;
  if (isShared) showQrCode(url);
  say(`Guerra is at ${url} (Ctrl-C ends it)`, `O Guerra está em ${url} (Ctrl-C encerra)`);
  if (isShared) describeNetwork();
});
server.listen(port, host);

function nameInUrl(): string {
  if (!isShared) return "localhost";
  // 0.0.0.0 means "every interface", which is not an address that a phone can open.
  if (host === "0.0.0.0") return addresses[0] ?? "localhost";
  return host.includes(":") ? `[${host}]` : host;
}

/** Forces white on black, because a terminal with a light theme would invert the code. */
function showQrCode(url: string): void {
  const paint = (row: string) => (process.stdout.isTTY ? `\x1B[97;40m${row}\x1B[0m` : row);
  console.log(renderUnicodeCompact(url, { border: 2 }).split("\n").map(paint).join("\n"));
}

function describeNetwork(): void {
  if (/^(127\.|::1$)/.test((server.address() as AddressInfo).address))
    say(
      "Only this machine can open that address.",
      "Só esta máquina consegue abrir esse endereço.",
    );
  else
    say(
      "Anyone on this network can open the site, and play on it. Nothing else is served.",
      "Qualquer pessoa nesta rede pode abrir o site e jogar nele. Nada mais fica acessível.",
    );
  if (!address && addresses.length > 1)
    say(
      `If a phone cannot connect, try --host with: ${addresses.slice(1).join(", ")}`,
      `Se o celular não conectar, tente --host com: ${addresses.slice(1).join(", ")}`,
    );
}

function say(english: string, portuguese: string): void {
  console.log(inLanguage(english, portuguese));
}

function fail(english: string, portuguese: string): never {
  console.error(inLanguage(english, portuguese));
  process.exit(2);
}
