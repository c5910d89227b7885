import type { Side } from "@guerra/core";
import { areTwoPeople } from "@guerra/core/frontend";
import type { MouseEvent, ReactElement } from "react";
import type { Frame } from "../motion/frames";
import { Delayed } from "../parts/Delayed";
import type { TableProps } from "../parts/table";
import { Combat } from "./Combat";
import { Piles } from "./Piles";
import styles from "./Seat.module.css";

interface SeatProps extends TableProps {
  side: Side;
  frame: Frame;
  isTurned: boolean;
}

/** One side's half of the table: its name and total, and its three piles. */
export function Seat({ side, frame, isTurned, ...table }: SeatProps): ReactElement {
  const { snapshot, names, perform } = table;
  const isPerson = snapshot.players[side].kind === "person";
  const action = areTwoPeople(snapshot.players) ? (`turn${side}` as const) : "play";

  // A winner may own nothing but the cards in combat, so a tap on any of one's own piles plays.
  function onClick(event: MouseEvent): void {
    if (isPerson && (event.target as Element).closest("[data-pile]")) perform(action, event);
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the hand is a button, and its clicks come here
    <section
      className={styles.seat}
      data-side={side}
      data-turned={isTurned || undefined}
      data-playable={(isPerson && snapshot.open[action]) || undefined}
      aria-label={names[side]}
      onClick={onClick}
    >
      <Delayed part="piles" snapshot={snapshot}>
        <Piles
          side={side}
          name={names[side]}
          table={frame.table}
          swept={frame.swept}
          totals={(frame.before ?? snapshot).view.totals}
          action={isPerson ? action : undefined}
          isOpen={snapshot.open[action]}
        />
      </Delayed>
      <Combat {...table} side={side} frame={frame} />
    </section>
  );
}
