import { describeCard, type Language } from "@guerra/core";
import type { Illegal, NoVerdict, PlayRead, Possible, QuotedLine } from "@guerra/core/analysis";
import wrapAnsi from "wrap-ansi";
import type { CheckTexts } from "../i18n/check/checkTexts.js";
import { COMMAND } from "../i18n/command.js";
import { textsFor } from "../i18n/texts.js";
import { flagFor, quoted, quotedFile } from "../platform/shell.js";
import type { Flags } from "./flags.js";

const WIDTH = 79;

/** The arguments of `guerra check`. The path is undefined for standard input. */
interface Request {
  readonly flags: Flags;
  readonly path: string | undefined;
}

/** Gives the verdict, then how the output was read, so that a student can spot a misreading. */
export function verdictReport(
  result: Possible | Illegal,
  request: Request,
  language: Language,
): string {
  const texts = textsFor(language).check;
  const { rules, plays, first } = result;
  const { flags } = request;
  const preset = flags.rules === "batalha" || flags.rules === "classic" ? flags.rules : "guerra";
  const hasInferredRules =
    preset === "guerra" && (flags.ace === undefined || flags.winnings === undefined);
  const read = [
    [wrap(texts.read(plays, ...describeCards(first))), ...first.lines.map(quote)],
    [
      wrap(
        texts.rules(textsFor(language).presets[preset], rules) +
          (hasInferredRules ? ` ${texts.inferredRules}` : ""),
      ),
    ],
  ];
  if (result.verdict === "illegal")
    return paragraphs([
      ...faceDownAdvice(result, request, texts),
      ...suspectTie(result, texts),
      ...failure(result, texts),
      ...read,
    ]);
  return paragraphs([
    [wrap(describeVerdict(result, texts))],
    ...(result.verdict === "possible" && !result.hasTie ? [[wrap(texts.noTie)]] : []),
    ...(result.remark ? [[wrap(texts.notTurnedOver)]] : []),
    ...read,
    [wrap(texts.notChecked)],
  ]);
}

function describeVerdict(result: Possible, texts: CheckTexts): string {
  const { verdict, plays, isOver, isDealUsedUp, cardsLeft, battles } = result;
  if (verdict === "possible")
    return `${texts.possible(plays)} ${isOver ? texts.over : texts.notOver(cardsLeft, battles)}`;
  if (isOver) return `${texts.tooShort} ${texts.over} ${texts.checkLongerGame}`;
  return `${texts.tooShort} ${isDealUsedUp ? texts.stopsWithTheDeal(cardsLeft) : texts.playOn}`;
}

/** This advice comes before the verdict, because the program may be right and the flags wrong. */
function faceDownAdvice(result: Illegal, { flags, path }: Request, texts: CheckTexts): string[][] {
  if (result.fitsFaceDown === null) return [];
  const options = Object.entries({ ...flags, faceDown: `${result.fitsFaceDown}` }).flatMap(
    ([key, value]) => (typeof value === "string" ? option(key, value) : []),
  );
  const command = [COMMAND, "check", path === undefined ? "-" : quotedFile(path), ...options];
  const action = path === undefined ? texts.pipeInto : texts.run;
  return [[wrap(`${texts.fitsFaceDown(result.fitsFaceDown)} ${action}`), `  ${command.join(" ")}`]];
}

function suspectTie({ tie }: Illegal, texts: CheckTexts): string[][] {
  if (!tie) return [];
  return [
    [wrap(texts.tieFirst), ...tie.tied.lines.map(quote)],
    [wrap(texts.tieDecider), ...tie.decider.lines.map(quote)],
    [wrap(texts.tieCaveat)],
  ];
}

function failure(result: Illegal, texts: CheckTexts): string[][] {
  const { play, line, failing, side, reason, could, mistake, rules } = result;
  const card = describeCard(failing.cards[side]);
  const why = texts.reasons[reason]({ side, card, battles: rules.maxBattles ?? 0 });
  const due = could.map((code) => describeCard(code));
  const instead = reason === "not-next" ? texts.could(side, due) : texts.couldBeAny(side);
  return [
    [wrap(texts.illegal(play, line)), ...failing.lines.map(quote)],
    [wrap(could.length > 0 ? `${why} ${instead}` : why)],
    [
      wrap(
        mistake
          ? texts.likely(texts.mistakes[mistake](rules))
          : `${texts.noCommonMistake} ${texts.lookAt[reason]}`,
      ),
    ],
    [wrap(texts.longBefore)],
  ];
}

/** Explains why there is no verdict, lists the kinds of line with cards, and suggests a fix. */
export function doubtReport(result: NoVerdict, language: Language): string {
  const texts = textsFor(language).check;
  const { doubt, at, unseen, first, second, kinds, match } = result;
  const why = doubt === "no-cards" && kinds.length > 0 ? texts.noneMatch : texts.doubts[doubt];
  const canMatchHelp = !["second-game", "cards-never-seen", "sides-change-places"].includes(doubt);
  const rows = kinds.flatMap(({ example, cards, count }) => [
    `  ${texts.kind(count, cards)}`,
    quote(example),
  ]);
  const advice = match
    ? [wrap(texts.tryMatch), `  ${option("match", match)}`]
    : [wrap(texts.ownMatch)];
  return paragraphs([
    [wrap(`guerra: ${texts.noVerdict} ${why}`), ...(at ? [quote(at)] : [])],
    ...(unseen ? [[wrap(texts.unseen(unseen.map((code) => describeCard(code))))]] : []),
    ...(first ? [[wrap(texts.firstPlay(...describeCards(first))), ...first.lines.map(quote)]] : []),
    ...(second
      ? [[wrap(texts.secondPlay(...describeCards(second))), ...second.lines.map(quote)]]
      : []),
    ...(kinds.length > 0 ? [[texts.kinds, ...rows], ...(canMatchHelp ? [advice] : [])] : []),
  ]);
}

/** A value that begins with a dash needs `=`, or it would be read as another flag. */
function option(key: string, value: string): string {
  return `${flagFor(key)}${value.startsWith("-") ? "=" : " "}${quoted(value)}`;
}

function describeCards({ cards }: PlayRead): [string, string] {
  return [describeCard(cards.A), describeCard(cards.B)];
}

function quote({ line, text }: QuotedLine): string {
  return `${String(line).padStart(8)} │ ${text}`;
}

function wrap(text: string): string {
  return wrapAnsi(text, WIDTH);
}

function paragraphs(groups: readonly (readonly string[])[]): string {
  return groups.map((lines) => lines.join("\n")).join("\n\n");
}
