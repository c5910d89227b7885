import { checkChoice, invalidInput, missing, parseDigits, type Source } from "../checks.js";
import { Game } from "../game/game.js";
import { checkHands, type Hands } from "../game/setup.js";
import { fastForward, type Replay, STEP_RANGE } from "../match/replay.js";
import * as english from "../text/en/errors.js";
import { type Language, parseLanguage } from "../text/languages.js";
import { SAVE_FORMAT, versionFor } from "./save.js";
import { formatSetup, parseSetup, RULE_PARAMETERS } from "./setupText.js";
import { checkVersion } from "./storedJson.js";

const GAME_PARAMETERS = [...RULE_PARAMETERS, "deck", "seed", "a", "b", "step", "stopped"];

/** A hand of 51 cards, with a space after each comma, is shorter. */
const LONGEST_VALUE = 256;

/** What a link asks for. */
export interface Link {
  /** The game to open, or null if the link names none. */
  readonly replay: Replay | null;
  /** The language to show it in, or null to leave that alone. */
  readonly language: Language | null;
}

/**
 * Reads a link's query, such as `?rules=batalha&seed=15&step=3`. Unknown parameters are ignored.
 * @throws {@link InvalidInputError} that names the parameter, if one is wrong or too long.
 */
export function readLink(query: string): Link {
  const parameters = new URLSearchParams(query);
  const version = parameterOf(parameters, "v") ?? "1";
  checkVersion(/^\d+$/.test(version) ? Number(version) : version, SAVE_FORMAT.newest, source("v"));
  const lang = parameterOf(parameters, "lang");
  const values = Object.fromEntries(
    GAME_PARAMETERS.map((name) => [name, parameterOf(parameters, name)]),
  );
  const namesGame = Object.values(values).some((value) => value !== undefined);
  return {
    replay: namesGame ? replayOf(values) : null,
    language: lang === undefined ? null : parseLanguage(lang, "lang"),
  };
}

/** The query, starting with `?`, of a link that opens this game at this step. It holds no names. */
export function writeLink({ setup, step, stopped }: Replay): string {
  const values = {
    ...(versionFor(setup) > 1 && { v: versionFor(setup) }),
    ...formatSetup(setup),
    ...(setup.hands && { a: setup.hands.A.join(), b: setup.hands.B.join() }),
    ...(step > 0 && { step }),
    ...(stopped && { stopped: 1 }),
  };
  // No value has a character that needs escaping.
  return `?${Object.entries(values)
    .map((entry) => entry.join("="))
    .join("&")}`;
}

function replayOf(values: Record<string, string | undefined>): Replay {
  const { rules, seed, deck } = parseSetup(values);
  const hands = handsOf(values.a, values.b);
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
  const game = new Game({ rules, seed, hands, deck });
  const replay = { setup: game.setup, step, stopped };
  fastForward(game, replay, "invalid-link");
  return replay;
}

function handsOf(a: string | undefined, b: string | undefined): Hands | undefined {
  if (a === undefined && b === undefined) return undefined;
  if (a === undefined || b === undefined) throw missing(source(a === undefined ? "a" : "b"));
  const cardsOf = (list: string) => list.split(/[,\s]+/).filter(Boolean);
  return checkHands({ A: cardsOf(a), B: cardsOf(b) }, { A: "a", B: "b" });
}

function parameterOf(parameters: URLSearchParams, field: string): string | undefined {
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
