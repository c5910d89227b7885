import { type GameEvent, readLink } from "@guerra/core";
import {
  type AppModel,
  describeInvitation,
  type InvitationScreen,
  parseName,
  usualLength,
} from "@guerra/core/frontend";
import { renderUnicodeCompact } from "uqr";
import { textsFor, typedNames } from "../i18n/texts.js";
import { formatEvents, formatGame } from "../plain/print.js";
import { printable } from "../platform/ascii.js";
import { canShowSymbols } from "../platform/environment.js";
import { closeGame } from "../platform/launch.js";
import { exitFor } from "../platform/signals.js";
import { UsageError } from "./failure.js";
import { chooseLanguage, type Flags, isUnattended, parseDeal } from "./flags.js";
import { checkOutput, exitIfSeatMoves, modelFor, show } from "./launch.js";

const DEFAULT_SITE = "http://localhost:26026";

/** Keeps two unattended commands under the relay's limit on messages per second. */
const UNATTENDED_TURN_MS = 15;

export async function invite(flags: Flags, address: string = DEFAULT_SITE): Promise<void> {
  const deal = parseDeal(flags);
  const site = parseSite(address, flags);
  const app = modelWithName(flags, site);
  // People get the start screen's length, since most games to the last card are very long.
  const hasUsualLength = !isUnattended(flags) && !flags.battles && !deal.deck && !deal.hands;
  const length = hasUsualLength && usualLength(deal.rules);
  const rules = length ? { ...deal.rules, maxBattles: Number(length) } : deal.rules;
  app.invite({ ...deal, rules, players: { A: app.form.nameA || undefined } });
  await playRemotely(app, flags, site);
}

export async function join(flags: Flags, link = ""): Promise<void> {
  const host = readLink(link).join;
  if (!host) throw new UsageError(textsFor(chooseLanguage(flags)).errors.noInvitation);
  const site = parseSite(link, flags);
  const app = modelWithName(flags, site);
  app.openLink(`?join=${host}`);
  await playRemotely(app, flags, site);
}

/** Waits until both players are seated, and then shows or prints the game. */
export async function playRemotely(app: AppModel, flags: Flags, site: string): Promise<void> {
  const launch = { app, file: undefined, deal: undefined, flags };
  function interrupt(): void {
    process.stderr.write(printable(`\n${closeGame(launch)}`));
    exitFor("SIGINT");
  }
  process.once("SIGINT", interrupt);
  const isWatched = !isUnattended(flags);
  // Reading throws away what is typed meanwhile, which would otherwise reach the table later.
  if (isWatched) process.stdin.resume();
  await waitForTable(app, site, isWatched).catch((error) => {
    if (isWatched) process.stdin.pause();
    throw error;
  });
  process.off("SIGINT", interrupt);
  await (isUnattended(flags) ? printGame(app, flags) : show(launch));
}

function modelWithName(flags: Flags, site: string): AppModel {
  checkOutput(flags);
  const name = flags.name === undefined ? undefined : parseName(flags.name, "--name");
  const app = modelFor(flags, undefined, site);
  // Printed output does not depend on what was remembered.
  if (name || isUnattended(flags)) app.editForm({ nameA: name ?? "" });
  return app;
}

/** A site's address with a slash at its end, from an address or an invitation as people type it. */
function parseSite(address: string, flags: Flags): string {
  const text = address.includes("://") ? address : `http://${address}`;
  if (!URL.canParse(text) || !/^https?:/i.test(text))
    throw new UsageError(textsFor(chooseLanguage(flags)).errors.badAddress);
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/?$/, "/");
}

/** Reports on stderr how the invitation is going. It accepts one that is for this player. */
function waitForTable(app: AppModel, site: string, isWatched: boolean): Promise<void> {
  const { language } = app.getSnapshot();
  const { errors, sendLink, stopWaiting } = textsFor(language);
  const told = new Set<string>();
  let hasConnected = false;

  function report(screen: InvitationScreen): void {
    const { status, link, canJoin, error, game } = screen;
    const texts = describeInvitation(screen, language);
    if (status === "offline" && !hasConnected) throw new UsageError(errors.noRelay(site));
    if (status === "full" || status === "outdated" || status === "moved")
      throw new UsageError(`${texts.status}`);
    if (error) throw new UsageError(errors.nameTaken);
    hasConnected ||= status !== "connecting" || link !== null;
    if (!hasConnected) return;
    const invitation = link && [
      drawQrCode(link),
      sendLink,
      link,
      texts.warning,
      isWatched && stopWaiting,
    ];
    for (const line of [...(invitation || []), canJoin ? texts.title : texts.status]) {
      if (!line || told.has(line)) continue;
      told.add(line);
      process.stderr.write(printable(`${line}\n`, game ? typedNames(game.players) : []));
    }
    if (canJoin) app.join();
  }

  return new Promise((resolve, reject) => {
    const unsubscribe = app.subscribe(() => {
      const { screen } = app.getSnapshot();
      try {
        if (screen.name === "invitation") return report(screen);
        resolve();
      } catch (error) {
        reject(error);
      }
      unsubscribe();
    });
    if (app.getSnapshot().screen.name !== "table") return;
    unsubscribe();
    resolve();
  });
}

/** Forces white on black, because a terminal with a light theme would invert the code. */
function drawQrCode(link: string): string | null {
  if (!process.stderr.isTTY || !canShowSymbols()) return null;
  return renderUnicodeCompact(link, { border: 2 }).replace(/.+/g, "\x1B[97;40m$&\x1B[0m");
}

/** Turns this side's card at each step, agrees to stop if asked, and ends after one game. */
function printGame(app: AppModel, flags: Flags): void {
  const { screen, language } = app.getSnapshot();
  if (screen.name !== "table") return;
  const { match, id } = screen;
  const format = (flags.json ? formatEvents : formatGame)(match, language);
  const received: GameEvent[] = [];
  match.onEvent((event) => received.push(event));
  const timer = setInterval(() => {
    app.perform("yes");
    app.perform("play");
  }, UNATTENDED_TURN_MS);

  function print(): void {
    if (received.length > 0) process.stdout.write(`${format(received.splice(0))}\n`);
    if (!match.getSnapshot().can.playAgain) return;
    clearInterval(timer);
    // The last turn has yet to be saved and sent.
    setImmediate(() => {
      app.showStart();
      app.deleteGame(id);
    });
  }
  exitIfSeatMoves(app);
  match.subscribe(print);
  print();
}
