import type { Language } from "@guerra/core";
import {
  CONTINUE_KEY,
  describeKeptGame,
  describeRecord,
  type KeptGame,
  type StartScreen,
  shortenNames,
} from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import stringWidth from "string-width";
import { useSize, useTexts } from "../components/context.js";
import { STYLES } from "../components/styles.js";
import type { SavedRow } from "./savedRows.js";

/** What a row needs besides the two names. */
const OTHER_COLUMNS = 54;

interface SavedListProps {
  screen: StartScreen;
  rows: readonly SavedRow[];
  focused: SavedRow | undefined;
  /** True for the full list of games, false for the few rows under the form. */
  listsAll: boolean;
}

/** The players' score record and the saved games, one to a row. */
export function SavedList({ screen, rows, focused, listsAll }: SavedListProps): ReactElement {
  const texts = useTexts();
  const { columns } = useSize();
  function contents(row: SavedRow): {
    mark?: string;
    label?: string;
    text: string;
    aside?: string;
  } {
    if (row === "more") return { text: texts.saved.more(screen.games.length - 1) };
    if (row !== "record") {
      const latest = !listsAll && { mark: CONTINUE_KEY, label: `${texts.form.resume}: ` };
      const aside = describeKeptGame(row, texts.language).lastPlayed;
      return { ...latest, text: gameLine(row, texts.language, columns), aside };
    }
    if (!screen.record) return { text: "" };
    const { score, streak, bests } = describeRecord(screen.record, texts.language);
    const parts = [score, ...(streak ? [streak] : []), ...bests];
    while (parts.length > 2 && stringWidth(parts.join(" · ")) > columns - 3) parts.pop();
    return { text: parts.join(" · ") };
  }
  return (
    <Box flexDirection="column" flexShrink={0}>
      {rows.map((row) => {
        const { mark, label, text, aside } = contents(row);
        return (
          <Box key={typeof row === "string" ? row : row.id}>
            <Box width={2} flexShrink={0}>
              <Text {...STYLES.accent}>{row === focused ? "▸" : mark}</Text>
            </Box>
            <Box flexGrow={1} marginRight={1}>
              <Text wrap="truncate">
                <Text bold>{label}</Text>
                <Text {...(row === focused && STYLES.selected)}>{text}</Text>
              </Text>
            </Box>
            <Box flexShrink={0}>
              <Text {...STYLES.quiet}>{aside}</Text>
            </Box>
          </Box>
        );
      })}
    </Box>
  );
}

export function gameLine(game: KeptGame, language: Language, columns: number): string {
  const { names, totals, title, rules } = describeKeptGame(game, language);
  const short = shortenNames(names, Math.floor((columns - OTHER_COLUMNS) / 2), stringWidth);
  return `${short.A} ${totals} ${short.B} · ${title} · ${rules}`;
}
