import type { PileName, Side, View } from "@guerra/core";
import { countPile } from "@guerra/core/frontend";
import { Text } from "ink";
import type { ReactElement } from "react";
import { STYLES } from "./styles.js";

export interface CountProps {
  table: View;
  side: Side;
  name: PileName;
}

/** A pile's card count, plus the cards just won that will join it: "23 +6". */
export function Count({ table, side, name }: CountProps): ReactElement | null {
  const count = countPile(table, side, name);
  if (!count) return null;
  return (
    <Text bold>
      {count.cards}
      {count.incoming > 0 && <Text {...STYLES[side]}> +{count.incoming}</Text>}
    </Text>
  );
}
