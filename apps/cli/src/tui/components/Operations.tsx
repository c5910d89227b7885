import { describeMoves } from "@guerra/core";
import type { Excerpt, OperationTexts, Stacks } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useSize, useTexts } from "./context.js";
import { Paragraph } from "./Paragraph.js";
import { RemainingRows } from "./RemainingRows.js";
import { STYLES } from "./styles.js";

/** Methods are shown in full only if this many rows remain for the list of operations. */
const ROWS_FOR_LIST = 4;

interface OperationsProps {
  stacks: Stacks;
  operation: OperationTexts;
  rows: number;
}

/** The methods that ran in the last operation, followed by the operations of this step. */
export function Operations({ stacks, operation, rows }: OperationsProps): ReactElement {
  const { code, note } = operation;
  const needed = code.reduce((sum, { lines }) => sum + 1 + lines.length, note ? 2 : 0);
  return (
    <Box flexDirection="column" height={rows}>
      <Box flexDirection="column" flexShrink={0}>
        {code.map((excerpt) => (
          <Method key={excerpt.method} {...excerpt} isWhole={needed + ROWS_FOR_LIST <= rows} />
        ))}
        {note && <Paragraph {...STYLES.quiet}>{note}</Paragraph>}
      </Box>
      <RemainingRows>{(left) => left > 1 && <List {...stacks} rows={left - 1} />}</RemainingRows>
    </Box>
  );
}

function Method({ method, file, lines, isWhole }: Excerpt & { isWhole: boolean }): ReactElement {
  const lit = lines.flatMap(({ text, isLit }) => (isLit ? text.trim() : []));
  return (
    <>
      <Text wrap="truncate">
        <Text {...STYLES.accent}>{method}</Text>
        {isWhole ? <Text {...STYLES.quiet}> · {file}</Text> : ` ▸ ${lit.join(" ")}`}
      </Text>
      {isWhole &&
        lines.map(({ text, isLit }, number) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a method's lines never change places
          <Text key={number} wrap="truncate" {...(isLit ? STYLES.selected : STYLES.quiet)}>
            {isLit ? "▸" : " "} {text}
          </Text>
        ))}
    </>
  );
}

/** Lists this step's operations so far. If they do not all fit, it shows the latest. */
function List({ made, rows }: Stacks & { rows: number }): ReactElement {
  const texts = useTexts(useSize().columns / 6 - 3);
  const first = Math.max(0, made.length - rows);
  return (
    <>
      <Text {...STYLES.accent}>{texts.table.operations}</Text>
      {made.length === 0 && <Text {...STYLES.quiet}>{texts.table.noOperations}</Text>}
      {describeMoves(made.slice(first), texts).map((line, index) => {
        const isLast = first + index + 1 === made.length;
        return (
          <Text key={line} wrap="truncate" {...(!isLast && STYLES.quiet)}>
            {isLast ? "▸" : " "} {line}
          </Text>
        );
      })}
    </>
  );
}
