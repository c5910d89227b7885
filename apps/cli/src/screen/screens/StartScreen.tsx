import {
  describeRules,
  describeView,
  explain,
  type Match,
  playerNames,
  type StartForm,
} from "@guerra/core";
import type { ReactElement } from "react";
import { type Hint, handLines, hintFor } from "../../wording.js";
import { type Frame, useFrame } from "../parts/frame.js";
import { hintLine, Page } from "../parts/Page.js";
import { align, gap, type Line, paragraph, type Span, shorten, widthOf } from "../parts/spans.js";
import type { Choice } from "../start/rows.js";
import { CONTINUE_KEY, type StartMenu } from "../start/startMenu.js";

const LABEL_WIDTH = 16;

export function StartScreen({ menu }: { menu: StartMenu }): ReactElement {
  const frame = useFrame();
  const { labels, words, language, width } = frame;
  const rules = describeRules(menu.reading(language).rules, frame).map((rule): Line => [[rule]]);
  const hands = menu.form.hands
    ? handLines(menu.form.hands).flatMap((hand) => paragraph(hand, width, "quiet"))
    : [];
  const form = [...drawForm(menu, frame), ...hands];
  const resume = menu.unfinished ? [drawResume(menu.unfinished, frame)] : [];

  const hints: Hint[] = [
    ["Enter", labels.form.start.toLowerCase()],
    ["↑↓", words.startKeys.move],
    ["←→", words.startKeys.choose],
    ...(menu.typingIn
      ? [["Esc", words.startKeys.leaveField] as const]
      : [hintFor("language", frame), hintFor("quit", frame)]),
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
  return <Page subtitle={labels.tagline} corner={[]} body={body} footer={[hintLine(hints)]} />;
}

/** The name, spelt on six overlapping cards. */
const BANNER: Line[] = [0, 1, 2].map((row) =>
  [..."GUERRA"].flatMap((letter, index): Line => {
    const rows = ["╭─────╮", `│ ${letter} ${"♠♥♣♦"[index % 4]} │`, "╰─────╯"];
    return [[rows[row] ?? "", index % 2 === 0 ? "face" : "redFace"], gap(1)];
  }),
);

function drawForm(menu: StartMenu, frame: Frame): Line[] {
  const { errors } = menu.reading(frame.language);
  const room = frame.width - LABEL_WIDTH;
  return menu.rows(frame.language).flatMap(({ label, choices }, index) => {
    const isFocused = index === menu.focus;
    const field = choices.find(({ isSelected }) => isSelected)?.field;
    const error =
      field && menu.form[field] !== "" ? errors[field] : field === "length" && errors.length;
    const drawn = choices.map((choice) =>
      drawChoice(choice, menu.form, {
        isFocused,
        isTyping: isFocused && !!menu.typingIn,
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

function drawResume(match: Match, { labels, language }: Frame): Line {
  const { players, view } = match.getSnapshot();
  const { A, B } = playerNames(players, language);
  const { title } = describeView(view, { language });
  return [
    [CONTINUE_KEY, "accent"],
    [` ${labels.form.resume}: `, "strong"],
    [`${shorten(A, 16)} ${view.totals.A}–${view.totals.B} ${shorten(B, 16)} · ${title}`],
  ];
}
