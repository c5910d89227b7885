import * as v from "valibot";
import { checkKeys, missing } from "../checks.js";
import { Game } from "../game/game.js";
import { checkPlayers, checkScore } from "../game/players.js";
import { fastForward, type SavedMatch } from "../game/replay.js";
import { RULE_KEYS, type Rules } from "../game/rules.js";
import type { FileContents } from "./fileText.js";
import { readStored, writeStored } from "./storedJson.js";

const FORMAT = "guerra-save";

/** Only the shape. Whether the values make sense is for the game's own checks to say. */
function saveSchema() {
  const cards = v.array(v.string());
  const player = v.object({ kind: v.string(), name: v.optional(v.string()) });
  return v.object({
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
 * Reads a save, in any encoding that an editor may have left it in, and checks that it replays.
 * @throws {@link InvalidInputError} if it is too big, damaged, edited or from a newer version.
 */
export function readSave(contents: FileContents): SavedMatch {
  const { rules, seed, hands, step, stopped, ...save } = readStored(contents, FORMAT, saveSchema());
  const players = checkPlayers(save.players);
  const score = checkScore(save.score);
  const game = new Game({ rules: checkAllRules(rules), seed, hands });
  const replay = { setup: game.setup, step, stopped };
  fastForward(game, replay, "invalid-save");
  return { players, replay, score, replayed: save.replayed };
}

/** A save as JSON text, from `match.toSaved()`. */
export function writeSave({ players, replay, score, replayed }: SavedMatch): string {
  const { setup, step, stopped } = replay;
  return writeStored(FORMAT, {
    ...setup,
    step,
    stopped,
    players,
    score,
    ...(replayed && { replayed }),
  });
}

/** A rule that was deleted must not come back as a default: that would be another game. */
function checkAllRules(input: unknown): Rules {
  const rules = checkKeys(input, RULE_KEYS, { code: "invalid-save", field: "rules" });
  const absent = RULE_KEYS.find((key) => rules[key] === undefined);
  if (absent) throw missing({ code: "invalid-save", field: `rules.${absent}` });
  return rules as Rules;
}
