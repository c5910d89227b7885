import type { Side } from "@guerra/core";
import { signOf } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { Card } from "../../ui/cards/Card";
import type { TableProps } from "../parts/table";
import { ComputerFace } from "./ComputerFace";
import styles from "./DecidingCards.module.css";

/** The two cards that decided the last battle, each above its player's name and final total. */
export function DecidingCards({ snapshot, textOptions }: TableProps): ReactElement {
  const { view, players } = snapshot;
  const player = (side: Side) => {
    const card = view.laid[side].findLast(({ faceUp }) => faceUp);
    return (
      <figure className={styles.player} data-player={side}>
        <div data-won={view.lastBattle?.winner === side || undefined}>
          {card && <Card {...card} />}
          {players[side].kind === "computer" && (
            <ComputerFace className={styles.face} mood="gracious" />
          )}
        </div>
        <figcaption>
          <span>{textOptions.names[side]}</span> <b>{view.totals[side]}</b>
        </figcaption>
      </figure>
    );
  };
  return (
    <div className={styles.cards} data-part="deciding">
      {player("A")}
      <b className={styles.sign}>{signOf(view)}</b>
      {player("B")}
    </div>
  );
}
