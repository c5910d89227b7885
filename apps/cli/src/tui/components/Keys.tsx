import { Text } from "ink";
import type { ReactElement } from "react";
import type { Hint } from "../../i18n/texts.js";
import { STYLES } from "./styles.js";

export function Keys({ hints }: { hints: readonly Hint[] }): ReactElement {
  return (
    <Text wrap="truncate">
      {hints.map(([key, does], index) => (
        <Text key={key}>
          {index > 0 && <Text {...STYLES.quiet}> · </Text>}
          <Text {...STYLES.accent}>{key}</Text> {does}
        </Text>
      ))}
    </Text>
  );
}
