import type { Side } from "@guerra/core";
import { computerMood, sharesScreen } from "@guerra/core/frontend";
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
  isFar: boolean;
  isTurned: boolean;
}

/** One side's half of the table: its name and total, and its three piles. */
export function Seat({ side, frame, isFar, isTurned, ...table }: SeatProps): ReactElement {
  const { snapshot, names, textOptions, perform } = table;
  const isPerson = snapshot.players[side].kind === "person";
  const isHere = isPerson && !(snapshot.remote && isFar);
  const action = sharesScreen(snapshot) ? (`turn${side}` as const) : "play";
  const { view } = frame.before ?? snapshot;
  // Hide the outcome until the cards have landed.
  const shown = frame.before
    ? { ...frame.table, lastBattle: null, result: null, ties: view.held && view.ties }
    : frame.table;

  // A player's only cards may be in the combat pile, so a tap on any of their piles plays.
  function play(event: MouseEvent): void {
    if (isHere && (event.target as Element).closest("[data-pile]")) perform(action, event);
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the hand is a button, and its click bubbles up
    <section
      className={styles.seat}
      data-side={side}
      data-turned={isTurned || undefined}
      data-far={isFar || undefined}
      data-playable={(isHere && snapshot.open[action]) || undefined}
      aria-label={names[side]}
      onClick={play}
    >
      <Delayed part="piles" snapshot={snapshot}>
        <Piles
          side={side}
          name={textOptions.names[side]}
          table={shown}
          swept={frame.swept}
          totals={view.totals}
          action={isHere ? action : undefined}
          isEnabled={snapshot.open[action]}
          mood={
            isPerson
              ? undefined
              : computerMood(shown, side, frame.before ? undefined : snapshot.whoWon)
          }
        />
      </Delayed>
      <Combat {...table} side={side} frame={frame} shown={shown} />
    </section>
  );
}
