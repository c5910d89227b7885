import { type CardCode, CartaBaralho, describeCard } from "@guerra/core";
import type { ReactElement } from "react";
import { useTexts } from "../../i18n/texts";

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
  if (cards.length === 0) return <p className="chips quiet">{texts.table.empty}</p>;
  return (
    <ol className="chips" data-top={`${texts.table.top} ▸`}>
      {cards.map((card) => (
        <li
          key={card}
          data-card={card}
          data-moved={moved.includes(card) || undefined}
          className={CartaBaralho.parse(card).isRed ? "red" : undefined}
          aria-label={describeCard(card, { language, spellCards: true })}
        >
          {describeCard(card)}
        </li>
      ))}
    </ol>
  );
}
