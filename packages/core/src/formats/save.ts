import * as v from "valibot";
import { checkKeys, missing } from "../checks.js";
import { type FileContents, readText } from "../fileText.js";
import { Game } from "../game/game.js";
import { RULE_KEYS, RULES, type RuleKey, type Rules } from "../game/rules.js";
import { resolveSetup, type Setup } from "../game/setup.js";
import { checkPlayers, checkScore } from "../match/players.js";
import { fastForward, type SavedMatch } from "../match/replay.js";
import { type Format, readStored, writeStored } from "./storedJson.js";

export const SAVE_FORMAT: Format = { name: "guerra-save", newest: 3 };

/** The rules that every version 1 save lists. Never add to them, or old saves will be rejected. */
// biome-ignore format: one list
const VERSION_1_RULES: readonly RuleKey[] = ["ace", "winnings", "faceDown", "pickup", "shortTie", "maxBattles"];

/** Checks only the shape. The game's own checks validate the values. */
function saveSchema() {
  const cards = v.array(v.string());
  const player = v.object({ kind: v.string(), name: v.optional(v.string()) });
  return v.object({
    version: v.number(),
    deck: v.optional(v.unknown()),
    ranks: v.optional(v.unknown()),
    rules: v.unknown(),
    seed: v.number(),
    hands: v.optional(v.object({ A: cards, B: cards })),
    step: v.number(),
    stopped: v.boolean(),
    players: v.object({ A: player, B: player }),
    score: v.object({ A: v.number(), B: v.number(), draws: v.number() }),
    replayed: v.optional(v.boolean(), false),
  });
}

/**
 * Reads a save, and checks that it replays.
 * @throws {@link InvalidInputError} if it is too big, damaged, edited or from a newer version.
 */
export function readSave(contents: FileContents): SavedMatch {
  const saved = readSaveUnplayed(contents);
  fastForward(new Game(saved.replay.setup), saved.replay, "invalid-save");
  return saved;
}

/** Checks all of a save but its `step`, which is checked by playing the game that far. */
export function readSaveUnplayed(contents: FileContents): SavedMatch {
  const { version, rules, seed, hands, step, stopped, ...save } = readStored(
    contents,
    SAVE_FORMAT,
    saveSchema(),
  );
  const players = checkPlayers(save.players);
  const score = checkScore(save.score);
  // Each version ignores the keys that it does not know, and requires the one that it added.
  const since = <Key extends "deck" | "ranks">(first: number, field: Key) => {
    if (version < first) return undefined;
    if (save[field] === undefined) throw missing({ code: "invalid-save", field });
    return save[field] as Setup[Key];
  };
  const short = { deck: since(2, "deck"), ranks: since(3, "ranks") };
  const setup = resolveSetup({ rules: checkSavedRules(rules), seed, hands, ...short });
  return { players, replay: { setup, step, stopped }, score, replayed: save.replayed };
}

/**
 * Tells a save from a deal file by its `format` key, so that a damaged save is rejected as a save.
 */
export function looksLikeSave(contents: FileContents): boolean {
  const text = readText(contents, "invalid-save");
  return text.trimStart().startsWith("{") && text.includes('"format"');
}

/** A save as JSON text, from `match.toSaved()`. */
export function writeSave({ players, replay, score, replayed }: SavedMatch): string {
  return writeSaveWith({ players, replay, score, replayed }, {});
}

/** The oldest version that has these cards, so that an older release never deals others. */
export function versionFor({ deck, ranks }: Setup): number {
  if (ranks) return 3;
  return deck === undefined ? 1 : 2;
}

export function writeSaveWith(
  { players, replay, score, replayed }: SavedMatch,
  extra: object,
): string {
  const { setup, step, stopped } = replay;
  const rules = rulesToStore(setup.rules);
  const fields = { ...setup, rules, step, stopped, players, score, ...(replayed && { replayed }) };
  return writeStored(SAVE_FORMAT, versionFor(setup), { ...fields, ...extra });
}

/**
 * Writes a rule added after version 1 only if it is not the default. An older release then rejects
 * just those saves, with an error that names the rule.
 */
export function rulesToStore(rules: Rules): Partial<Rules> {
  const isNeeded = (key: RuleKey) =>
    VERSION_1_RULES.includes(key) || rules[key] !== RULES[key].default;
  return Object.fromEntries(RULE_KEYS.filter(isNeeded).map((key) => [key, rules[key]]));
}

/** Rejects a save with a missing rule, because using the default would replay a different game. */
function checkSavedRules(input: unknown): Partial<Rules> {
  const rules = checkKeys(input, RULE_KEYS, { code: "invalid-save", field: "rules" });
  const absent = VERSION_1_RULES.find((key) => rules[key] === undefined);
  if (absent) throw missing({ code: "invalid-save", field: `rules.${absent}` });
  return rules as Partial<Rules>;
}
