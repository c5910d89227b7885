import { describeRules } from "@guerra/core";
import {
  actionsIn,
  CONTINUE_KEY,
  describeKeptGame,
  type KeptGame,
  QUICK_KEY,
  type StartScreen as Screen,
} from "@guerra/core/frontend";
import cliTruncate from "cli-truncate";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { type Hint, handLines, hintFor } from "../../i18n/texts.js";
import { useSize, useTexts } from "../components/context.js";
import { Keys } from "../components/Keys.js";
import { Page } from "../components/Page.js";
import { Paragraph } from "../components/Paragraph.js";
import { Rules } from "../components/Rules.js";
import { COLOURS, FACE, STYLES } from "../components/styles.js";
import { FormRow } from "./FormRow.js";
import type { Focus } from "./focus.js";
import { fieldInUse, type Row } from "./startRows.js";

/** The title row, the footer, and a blank row above each of the three blocks. */
const ROWS_AROUND = 5;
const BANNER_ROWS = 4;

interface StartScreenProps {
  screen: Screen;
  rows: readonly Row[];
  focus: Focus;
  warning: string | undefined;
}

export function StartScreen({ screen, rows, focus, warning }: StartScreenProps): ReactElement {
  const texts = useTexts();
  const { form, rules, games } = screen;
  const hands = form.hands ? handLines(form.hands) : [];
  const isTyping = fieldInUse(rows, focus) !== undefined;
  const focusedGame = focus.row - rows.length;
  // The banner goes first when rows are short, then the blank rows, and then the last of the rules.
  const needed = describeRules(rules).length + rows.length + hands.length * 2 + games.length;
  const spare = useSize().rows - ROWS_AROUND - needed - (warning ? 2 : 0);

  const hints: Hint[] = [
    ["Enter", (focusedGame < 0 ? texts.form.start : texts.form.resume).toLowerCase()],
    ...(isTyping ? [] : [[QUICK_KEY, texts.form.quickGame.toLowerCase()] as const]),
    ["↑↓←→", texts.startKeys.choose],
    ...(isTyping
      ? [["Esc", texts.startKeys.leaveField] as const]
      : actionsIn("app").map((action) => hintFor(action, texts))),
  ];
  return (
    <Page subtitle={texts.tagline} warning={warning} footer={<Keys hints={hints} />}>
      <Box flexDirection="column" rowGap={spare < 0 ? 0 : 1} paddingTop={spare < 0 ? 0 : 1}>
        {spare >= BANNER_ROWS && <Banner />}
        <Rules rules={rules} deck={form.deck} />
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
        <Box flexDirection="column" flexShrink={0} display={games.length > 0 ? "flex" : "none"}>
          {games.map((game, index) => (
            <Kept
              key={game.id}
              game={game}
              isFirst={index === 0}
              isFocused={index === focusedGame}
            />
          ))}
        </Box>
      </Box>
    </Page>
  );
}

/** The name, spelt on six cards. */
function Banner(): ReactElement {
  return (
    <Box flexShrink={0} columnGap={1}>
      {["G ♠", "U ♥", "E ♣", "R ♦", "R ♠", "A ♥"].map((face, index) => (
        <Box key={face} borderStyle="round" borderColor={COLOURS.accent}>
          <Text bold color={index % 2 ? FACE.red : FACE.black} backgroundColor={FACE.paper}>
            {` ${face} `}
          </Text>
        </Box>
      ))}
    </Box>
  );
}

interface KeptProps {
  game: KeptGame;
  isFirst: boolean;
  isFocused: boolean;
}

function Kept({ game, isFirst, isFocused }: KeptProps): ReactElement {
  const texts = useTexts();
  const { names, totals, title } = describeKeptGame(game, texts.language);
  const label = `${texts.form.resume}: `;
  const mark = isFirst ? CONTINUE_KEY : "";
  return (
    <Box>
      <Box width={2} flexShrink={0}>
        <Text {...STYLES.accent}>{isFocused ? "▸" : mark}</Text>
      </Box>
      <Box width={label.length} flexShrink={0}>
        <Text bold>{isFirst && label}</Text>
      </Box>
      <Text wrap="truncate">
        <Text {...(isFocused && STYLES.selected)}>
          {cliTruncate(names.A, 14)} {totals} {cliTruncate(names.B, 14)} · {title}
        </Text>
        <Text {...STYLES.quiet}> · {texts.rulesName(game.saved.replay.setup.rules)}</Text>
      </Text>
    </Box>
  );
}
