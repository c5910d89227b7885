// Two people play from two terminals, over a plain socket. The first runs `node twoTerminals.js
// PORT`, and the second `node twoTerminals.js PORT localhost`. Enter turns your card.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";
import { describeView, Match, narrateStep, RemoteMatch } from "@guerra/core";

const [port = "8080", host] = process.argv.slice(2);
const socket = host ? connect(port, host) : await waitForGuest();

// Both sides must deal the same cards, so the port, which both know, serves as the deal number.
const seed = host ? Number(port) : socket.localPort;
const names = { A: "Ana", B: "Bia" };
const match = new Match({ deck: 20, seed, players: names });
const send = (text) => socket.write(`${text}\n`);
const remote = new RemoteMatch({ match, side: host ? "B" : "A", send });

function draw() {
  const { view, events, partial } = match.getSnapshot();
  if (partial) console.log(`Waiting for ${partial.turned.A ? names.B : names.A}`);
  else console.log(`${describeView(view).title}: ${narrateStep(events, { names })}`);
}
match.subscribe(draw);
draw();

createInterface({ input: socket }).on("line", (text) => remote.receive(text));
createInterface({ input: process.stdin }).on("line", () =>
  remote.can.playAgain ? remote.playAgain() : remote.turn(),
);
socket.on("close", () => process.exit());

async function waitForGuest() {
  const server = createServer().listen(port, "localhost");
  await once(server, "listening");
  console.log(`In another terminal: node twoTerminals.js ${server.address().port} localhost`);
  return (await once(server, "connection"))[0];
}
