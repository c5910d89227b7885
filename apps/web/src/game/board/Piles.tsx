import type { Action, BySide, PileName, Side, TableCard, View } from "@guerra/core";
import { type Mood, pilesOf } from "@guerra/core/frontend";
import { type CSSProperties, memo, type NamedExoticComponent, type ReactElement } from "react";
import { useTexts } from "../../i18n/texts";
import { formatShortcut } from "../../platform/useKeys";
import { Card } from "../../ui/cards/Card";
import shared from "../../ui/shared.module.css";
import { ComputerFace } from "./ComputerFace";
import { PileCount } from "./PileCount";
import styles from "./Piles.module.css";

interface PilesProps {
  side: Side;
  name: string;
  table: View;
  swept: View | null;
  totals: BySide<number>;
  /** The action that pressing the hand performs. The computer's hand has none. */
  action: Action | undefined;
  isEnabled: boolean;
  /** The computer's mood. A person has none. */
  mood: Mood | undefined;
}

/** A seat's name and total, its hand and its prisoners. */
export const Piles: NamedExoticComponent<PilesProps> = memo(function Piles({
  side,
  name,
  table,
  swept,
  totals,
  action,
  isEnabled,
  mood,
}: PilesProps) {
  const texts = useTexts();
  const piles = table.piles[side];
  const contents = (pile: PileName) => (
    <>
      <Pile
        cards={piles[pile]}
        oldTop={pile === "prisoners" ? swept?.piles[side][pile] : undefined}
      />
      <span className={styles.caption}>
        {texts.piles[pile]} <PileCount table={table} side={side} pile={pile} />
      </span>
    </>
  );
  const hand = { className: `${styles.pile} ${styles.hand}`, "data-pile": `${side}-hand` };

  return (
    <div className={styles.piles}>
      <div className={styles.plate} data-part="plate">
        {mood && <ComputerFace className={styles.face} mood={mood} />}
        <h2>{name}</h2>
        <p className={styles.total} data-part="total">
          {totals[side]}
        </p>
        <div className={styles.share}>
          <span style={{ scale: `${totals[side] / (totals.A + totals.B)} 1` }} />
        </div>
      </div>
      {action ? (
        <button
          type="button"
          {...hand}
          data-action={action}
          aria-disabled={!isEnabled}
          aria-keyshortcuts={formatShortcut(action)}
        >
          {contents("hand")}
          <span className={shared.visuallyHidden}>
            , {name}: {texts.actions.play}
          </span>
        </button>
      ) : (
        <div {...hand}>{contents("hand")}</div>
      )}
      {pilesOf(table.rules).includes("prisoners") && (
        <div className={`${styles.pile} ${styles.prisoners}`} data-pile={`${side}-prisoners`}>
          {contents("prisoners")}
        </div>
      )}
    </div>
  );
});

interface PileProps {
  cards: readonly TableCard[];
  /** The pile as it was before the cards that are still moving towards it. */
  oldTop: readonly TableCard[] | undefined;
}

/** Draws a pile whose thickness depends on how many cards it has. */
function Pile({ cards, oldTop = [] }: PileProps): ReactElement {
  const [top] = cards;
  const [beneath] = oldTop.length < cards.length ? oldTop : [];
  return (
    <span className={styles.stack} data-part="stack" aria-hidden={!top?.faceUp}>
      {beneath && (
        <span aria-hidden="true">
          <span className={styles.edge} />
          <Card {...beneath} isCopy style={liftStyle(oldTop.length)} />
        </span>
      )}
      {top && (
        <span className={styles.top} data-part="top">
          <span className={styles.edge} />
          <Card {...top} style={liftStyle(cards.length)} />
        </span>
      )}
    </span>
  );
}

function liftStyle(cards: number): CSSProperties {
  return { translate: `0 ${(1 - cards) * 0.3}%` };
}
