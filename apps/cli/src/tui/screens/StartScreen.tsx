import { describeRules, explain, type Hands, type StartForm } from "@guerra/core";
import {
  actionsIn,
  CONTINUE_KEY,
  describeKeptGame,
  type KeptGame,
  type StartScreen as Screen,
} from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { type Hint, handLines, hintFor } from "../../i18n/texts.js";
import { type Frame, useFrame } from "../components/frame.js";
import { hintLine, Page } from "../components/Page.js";
import {
  align,
  gap,
  type Line,
  paragraph,
  type Span,
  shorten,
  widthOf,
} from "../components/spans.js";
import type { Focus } from "./focus.js";
import { type Choice, fieldInUse, type Row, rowsOf } from "./startRows.js";

const LABEL_WIDTH = 21;

interface StartScreenProps {
  screen: Screen;
  focus: Focus;
  fileHands: Hands | undefined;
}

export function StartScreen({ screen, focus, fileHands }: StartScreenProps): ReactElement {
  const frame = useFrame();
  const { texts, width } = frame;
  const formRows = rowsOf(screen.form, focus, fileHands, texts);
  const rules = describeRules(screen.rules, { ...frame, deck: screen.form.deck }).map(
    (rule): Line => [[rule]],
  );
  const hands = screen.form.hands
    ? handLines(screen.form.hands).flatMap((hand) => paragraph(hand, width, "quiet"))
    : [];
  const form = [...drawForm(screen, formRows, focus, frame), ...hands];
  const focusedGame = focus.row - formRows.length;
  const resume = screen.games.map((game, index) =>
    drawKeptGame(game, { isFirst: index === 0, isFocused: index === focusedGame }, frame),
  );

  const hints: Hint[] = [
    ["Enter", (focusedGame < 0 ? texts.form.start : texts.form.resume).toLowerCase()],
    ["↑↓", texts.startKeys.move],
    ...(focusedGame < 0 ? [["←→", texts.startKeys.choose] as const] : []),
    ...(fieldInUse(formRows, focus)
      ? [["Esc", texts.startKeys.leaveField] as const]
      : actionsIn("app").map((action) => hintFor(action, texts))),
  ];
  function body(rows: number): Line[] {
    const blocks = [rules, form, resume].filter((block) => block.length > 0);
    const needed = blocks.flat().length;
    // Blank rows go first when room is short, and then the last of the rules.
    if (needed > rows) return [...rules.slice(0, rows - needed), ...form, ...resume];
    const spaced =
      needed + blocks.length <= rows ? blocks.flatMap((block) => [[], ...block]) : blocks.flat();
    return spaced.length + BANNER.length + 2 <= rows ? [[], ...BANNER, ...spaced] : spaced;
  }
  return <Page subtitle={texts.tagline} corner={[]} body={body} footer={[hintLine(hints)]} />;
}

/** The name, spelt on six overlapping cards. */
const BANNER: Line[] = [0, 1, 2].map((row) =>
  [..."GUERRA"].flatMap((letter, index): Line => {
    const rows = ["╭─────╮", `│ ${letter} ${"♠♥♣♦"[index % 4]} │`, "╰─────╯"];
    return [[rows[row] ?? "", index % 2 === 0 ? "face" : "redFace"], gap(1)];
  }),
);

function drawForm(
  { form, errors }: Screen,
  rows: readonly Row[],
  focus: Focus,
  frame: Frame,
): Line[] {
  const room = frame.width - LABEL_WIDTH;
  return rows.flatMap(({ label, choices }, index) => {
    const isFocused = index === focus.row;
    const field = choices.find(({ isSelected }) => isSelected)?.field;
    const error = field && form[field] !== "" ? errors[field] : field === "length" && errors.length;
    const drawn = choices.map((choice) =>
      drawChoice(choice, form, {
        isFocused,
        isTyping: isFocused && fieldInUse(rows, focus) !== undefined,
        room,
        isAlone: choices.length === 1,
      }),
    );
    return [
      [
        ...align(
          [[isFocused ? `▸ ${label}` : `  ${label}`, isFocused ? "accent" : "plain"]],
          LABEL_WIDTH,
        ),
        ...scrolled(
          drawn,
          choices.findIndex(({ isSelected }) => isSelected),
          room,
        ),
      ],
      ...(error ? paragraph(explain(error, frame), room - 1, "alert") : []).map((line) => [
        gap(LABEL_WIDTH + 1),
        ...line,
      ]),
    ];
  });
}

function drawChoice(
  { label, isSelected, field }: Choice,
  form: StartForm,
  {
    isFocused,
    isTyping,
    isAlone,
    room,
  }: { isFocused: boolean; isTyping: boolean; isAlone: boolean; room: number },
): Line {
  if (!isSelected) return [[` ${label} `, "quiet"]];
  const style = isFocused ? "selected" : "strong";
  if (!field) return [[`‹${label}›`, style]];
  const cursor = isTyping ? "_" : "";
  const text = shorten(form[field] ?? "", isAlone ? room - 3 : 12, "end");
  if (!isAlone) return [[`‹${label}: ${text}${cursor}›`, style]];
  const placeholder: Span = [text === "" ? label : "", "quiet"];
  return [[` ${text}${cursor}`, "strong"], placeholder];
}

/** As many choices as fit, always with the selected one among them. */
function scrolled(choices: readonly Line[], selected: number, room: number): Line {
  const widthBetween = (first: number, last: number) =>
    choices.slice(first, last + 1).reduce((width, choice) => width + widthOf(choice) + 1, 2);
  let first = 0;
  while (first < selected && widthBetween(first, selected) > room) first++;
  let last = selected;
  while (last < choices.length - 1 && widthBetween(first, last + 1) <= room) last++;
  return [
    [first > 0 ? "…" : "", "quiet"],
    ...choices.slice(first, last + 1).flatMap((choice) => [...choice, gap(1)]),
    [last < choices.length - 1 ? "…" : "", "quiet"],
  ];
}

function drawKeptGame(
  game: KeptGame,
  { isFirst, isFocused }: { isFirst: boolean; isFocused: boolean },
  { texts, language }: Frame,
): Line {
  const { names, totals, title } = describeKeptGame(game, language);
  const label = `${texts.form.resume}: `;
  const mark = isFirst ? CONTINUE_KEY : " ";
  const what = `${shorten(names.A, 14)} ${totals} ${shorten(names.B, 14)} · ${title}`;
  return [
    [`${isFocused ? "▸" : mark} `, "accent"],
    isFirst ? [label, "strong"] : gap(label.length),
    [what, isFocused ? "selected" : "plain"],
    [` · ${texts.rulesName(game.saved.replay.setup.rules)}`, "quiet"],
  ];
}
