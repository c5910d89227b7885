import { fold } from "../../cards/cardNames.js";
import type { Side } from "../../game/sides.js";
import type { Written } from "./spelling.js";

/** What a file calls its two hands, in the order written. */
export type HandLabels = readonly [Written, Written];

// The words that take a number or a letter. There are two players, but any number of groups.
const PLAYERS = "player|jogadora|jogador(?!a)|side|lado|hand|mao|deck|baralho|monte|pile|pilha";
const GROUPS = "team|time|equipe|group|grupo|dupla";
const CLASSES = "class|room|turma|sala";

const ROUNDS =
  "round|rodada|turn|turno|jogada|battle|batalha|card|carta|position|posicao|order|ordem";
const ORDINALS = "\\d+°?|first|second|primeir[ao]|segund[ao]";

/** The whole label, since `A (topo primeiro)` and `Ana, rodada 1` are sides. */
const ROUND = new RegExp(`^(?:(?:(?:${ORDINALS}) )?(?:${ROUNDS})(?: ?\\d+)?|topo|fundo)$`);

/** What heads a second deal, or a result. */
const SECTION =
  /^(?:sample |expected |exemplo de )?(?:game|jogo|partida|example|exemplo|teste?|cas[eo]|input|entrada|output|saida|result|resultado|answer|resposta|winner|vencedor)(?:copy| esperad[ao])? ?\d*:?$/;

const NOUN = new RegExp(`^(?:name|nome|student|alun[oa]|${PLAYERS}|${GROUPS}|${CLASSES})$`);
const CLASS_NAME = new RegExp(`^(?:${CLASSES}) \\d°? ?[a-z]$`);
const NUMBERED_NAME = new RegExp(`^(?:(?:${PLAYERS}) [12a]|(?:${GROUPS}|${CLASSES}) (?:\\d+|a))$`);

/** `B`, `B =`, `B (Bia)`, `Jogador B (Bia)`, `player_b`. */
const CLEAR_SIDE = new RegExp(`^([ab])(?:$| ?[^\\w .])|\\b(?:${PLAYERS}|${GROUPS})[ -]?([ab])\\b`);

/** `Ana B`, `Bia (B)`. Alone, such a letter is more likely an initial than a side. */
const LAST_LETTER = /(?:^|[ (])([ab])[.)]?$/;

/** `Jogador 2 (Bia)`. */
const PLAYER_NUMBER = new RegExp(`\\b(?:${PLAYERS})[ -]?([12])\\b`);

const COMPUTER = /computador|computer|\b(?:cpu|bot|maquina)\b/;

/** Against somebody with a name, `PC` may be a person's initials. */
const PC_AGAINST_PERSON = /^(?:pc|ia|ai),(?:eu|voce|me|you|humano?|jogadora?|player)$/;

const TWO_AND_ONE: readonly (readonly [RegExp, string])[] = [
  [/(?<!\d)2(?!\d)/, "1"],
  [/\btwo\b/, "one"],
  [/\bsecond\b/, "first"],
  [/\bdois\b/, "um"],
  [/\bsegund/, "primeir"],
];

/** Whether a word says whose a hand is, as `Nome` and `Turma` do over a column. */
export function isNounOfName(text: string): boolean {
  return NOUN.test(fold(text));
}

/** Whether two words name a school class, as `Turma 3C` does. */
export function isClassName(noun: Written, word: Written): boolean {
  return CLASS_NAME.test(`${keyOf(noun)} ${keyOf(word)}`);
}

/** Whether two words make a usual name, as `Jogador 1` and `Grupo 7` do, and `Ana 7` does not. */
export function isNumberedName(noun: Written, word: Written): boolean {
  return NUMBERED_NAME.test(`${keyOf(noun)} ${keyOf(word)}`) || isClassName(noun, word);
}

/** Whether it stands for one card of each hand, as `Rodada 1` and `Carta 1` do. */
export function isRound(label: Written): boolean {
  return ROUND.test(keyOf(label));
}

/** Whether a line such as `Output` or `Jogo 2:` begins a part of the file that is not this deal. */
export function isSectionHeading(text: string): boolean {
  return SECTION.test(keyOf({ text }));
}

export function isSameLabel(one: Written, other: Written): boolean {
  return keyOf(one) === keyOf(other);
}

export function namesBothSides(labels: HandLabels): boolean {
  return labels.map(sideOf).sort().join("") === "AB";
}

/** Whether they belong together, as `A` and `B` do, or `P1` and `P2`. */
export function areAPair(labels: HandLabels): boolean {
  return namesBothSides(labels) || areTwoAndOne(labels[1], labels[0]);
}

/** Whether both labels are for one hand. */
export function nameOneSide([first, second]: HandLabels): boolean {
  const side = clearSideOf(first);
  return isSameLabel(first, second) || (side !== undefined && side === clearSideOf(second));
}

/** Whether the labels put B's hand before A's. */
export function isSwapped(labels: HandLabels): boolean {
  const [first, second] = labels;
  if (namesBothSides(labels)) return sideOf(first) === "B";
  const [upperSide, lowerSide] = labels.map(clearSideOf);
  const [upperNumber, lowerNumber] = labels.map((label) => PLAYER_NUMBER.exec(keyOf(label))?.[1]);
  if (areTwoAndOne(first, second) || (upperNumber === "2" && lowerNumber === "1")) return true;
  if (upperSide === "B" || lowerSide === "A") return true;
  if (upperSide === "A" || lowerSide === "B" || upperNumber === "1" || lowerNumber === "2")
    return false;
  // With no letter or number to go by, the computer plays side B.
  if (PC_AGAINST_PERSON.test(labels.map(keyOf).join())) return true;
  return COMPUTER.test(keyOf(first)) && !COMPUTER.test(keyOf(second));
}

function areTwoAndOne(higher: Written, lower: Written): boolean {
  return TWO_AND_ONE.some(([two, one]) => keyOf(higher).replace(two, one) === keyOf(lower));
}

function clearSideOf(label: Written): Side | undefined {
  const [, alone, afterNoun] = CLEAR_SIDE.exec(keyOf(label)) ?? [];
  return (alone ?? afterNoun)?.toUpperCase() as Side | undefined;
}

function sideOf(label: Written): Side | undefined {
  return (
    clearSideOf(label) ?? (LAST_LETTER.exec(keyOf(label))?.[1]?.toUpperCase() as Side | undefined)
  );
}

function keyOf({ text }: Pick<Written, "text">): string {
  return fold(text)
    .replace(/[\s_]+/g, " ")
    .trim();
}
