import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { cleanEnvironment, guerra } from "@guerra/tools/command";
import { GUERRA, scratchFolder } from "@guerra/tools/paths";
import { startServer } from "@guerra/tools/site";
import { KEY, Terminal } from "@guerra/tools/terminal";
import {
  test as base,
  button,
  chooseFromMenu,
  expect,
  PHONE,
  part,
  pile,
  title,
  typeDeal,
  visit,
} from "./support";

const test = base.extend({
  server: async ({ browserName: _ }, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
  /** Opens a page that shares no storage with the others. */
  newDevice: async ({ browser }, use) => {
    const contexts = [];
    await use(async (options) => {
      contexts.push(await browser.newContext({ serviceWorkers: "block", ...options }));
      return contexts.at(-1).newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  terminal: async ({ browserName: _ }, use) => {
    const terminals = [];
    await use((args, options) => {
      terminals.push(new Terminal(args, options));
      return terminals.at(-1);
    });
    await Promise.all(terminals.map((terminal) => terminal.kill()));
  },
});

async function invite(page, server) {
  await visit(page, server.url);
  await page.getByLabel("Another device").check();
  await page.getByLabel("Your name").fill("Ana");
  await typeDeal(page, "36");
  await button(page, "Invite a friend").click();
  return page.getByLabel("Invitation link").inputValue();
}

test("two browsers play, stop and play again, through a reload and a restart of the server", async ({
  server,
  newDevice,
}) => {
  const [ana, bia] = [await newDevice(), await newDevice({ ...PHONE, locale: "pt-BR" })];
  const link = await invite(ana, server);
  await expect(ana.getByText("works only on this computer")).toBeVisible();
  await visit(bia, link);
  await expect(bia.getByRole("heading")).toHaveText("Ana chamou você para jogar");
  await bia.getByLabel("Seu nome").fill("<b>Bia</b>");
  await button(bia, "Entrar").tap();
  await expect(bia.locator("[data-far] h2")).toHaveText("Ana");
  await expect(ana.locator("[data-far] h2")).toHaveText("<b>Bia</b>");
  await expect(button(ana, "Auto").or(button(ana, "Study"))).toHaveCount(0);

  await pile(bia, "B-hand").tap();
  await expect(part(bia, "caption")).toHaveText("Esperando Ana");
  await expect(part(ana, "caption")).toHaveText("Your turn");
  await server.stop();
  await expect(part(ana, "note")).toContainText("No connection");
  await button(ana, "Play").click();
  Object.assign(server, await startServer(server.port));
  await bia.reload();
  await expect(part(bia, "caption")).toHaveText("Ana leva 2 cartas");

  await chooseFromMenu(ana, "Stop");
  await button(bia, "Sim").tap();
  await expect(part(ana, "confetti")).toHaveCount(1);
  await expect(part(bia, "buttons")).toContainText("revanche");
  await expect(part(bia, "confetti")).toHaveCount(0);
  await button(ana, "Play again").click();
  await expect(part(bia, "buttons")).toContainText("Ana quer jogar de novo");
  await button(bia, "Jogar de novo").tap();
  await expect(title(ana)).toHaveText("The deal");
  await expect(part(ana, "brand")).toContainText("Score at this table: 1–0");

  const [late, secondTab] = [await newDevice(), await bia.context().newPage()];
  await visit(late, link);
  await expect(late.getByRole("status")).toContainText("This table is full");
  await expect(late.getByText("Ana")).toHaveCount(0);
  await visit(secondTab, link);
  await expect(part(secondTab, "brand")).toContainText("1 × 0");
  await expect(bia.getByRole("status")).toContainText("outra aba");
});

test("a browser plays a terminal, which quits and resumes", async ({ server, page, terminal }) => {
  const env = { XDG_STATE_HOME: scratchFolder() };
  const first = terminal(["invite", server.url, "--seed", "36", "--name", "Ana"], {
    env,
    rows: 40,
  });
  const [link] = /http:\S+join=\w+/.exec(await first.waitFor(/█[\s\S]+Waiting for your friend/));
  await visit(page, link);
  await button(page, "Join").click();
  await first.waitFor("The deal");
  await first.press(" ", "Waiting for Player");
  first.type("q");
  await first.exited;
  await expect(part(page, "note")).toHaveText("Ana is away");
  await button(page, "Play").click();
  await expect(part(page, "caption")).toHaveText("Ana takes 2 cards");

  const second = terminal(["resume", "--plain"], { env, rows: 40 });
  await second.waitFor("Battle 1 of 50: Q♠ beats 9♣");
  await chooseFromMenu(page, "Stop");
  await second.waitFor("wants to stop here");
  second.type(`y${KEY.enter}`);
  await expect(part(page, "result")).toContainText("Ana wins");
});

test("two commands in pipes each print the game that one would play alone", async ({ server }) => {
  const run = (...args) =>
    promisify(execFile)(process.execPath, [GUERRA, ...args], { env: cleanEnvironment() });
  const host = run("invite", server.url, "--seed", "36", "--name", "Ana", "--json");
  const link = await new Promise((resolve) =>
    host.child.stderr.on(
      "data",
      (text) => /join=\w+/.test(text) && resolve(/http\S+/.exec(text)[0]),
    ),
  );
  const outputs = await Promise.all([host, run("join", link, "--name", "Bia")]);
  const alone = ["--seed", "36", "--name-a", "Ana", "--name-b", "Bia"];
  expect(outputs.map(({ stdout }) => stdout)).toEqual([
    guerra([...alone, "--json"]).stdout,
    guerra(alone).stdout,
  ]);

  await server.stop();
  for (const args of [
    ["invite", server.url],
    ["join", link],
  ])
    expect(guerra(args)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^guerra: No Guerra server answers .+ npm run web.+\n$/),
    });
});

test("a static host does not offer another device, and says why an invitation cannot work", async ({
  page,
}) => {
  await visit(page, `/?join=${"a".repeat(24)}`);
  await expect(page.getByRole("status")).toContainText("has no server to connect two devices");
  await button(page, "Start screen").click();
  await expect(page.getByRole("group", { name: "Opponent" }).getByRole("radio")).toHaveCount(2);
});
