import { type CardCode, CartaBaralho, describeCard } from "@guerra/core";
import type { ReactElement } from "react";
import { useTexts } from "../../i18n/texts";
import styles from "./Chips.module.css";

/** A pile as a row of small cards, from the top down, with the top one marked. */
export function Chips({
  cards,
  moved = [],
}: {
  cards: readonly CardCode[];
  moved?: readonly CardCode[];
}): ReactElement {
  const texts = useTexts();
  const { language } = texts;
  if (cards.length === 0) return <p className={styles.chips}>{texts.table.empty}</p>;
  return (
    <ol className={styles.chips} data-top={`${texts.table.top} ▸`}>
      {cards.map((card) => (
        <li
          key={card}
          data-card={card}
          data-moved={moved.includes(card) || undefined}
          data-red={CartaBaralho.parse(card).isRed || undefined}
          aria-label={describeCard(card, { language, spellCards: true })}
        >
          {describeCard(card)}
        </li>
      ))}
    </ol>
  );
}
