import { type CardCode, CartaBaralho, describeCard } from "@guerra/core";
import type { ReactElement } from "react";
import { useTexts } from "../../i18n/texts";
import styles from "./Chips.module.css";

/** A pile as a row of small cards, from the top down, with the top one marked. */
export function Chips({ cards }: { cards: readonly CardCode[] }): ReactElement {
  const texts = useTexts();
  const { language } = texts;
  return (
    <ol className={styles.chips} data-top={`${texts.table.top} ▸`}>
      {cards.map((card) => (
        <li
          key={card}
          data-card={card}
          data-red={CartaBaralho.parse(card).isRed || undefined}
          aria-label={describeCard(card, { language, spellCards: true })}
        >
          {describeCard(card)}
        </li>
      ))}
    </ol>
  );
}
