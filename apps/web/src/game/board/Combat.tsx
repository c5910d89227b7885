import { describeCard, type Side, type TableCard, type View } from "@guerra/core";
import type { CSSProperties, ReactElement } from "react";
import { useTexts } from "../../i18n/texts";
import { formatShortcut } from "../../platform/useKeys";
import { Card } from "../../ui/cards/Card";
import { Icon } from "../../ui/Icon";
import type { Frame } from "../motion/frames";
import type { TableProps } from "../parts/table";
import styles from "./Combat.module.css";
import { KeyHint } from "./KeyHint";
import { PileCount } from "./PileCount";

/** One side's combat pile, fanned out so that every card at stake is visible. */
export function Combat({
  snapshot,
  names,
  perform,
  side,
  frame,
  shown,
}: TableProps & { side: Side; frame: Frame; shown: View }): ReactElement {
  const texts = useTexts();
  const { table, swept, before } = frame;
  const cards = table.piles[side].combat.toReversed();
  const winner = shown.lastBattle?.winner;
  const [top] = table.piles[side].combat;
  const { isAsking, isSolved, wrongGuess } = snapshot.whoWon;
  const guess = `guess${side}` as const;
  return (
    <div className={styles.combat}>
      <div
        className={styles.place}
        data-pile={`${side}-combat`}
        data-outcome={winner && top && (winner === side ? "won" : "lost")}
      >
        <Fan cards={cards} part="fan" />
        {isSolved && top && (!winner || winner === side) && (
          <span className={styles.mark} data-part="right">
            <Icon name="right" />
          </span>
        )}
        {wrongGuess === side && (
          <span className={styles.mark} data-part="wrong">
            <Icon name="close" />
          </span>
        )}
        <span className={styles.caption}>
          {texts.piles.combat} <PileCount table={shown} side={side} pile="combat" />
        </span>
      </div>
      {swept && (
        <div className={styles.swept} aria-hidden="true">
          <Fan cards={swept.laid[side]} part="swept" />
        </div>
      )}
      {isAsking && !before && top && (
        <button
          type="button"
          className={styles.guess}
          data-action={guess}
          data-wrong={wrongGuess === side || undefined}
          aria-label={`${names[side]}: ${describeCard(top.card, { language: texts.language, spellCards: true })}`}
          aria-keyshortcuts={formatShortcut(guess)}
          style={spreadStyle(cards)}
          onClick={(event) => perform(guess, event)}
        >
          <KeyHint action={guess} />
        </button>
      )}
    </div>
  );
}

/**
 * Each card's offset in the fan. A face-up card gets a wider strip, so that its rank is visible.
 */
function computeOffsets(cards: readonly TableCard[]): number[] {
  let strips = 0;
  return cards.map(({ faceUp }) => {
    const offset = strips;
    strips += faceUp ? 2.4 : 1;
    return offset;
  });
}

function spreadStyle(cards: readonly TableCard[]): CSSProperties {
  return { "--spread": computeOffsets(cards).at(-1) ?? 0 } as CSSProperties;
}

function Fan({
  cards,
  part,
}: {
  cards: readonly TableCard[];
  part: "fan" | "swept";
}): ReactElement {
  return (
    <div className={styles.fan} data-part={part} style={spreadStyle(cards)}>
      {computeOffsets(cards).map((offset, index) => (
        <Card
          key={offset}
          {...(cards[index] as TableCard)}
          isCopy={part === "swept"}
          style={{ "--offset": offset } as CSSProperties}
        />
      ))}
    </div>
  );
}
