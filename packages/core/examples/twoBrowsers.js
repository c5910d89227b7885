// Two people play from two browsers: `node twoBrowsers.js [PORT] [HOST]`. One Match lives here, and
// both pages receive its events. The first event lists both hands, but War has no decisions to
// cheat at.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { GuerraError, Match, SIDES } from "@guerra/core";

const [port = "8080", host = "127.0.0.1"] = process.argv.slice(2);
const match = new Match({ deck: 20, players: { A: "Ana", B: "Bia" } });

/** Each player's address holds a secret, which is how the server knows whose command it is. */
const seats = new Map(SIDES.map((side) => [randomUUID(), side]));

const FILES = new Map([
  ["", ["text/html", "twoBrowsers.html"]],
  ["guerra.js", ["text/javascript", "../dist/standalone.js"]],
]);

const COMMANDS = new Map([
  ["turn", (side) => match.turn(side)],
  ["stop", (side) => match.askToStop(side)],
  ["yes", (side) => match.answer(true, side)],
  ["no", (side) => match.answer(false, side)],
  ["again", () => match.playAgain()],
]);

function stream(response, side) {
  response.writeHead(200, { "content-type": "text/event-stream" });
  const send = (name, data) => response.write(`event: ${name}\ndata: ${JSON.stringify(data)}\n\n`);

  // A new listener first receives the game so far, so a page that reloads catches up.
  const stopEvents = match.onEvent((event) => send("game", event));

  // Events cover only whole steps. A half-played step or a pending question is in the snapshot.
  function sendStatus() {
    const { partial, asking, score, can } = match.getSnapshot();
    send("status", {
      side,
      turned: partial?.turned ?? {},
      laid: partial?.view.laid,
      asking,
      score,
      can,
    });
  }
  const stopStatus = match.subscribe(sendStatus);
  sendStatus();

  response.on("close", () => {
    stopEvents();
    stopStatus();
  });
}

function run(response, command, side) {
  try {
    command(side);
    response.writeHead(204).end();
  } catch (error) {
    if (!(error instanceof GuerraError)) throw error;
    response.writeHead(409).end(error.message);
  }
}

const server = createServer(({ method, url }, response) => {
  const [, secret, name] = url.split("?")[0].split("/");
  const side = seats.get(secret);
  if (side && name === "events") stream(response, side);
  else if (side && method === "POST" && COMMANDS.has(name)) run(response, COMMANDS.get(name), side);
  else if (side && FILES.has(name)) {
    const [type, file] = FILES.get(name);
    response.writeHead(200, { "content-type": type });
    response.end(readFileSync(new URL(file, import.meta.url)));
  } else response.writeHead(404).end("Open one of the two addresses that the server printed.");
});

server.listen(Number(port), host, () => {
  for (const [secret, side] of seats)
    console.log(`Player ${side}: http://${host}:${server.address().port}/${secret}/`);
});
