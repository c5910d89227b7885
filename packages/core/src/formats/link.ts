import {
  checkChoice,
  invalidInput,
  missing,
  parseDigits,
  type Source,
  wrongType,
} from "../checks.js";
import { Game } from "../game/game.js";
import { checkHands, type Hands } from "../game/setup.js";
import { fastForward, type Replay, STEP_RANGE } from "../match/replay.js";
import * as english from "../text/en/errors.js";
import { type Language, parseLanguage } from "../text/languages.js";
import { playOut } from "../view/partialStep.js";
import { viewOf } from "../view/view.js";
import { SAVE_FORMAT, versionFor } from "./save.js";
import { ADDRESS } from "./seat.js";
import { formatSetup, parseSetup, RULE_PARAMETERS } from "./setupText.js";
import { checkVersion } from "./storedJson.js";

const GAME_PARAMETERS = [
  ...RULE_PARAMETERS,
  "deck",
  "ranks",
  "seed",
  "a",
  "b",
  "step",
  "stopped",
  "view",
  "move",
];

/** Long enough for a hand of 51 cards with a space after each comma. */
const LONGEST_VALUE = 256;

/** What a link asks for. */
export interface Link {
  /** The game to open, or null if the link names none. */
  readonly replay: Replay | null;
  /** The language to show it in, or null to keep the current language. */
  readonly language: Language | null;
  /** Present if the link is an invitation: the host's address on the site's relay. */
  readonly join?: string | undefined;
  /**
   * Present if the link opens the workbench. `move` is how many of the step's moves to show; the
   * default is all.
   */
  readonly stacks?: { readonly move?: number | undefined } | undefined;
}

/**
 * Reads a link: a whole address, a `URL`, or only a query such as `?rules=batalha&seed=15&step=3`.
 * Unknown parameters are ignored.
 * @throws {@link InvalidInputError} that names the parameter, if one is wrong or too long.
 */
export function readLink(address: string | { readonly search: string }): Link {
  const text = typeof address === "string" ? address : address?.search;
  if (typeof text !== "string") throw wrongType(address, "string", source("link"));
  const parameters = new URLSearchParams(
    text
      .trim()
      .replace(/#.*/, "")
      .replace(/^[^?&]*\?/, ""),
  );
  const version = readParameter(parameters, "v") ?? "1";
  checkVersion(/^\d+$/.test(version) ? Number(version) : version, SAVE_FORMAT.newest, source("v"));
  const lang = readParameter(parameters, "lang");
  const values = Object.fromEntries(
    GAME_PARAMETERS.map((name) => [name, readParameter(parameters, name)]),
  );
  const namesGame = Object.values(values).some((value) => value !== undefined);
  const join = readParameter(parameters, "join");
  if (join !== undefined && !ADDRESS.test(join))
    throw invalidInput("invalid-link", { problem: "bad-invitation" }, english.badInvitation);
  return {
    ...(join && { join }),
    ...(namesGame ? parseGame(values) : { replay: null }),
    language: lang === undefined ? null : parseLanguage(lang, "lang"),
  };
}

/**
 * The query, starting with `?`, of a link that opens this game at this step. It holds no names.
 * With `stacks`, the link opens the workbench at that move of the step.
 */
export function writeLink({ setup, step, stopped, stacks }: Replay & Pick<Link, "stacks">): string {
  const values = {
    ...(versionFor(setup) > 1 && { v: versionFor(setup) }),
    ...formatSetup(setup),
    ...(setup.hands && { a: setup.hands.A.join(), b: setup.hands.B.join() }),
    ...(step > 0 && { step }),
    ...(stopped && { stopped: 1 }),
    ...(stacks && { view: "stacks" }),
    ...(stacks?.move !== undefined && { move: stacks.move }),
  };
  // No value has a character that needs escaping.
  return `?${Object.entries(values)
    .map((entry) => entry.join("="))
    .join("&")}`;
}

export function writeInvitation(site: string, host: string): string {
  return `${site}?join=${host}`;
}

function parseGame(values: Record<string, string | undefined>): Omit<Link, "language"> {
  const { rules, seed, deck, ranks } = parseSetup(values);
  const hands = parseHands(values.a, values.b);
  if (deck && hands) {
    throw invalidInput(
      "invalid-link",
      { problem: "conflict", field: "deck", other: "a" },
      english.conflict,
    );
  }
  const step = parseDigits(values.step ?? "0", STEP_RANGE, source("step"));
  const stopped = checkChoice(values.stopped ?? "0", ["0", "1"], source("stopped")) === "1";
  // A step of a random deal would be a different game for everyone who opens the link.
  if (step > 0 && seed === undefined && !hands) throw missing(source("seed"));
  const game = new Game({ rules, seed, hands, deck, ranks });
  const replay = { setup: game.setup, step, stopped };
  fastForward(game, replay, "invalid-link");
  if (values.view === undefined && values.move === undefined) return { replay };

  checkChoice(values.view ?? "stacks", ["stacks"], source("view"));
  if (values.move === undefined) return { replay, stacks: {} };
  const before = viewOf(game.steps.slice(0, step));
  const max = playOut(before, game.steps[step] ?? []).moves.length;
  return { replay, stacks: { move: parseDigits(values.move, { min: 0, max }, source("move")) } };
}

function parseHands(a: string | undefined, b: string | undefined): Hands | undefined {
  if (a === undefined && b === undefined) return undefined;
  if (a === undefined || b === undefined) throw missing(source(a === undefined ? "a" : "b"));
  const splitCards = (list: string) => list.split(/[,\s]+/).filter(Boolean);
  return checkHands({ A: splitCards(a), B: splitCards(b) }, { A: "a", B: "b" });
}

function readParameter(parameters: URLSearchParams, field: string): string | undefined {
  const [value, ...others] = new Set(parameters.getAll(field));
  if (others.length > 0) {
    throw invalidInput("invalid-link", { problem: "repeated", field }, english.repeated);
  }
  if (value !== undefined && value.length > LONGEST_VALUE) {
    throw invalidInput(
      "invalid-link",
      { problem: "too-long", field, limit: LONGEST_VALUE },
      english.tooLong,
    );
  }
  return value;
}

function source(field: string): Source {
  return { code: "invalid-link", field };
}
