import { checkChoice, checkInteger, checkKeys } from "../checks.js";
import { checkNamesDiffer, parseName } from "../game/names.js";
import { type BySide, bySide, opponentOf, SIDES, type Side } from "../game/sides.js";
import { LANGUAGES, type Language, parseLanguage, TEXTS } from "../text/languages.js";

/** Who sits at one side. A person with no name is called "Player", in the language in use. */
export type Player =
  { readonly kind: "person"; readonly name?: string } | { readonly kind: "computer" };

/** Games won by each side. Games with no winner count as draws. */
export type Score = { readonly A: number; readonly B: number; readonly draws: number };

export const NO_SCORE: Score = { A: 0, B: 0, draws: 0 };

export const UNNAMED: Player = { kind: "person" };

const DEFAULT_PLAYERS: BySide<Player> = { A: UNNAMED, B: { kind: "computer" } };

/** What to call each player. An unnamed player gets a default name in the given language. */
export function playerNames(players: BySide<Player>, language: Language = "en"): BySide<string> {
  return bySide((side) => {
    const player = players[side];
    const other = players[opponentOf(side)];
    const fallback = TEXTS[parseLanguage(language)].game.players[player.kind];
    const isTwin = other.kind === player.kind && nameOf(other) === undefined;
    return nameOf(player) ?? (isTwin ? `${fallback} ${side}` : fallback);
  });
}

/**
 * The options for `narrateStep` and the other texts. A lone person with no name is "You".
 * @param seat - In a game between two devices, the side of the person at this one.
 */
export function textOptionsFor(
  players: BySide<Player>,
  language: Language = "en",
  seat?: Side,
): { readonly language: Language; readonly names: BySide<string>; readonly you: Side | undefined } {
  const names = playerNames(players, language);
  const tag = parseLanguage(language);
  const you = SIDES.find(
    (side) =>
      players[side].kind === "person" &&
      !nameOf(players[side]) &&
      (side === seat || !areTwoPeople(players)),
  );
  return {
    language: tag,
    names: you ? { ...names, [you]: TEXTS[tag].game.players.you } : names,
    you,
  };
}

/** Whether a person sits at each side, and so each turns their own card. */
export function areTwoPeople(players: BySide<Player>): boolean {
  return SIDES.every((side) => players[side].kind === "person");
}

export function nameOf(player: Player | undefined): string | undefined {
  return player?.kind === "person" ? player.name : undefined;
}

/** A person against the computer. The person's name is dropped if it equals the computer's. */
export function againstComputer(name: string | undefined): BySide<Player> {
  const isTaken = LANGUAGES.some((language) => TEXTS[language].game.players.computer === name);
  return checkPlayers({ A: isTaken ? undefined : name });
}

export function addToScore(score: Score, winner: Side | null, games: number): Score {
  const column = winner ?? "draws";
  return { ...score, [column]: score[column] + games };
}

export function checkPlayers(input: unknown = {}): BySide<Player> {
  const given = checkKeys(input, SIDES, { code: "invalid-name", field: "players" });
  const players = bySide((side) =>
    Object.freeze(checkPlayer(given[side] ?? DEFAULT_PLAYERS[side], `players.${side}`)),
  );
  // The language can change in mid-game, so the names must differ in all of them.
  for (const language of LANGUAGES) checkNamesDiffer(playerNames(players, language), "players");
  return players;
}

export function checkScore(input: unknown = NO_SCORE): Score {
  const code = "invalid-option";
  const given = checkKeys(input, ["A", "B", "draws"], { code, field: "score" });
  const count = (key: keyof Score) =>
    checkInteger(given[key] ?? 0, { min: 0, max: 2 ** 32 }, { code, field: `score.${key}` });
  return Object.freeze({ A: count("A"), B: count("B"), draws: count("draws") });
}

function checkPlayer(input: unknown, field: string): Player {
  if (typeof input === "string") return { kind: "person", name: parseName(input, field) };
  const code = "invalid-name";
  const { kind, name } = checkKeys(input, ["kind", "name"], { code, field });
  if (checkChoice(kind, ["person", "computer"], { code, field: `${field}.kind` }) === "computer") {
    return { kind: "computer" };
  }
  if (name === undefined) return { kind: "person" };
  return { kind: "person", name: parseName(name as string, `${field}.name`) };
}
