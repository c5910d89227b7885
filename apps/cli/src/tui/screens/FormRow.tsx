import { explain } from "@guerra/core";
import type { StartScreen } from "@guerra/core/frontend";
import cliTruncate from "cli-truncate";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import stringWidth from "string-width";
import { useSize, useTexts } from "../components/context.js";
import { Paragraph } from "../components/Paragraph.js";
import { STYLES } from "../components/styles.js";
import type { Row } from "./startRows.js";

const LABEL_WIDTH = 21;
const LONGEST_NUMBER = 12;

interface FormRowProps extends Pick<StartScreen, "form" | "errors"> {
  row: Row;
  isFocused: boolean;
  isTyping: boolean;
  /** Whether the player is still choosing with the arrows. An empty field is not an error yet. */
  isChoosing: boolean;
}

/** A row of the start form: its label, its choices or text field, and any error. */
export function FormRow({
  row,
  form,
  errors,
  isFocused,
  isTyping,
  isChoosing,
}: FormRowProps): ReactElement {
  const texts = useTexts();
  const room = useSize().columns - LABEL_WIDTH;
  const { label, choices } = row;
  const selected = choices.findIndex(({ isSelected }) => isSelected);
  const field = choices[selected]?.field;
  const text = (field && form[field]) ?? "";
  const error = field && (text !== "" || (field === "length" && !isChoosing)) && errors[field];
  const typed = (most: number) =>
    cliTruncate(text, most, { position: "start" }) + (isTyping ? "_" : "");
  const labels = choices.map((choice, index) =>
    field && index === selected ? `${choice.label}: ${typed(LONGEST_NUMBER)}` : choice.label,
  );
  return (
    <Box>
      <Box width={LABEL_WIDTH} flexShrink={0}>
        <Text {...(isFocused && STYLES.accent)}>
          {isFocused ? "▸" : " "} {label}
        </Text>
      </Box>
      <Box flexDirection="column" width={room}>
        {choices.length > 1 ? (
          <Choices labels={labels} selected={selected} isFocused={isFocused} room={room} />
        ) : (
          <Text>
            <Text bold> {typed(room - 3)}</Text>
            {text === "" && <Text {...STYLES.quiet}>{choices[0]?.label}</Text>}
          </Text>
        )}
        {error && (
          <Box paddingLeft={1}>
            <Paragraph {...STYLES.alert}>{explain(error, texts)}</Paragraph>
          </Box>
        )}
      </Box>
    </Box>
  );
}

interface ChoicesProps {
  labels: readonly string[];
  selected: number;
  isFocused: boolean;
  room: number;
}

/** Shows as many choices as fit, always including the selected one. */
function Choices({ labels, selected, isFocused, room }: ChoicesProps): ReactElement {
  const haveRoom = (first: number, last: number) =>
    labels.slice(first, last + 1).reduce((sum, label) => sum + stringWidth(label) + 3, 2) <= room;
  let first = 0;
  while (first < selected && !haveRoom(first, selected)) first++;
  let last = selected;
  while (last < labels.length - 1 && haveRoom(first, last + 1)) last++;
  return (
    <Box>
      {first > 0 && <Text {...STYLES.quiet}>…</Text>}
      {labels.slice(first, last + 1).map((label, index) => (
        <Box key={label} marginRight={1}>
          {first + index === selected ? (
            <Text bold inverse={isFocused}>
              ‹{label}›
            </Text>
          ) : (
            <Text {...STYLES.quiet}> {label} </Text>
          )}
        </Box>
      ))}
      {last < labels.length - 1 && <Text {...STYLES.quiet}>…</Text>}
    </Box>
  );
}
