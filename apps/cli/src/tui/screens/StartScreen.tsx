import { actionsIn, type StartScreen as Screen } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { type Hint, handLines, hintFor, type Texts } from "../../i18n/texts.js";
import { useSize, useTexts } from "../components/context.js";
import { Keys } from "../components/Keys.js";
import { Page } from "../components/Page.js";
import { Paragraph } from "../components/Paragraph.js";
import { Question } from "../components/Question.js";
import { RANK_CARD_ROWS, Rules, useRuleRows } from "../components/Rules.js";
import { FACE, STYLES } from "../components/styles.js";
import { DEAL_ROWS, Deals } from "./Deals.js";
import { FormRow } from "./FormRow.js";
import type { Focus } from "./focus.js";
import { gameLine, SavedList } from "./SavedList.js";
import { DELETE_KEY, isDeletable, listSavedRows, type SavedRow } from "./savedRows.js";
import { fieldInUse, isSecondNameNext, type Row } from "./startRows.js";

/** The title row, the footer, and a blank row above each of the first three blocks. */
const ROWS_AROUND = 5;
const BANNER_ROWS = 4;
const ERROR_ROWS = 2;

interface StartScreenProps {
  screen: Screen;
  rows: readonly Row[];
  focus: Focus;
  warning: string | undefined;
}

export function StartScreen({ screen, rows, focus, warning }: StartScreenProps): ReactElement {
  const texts = useTexts();
  const size = useSize();
  const { form } = screen;
  const { asking, listsAll } = focus;
  const hands = form.hands ? handLines(form.hands) : [];
  const field = fieldInUse(rows, focus);
  const isTyping = field !== undefined;
  const hasNextName = isSecondNameNext(form, field);
  const ruleRows = useRuleRows(screen);
  const savedRows = listSavedRows(screen, focus);
  const focused = savedRows[focus.row - rows.length];
  const room = size.rows - ROWS_AROUND - (warning ? 2 : 0) - (asking ? 2 : 0);

  const footer = asking ? (
    <Question
      question={asking === "record" ? texts.saved.askReset : texts.saved.askDelete}
      meaning={
        asking === "record"
          ? texts.saved.resetMeans
          : gameLine(asking, texts.language, size.columns)
      }
      isOnYes={focus.isOnYes}
    />
  ) : (
    <Keys hints={hintsFor(focused, { isTyping, hasNextName, listsAll }, texts)} />
  );
  const list = { screen, focused, listsAll };
  if (listsAll) {
    const first = Math.max(0, focus.row + 1 - room);
    return (
      <Page
        subtitle={texts.form.resume}
        corner={<Text>{`${focus.row + 1}/${savedRows.length}`}</Text>}
        warning={warning}
        footer={footer}
      >
        <Box flexDirection="column" paddingTop={1}>
          <SavedList {...list} rows={savedRows.slice(first, first + room)} />
        </Box>
      </Page>
    );
  }

  // On a short screen, drop the banner first, then the rank cards, then the blank rows.
  const savedHeight = savedRows.length > 0 ? savedRows.length + 1 : 0;
  const errorRows = Object.keys(screen.errors).length * ERROR_ROWS;
  const formHeight = rows.length + errorRows + hands.length * 2;
  const spare = room - ruleRows - DEAL_ROWS - formHeight - savedHeight;
  const takesLetters = !asking && !isTyping;
  const enabled = {
    deal: !asking && !focused && !hasNextName,
    quick: takesLetters,
    children: takesLetters,
  };
  return (
    <Page subtitle={texts.tagline} warning={warning} footer={footer}>
      <Box flexDirection="column" rowGap={spare < 0 ? 0 : 1} paddingTop={spare < 0 ? 0 : 1}>
        {spare >= RANK_CARD_ROWS + BANNER_ROWS && <Banner />}
        <Rules {...screen} hasCards={spare >= RANK_CARD_ROWS} />
        <Deals screen={screen} enabled={enabled} />
        <Box flexDirection="column" flexShrink={0}>
          {rows.map((row, index) => (
            <FormRow
              key={row.label}
              {...screen}
              row={row}
              isFocused={index === focus.row}
              isTyping={isTyping && index === focus.row}
              isChoosing={focus.choosing !== null && index === focus.row}
            />
          ))}
          {hands.length > 0 && <Paragraph {...STYLES.quiet}>{hands.join("\n")}</Paragraph>}
        </Box>
        {savedRows.length > 0 && <SavedList {...list} rows={savedRows} />}
      </Box>
    </Page>
  );
}

function hintsFor(
  focused: SavedRow | undefined,
  { isTyping, hasNextName, listsAll }: Record<"isTyping" | "hasNextName" | "listsAll", boolean>,
  texts: Texts,
): Hint[] {
  const { form, saved, startKeys } = texts;
  const hint = (key: string, does: string): Hint => [key, does.toLowerCase()];
  const enter = hint("Enter", hasNextName ? startKeys.nextName : form.start);
  const choose = hint(focused ? "↑↓" : "↑↓←→", startKeys.choose);
  const always = actionsIn("app").map((action) => hintFor(action, texts));
  if (isTyping) return [enter, choose, hint("Esc", startKeys.leaveField)];
  if (!focused) return [enter, choose, ...always];
  if (focused === "record") return [hint("Enter", saved.reset), choose, ...always];
  if (focused === "more") return [hint("Enter", startKeys.show), choose, ...always];
  return [
    hint("Enter", form.resume),
    ...(isDeletable(focused) ? [hint(DELETE_KEY, saved.delete)] : []),
    choose,
    ...(listsAll ? [hint("Esc", startKeys.back)] : []),
    ...always,
  ];
}

/** "GUERRA", spelt on six cards. */
function Banner(): ReactElement {
  return (
    <Box flexShrink={0} columnGap={1}>
      {["G ♠", "U ♥", "E ♣", "R ♦", "R ♠", "A ♥"].map((face, index) => (
        <Box key={face} borderStyle="round">
          <Text bold color={index % 2 ? FACE.red : FACE.black} backgroundColor={FACE.paper}>
            {` ${face} `}
          </Text>
        </Box>
      ))}
    </Box>
  );
}
