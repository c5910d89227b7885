import type { PileName, Side, View } from "@guerra/core";
import { countPile } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import styles from "./PileCount.module.css";

interface PileCountProps {
  table: View;
  side: Side;
  pile: PileName;
}

/** Shows "23", or "23 +6" when six cards that were just won are about to join the pile. */
export function PileCount({ table, side, pile }: PileCountProps): ReactElement | null {
  const count = countPile(table, side, pile);
  if (!count) return null;
  return (
    <b className={styles.count}>
      {count.cards}
      {count.incoming > 0 && <span> +{count.incoming}</span>}
    </b>
  );
}
