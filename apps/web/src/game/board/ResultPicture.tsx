import type { Side } from "@guerra/core";
import { type Ending, signOf } from "@guerra/core/frontend";
import type { CSSProperties, ReactElement } from "react";
import { Card } from "../../ui/cards/Card";
import type { TableProps } from "../parts/table";
import { ComputerFace } from "./ComputerFace";
import styles from "./ResultPicture.module.css";

export function Crown(): ReactElement {
  return (
    <svg viewBox="0 0 48 32" aria-hidden="true">
      <path d="M2 6l12 9L24 1l10 14 12-9-5 20H7zM7 28h34v4H7z" />
    </svg>
  );
}

/** What decided the game: the last two cards, or both piles. Only the winner's side is lit. */
export function ResultPicture({
  snapshot: { view, players },
  textOptions,
  picture,
}: TableProps & Pick<Ending, "picture">): ReactElement {
  const { totals } = view;
  const player = (side: Side) => {
    const card = view.laid[side].findLast(({ faceUp }) => faceUp);
    const share = totals[side] / Math.max(totals.A, totals.B);
    return (
      <figure
        className={styles.player}
        data-player={side}
        data-won={view.result?.winner === side || undefined}
      >
        {picture === "cards" ? (
          <div className={styles.card}>{card && <Card {...card} />}</div>
        ) : (
          <div className={styles.pile} style={{ "--share": share } as CSSProperties}>
            <span />
          </div>
        )}
        <figcaption>
          <b>
            {view.result?.winner === side && <Crown />}
            {totals[side]}
          </b>{" "}
          <span className={styles.name}>
            {players[side].kind === "computer" && (
              <ComputerFace className={styles.face} mood="gracious" />
            )}
            <span>{textOptions.names[side]}</span>
          </span>
        </figcaption>
      </figure>
    );
  };
  return (
    <div className={styles.picture} data-part="picture" data-shows={picture}>
      {player("A")}
      <b className={styles.sign}>{picture === "cards" && signOf(view)}</b>
      {player("B")}
    </div>
  );
}
