import * as v from "valibot";
import { checkKeys, missing } from "../checks.js";
import { type FileContents, readText } from "../fileText.js";
import { Game } from "../game/game.js";
import { RULE_KEYS, RULES, type RuleKey, type Rules } from "../game/rules.js";
import { resolveSetup, type Setup } from "../game/setup.js";
import { checkPlayers, checkScore } from "../match/players.js";
import { fastForward, type SavedMatch } from "../match/replay.js";
import { type Format, readStored, writeStored } from "./storedJson.js";

export const SAVE_FORMAT: Format = { name: "guerra-save", newest: 2 };

/** The rules that version 1 always spells out. It is frozen, so a new rule refuses no old save. */
// biome-ignore format: one list
const VERSION_1_RULES: readonly RuleKey[] = ["ace", "winnings", "faceDown", "pickup", "shortTie", "maxBattles"];

/** Only the shape. Whether the values make sense is for the game's own checks to say. */
function saveSchema() {
  const cards = v.array(v.string());
  const player = v.object({ kind: v.string(), name: v.optional(v.string()) });
  return v.object({
    version: v.number(),
    deck: v.optional(v.unknown()),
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
  // Version 1 ignores keys that it does not know, so there a `deck` has always meant nothing.
  const deck = version === 1 ? undefined : (save.deck as number | undefined);
  if (version === 2 && deck === undefined) throw missing({ code: "invalid-save", field: "deck" });
  const setup = resolveSetup({ rules: checkSavedRules(rules), seed, hands, deck });
  return { players, replay: { setup, step, stopped }, score, replayed: save.replayed };
}

/** Tells a save from a deal file by its `format` key, so that a damaged save is refused as a save. */
export function looksLikeSave(contents: FileContents): boolean {
  const text = readText(contents, "invalid-save");
  return text.trimStart().startsWith("{") && text.includes('"format"');
}

/** A save as JSON text, from `match.toSaved()`. */
export function writeSave({ players, replay, score, replayed }: SavedMatch): string {
  return writeSaveWith({ players, replay, score, replayed }, {});
}

/** Only a short deck needs version 2, so that a reader of version 1 refuses it and does not deal 52. */
export function versionFor({ deck }: Setup): number {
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

/** A later rule is written only where it is in use, and an older reader then refuses it by name. */
export function rulesToStore(rules: Rules): Partial<Rules> {
  const isNeeded = (key: RuleKey) =>
    VERSION_1_RULES.includes(key) || rules[key] !== RULES[key].default;
  return Object.fromEntries(RULE_KEYS.filter(isNeeded).map((key) => [key, rules[key]]));
}

/** A rule that was deleted must not come back as a default: that would be another game. */
function checkSavedRules(input: unknown): Partial<Rules> {
  const rules = checkKeys(input, RULE_KEYS, { code: "invalid-save", field: "rules" });
  const absent = VERSION_1_RULES.find((key) => rules[key] === undefined);
  if (absent) throw missing({ code: "invalid-save", field: `rules.${absent}` });
  return rules as Partial<Rules>;
}
